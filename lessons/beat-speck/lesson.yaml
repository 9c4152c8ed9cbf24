format: 1
id: beat-speck
title: Beat our Speck
track: Open challenges
order: 300
minutes: 120
after: [rotations]
exercises:
  record:
    title: A faster Speck
    start:
      kernel: speck/fast.S
    limits:
      constantTime: true
    levels:
      done: 967
    hints:
    - We could not find a cheaper round than this one. Three registers are saved, though, and one of them only holds the number 8.
