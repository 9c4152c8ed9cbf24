format: 1
id: beat-present
title: Beat our PRESENT
track: Open challenges
order: 230
minutes: 120
after: [present-key]
exercises:
  record:
    title: A faster PRESENT
    start:
      kernel: present/fast.S
    limits:
      constantTime: true
    levels:
      done: 2702
    hints:
    - Each two rounds trade three bits of a place for three of a register. One of those trades still pays for two `swap` a pair. More tables could take them over, if choosing among the tables cost less.
