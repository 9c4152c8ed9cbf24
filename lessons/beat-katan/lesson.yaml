format: 1
id: beat-katan
title: Beat our KATAN64
track: Open challenges
order: 240
minutes: 120
after: [katan]
exercises:
  record:
    title: A faster KATAN64
    start:
      kernel: katan/fast.S
    limits:
      constantTime: true
    levels:
      done: 4502
    hints:
    - Over half of the time goes to cutting windows, and a quarter of that to copies. Could a window be used where it lies, or a pair be copied at once?
