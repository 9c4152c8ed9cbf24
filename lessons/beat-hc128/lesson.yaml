format: 1
id: beat-hc128
title: Beat our HC-128
track: Open challenges
order: 330
minutes: 120
after: [hc128]
exercises:
  record:
    title: A faster HC-128
    start:
      kernel: hc128/fast.S
    limits:
      constantTime: true
      iv: 600000
    levels:
      done: 33.49
    hints:
    - The steps run in a loop of two, and each loads again an entry that was made three steps before. Unrolling drops the count, and frees r22 to r25 for one word. The call in the chart also copies the padding, as only one in 32 does.
