format: 1
id: beat-aes
title: Beat our AES-128
track: Open challenges
order: 310
minutes: 120
after: [aes-to-lex]
exercises:
  record:
    title: A faster AES-128
    start:
      kernel: aes/fast.S
    limits:
      constantTime: true
      ram: 300
    levels:
      done: 1913
    hints:
    - A lookup in RAM is a cycle faster than one in flash, and there are 160. The limit on RAM rules that out. What else is there?
