format: 1
id: beat-rectangle
title: Beat our RECTANGLE-128
track: Open challenges
order: 270
minutes: 120
after: [rectangle]
exercises:
  record:
    title: A faster RECTANGLE-128
    start:
      kernel: rectangle/fast.S
    limits:
      constantTime: true
    levels:
      done: 1635
    hints:
    - The key load makes a copy for nothing, and so far only the rotations use that. The circuit's one `movw` might be had in the same way.
