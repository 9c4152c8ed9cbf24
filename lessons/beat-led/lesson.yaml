format: 1
id: beat-led
title: Beat our LED-128
track: Open challenges
order: 260
minutes: 120
after: [mix-columns]
exercises:
  record:
    title: A faster LED-128
    start:
      kernel: led/fast.S
    limits:
      constantTime: true
    levels:
      done: 5025
    hints:
    - The constants cost a few cycles in every round, and `ZH` changes ten times. Could the constants ride along with the keys, or the tables be visited in a better order?
