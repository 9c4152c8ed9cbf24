format: 1
id: aes-to-lex
title: From AES to LEX
track: Shift registers and words
order: 190
minutes: 25
after: [timing, tables]
sources:
  Meiser: Meiser, "Efficient Implementation of Stream Ciphers on Embedded Processors"
exercises:
  column:
    title: One column
    start: column.S
    fragment:
      in: [a, b, c, d]
      out: [a, b, c, d]
    limits:
      constantTime: true
    levels:
      done: 31
      best: 23
    hints:
    - Load 0x1b once. A doubling is then `lsl`, `brcc 1f`, `eor`, and the label `1:`.
    - 'In place of the last `mix_byte`: `mov d, r22`, and XOR the new a, b and c into it. Then r23 is not needed.'
    - For our best, start from a + c, b + d and a + b, each made in place of an input. A and three doublings of such sums give the other outputs.
  lex:
    title: A faster LEX
    start:
      kernel: lex/plain.S
    limits:
      constantTime: true
      setup: 1600
      iv: 5600
    levels:
      done: 78
      best: 54.25
    hints:
    - Put `ldi mask, 0x1b` before the columns, and use the balanced branch in `mix_byte`. Use a label such as `9:`.
    - The fourth byte of each column is `sum` plus the three new ones.
