format: 1
id: beat-lex
title: Beat our LEX
track: Open challenges
order: 340
minutes: 120
after: [aes-to-lex]
exercises:
  record:
    title: A faster LEX
    start:
      kernel: lex/fast.S
    limits:
      constantTime: true
      ram: 400
      iv: 5216
    levels:
      done: 54.24
    hints:
    - The state is stored and loaded in every call, and ten registers are saved. Is each of them needed?
