format: 1
id: beat-pride
title: Beat our PRIDE
track: Open challenges
order: 280
minutes: 120
after: [pride]
exercises:
  record:
    title: A faster PRIDE
    start:
      kernel: pride/fast.S
    limits:
      constantTime: true
    levels:
      done: 1331
    hints:
    - Each `lambda` in round.inc rotates a copy right, which takes three cycles. The two rows that need it might share a `movw`, if they were paired differently.
