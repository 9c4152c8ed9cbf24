format: 1
id: beat-salsa20
title: Beat our Salsa20
track: Open challenges
order: 350
minutes: 120
after: [quarter-rounds]
exercises:
  record:
    title: A faster Salsa20
    start:
      kernel: salsa20/fast.S
    limits:
      constantTime: true
      iv: 60
    levels:
      done: 167.26
    hints:
    - Loads and stores are still two fifths of the time. Could the last quarter-round of a round leave a word behind for the first of the next?
