format: 1
id: beat-sosemanuk
title: Beat our Sosemanuk
track: Open challenges
order: 360
minutes: 120
after: [sosemanuk]
exercises:
  record:
    title: A faster Sosemanuk
    start:
      kernel: sosemanuk/fast.S
    limits:
      constantTime: true
      iv: 8559
    levels:
      done: 54.68
    hints:
    - The feedback does eight lookups a step, and sets `ZH` for each. The product loads its four constants anew each time.
