format: 1
id: beat-simon
title: Beat our Simon
track: Open challenges
order: 290
minutes: 120
after: [rotations]
exercises:
  record:
    title: A faster Simon
    start:
      kernel: simon/fast.S
    limits:
      constantTime: true
    levels:
      done: 1655
    hints:
    - A round is one copy, two rotations and twelve gates, beside its key. Eight registers are saved at the start; could one of them be spared?
