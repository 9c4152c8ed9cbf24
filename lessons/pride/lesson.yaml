format: 1
id: pride
title: PRIDE, designed for this processor
track: Slicing inside a block
order: 160
minutes: 20
after: [rectangle]
sources:
  Albrecht: Albrecht et al., "Block Ciphers – Focus On The Linear Layer (feat. PRIDE)"
exercises:
  sbox:
    title: The S-box layer
    start: sbox.S
    fragment:
      in: [w0, w0l, w1, w1l, w2, w2l, w3, w3l]
      out: [w0, w0l, w1, w1l, w2, w2l, w3, w3l]
    levels:
      done: 22
      paper: 20
      best: 19
    from: Albrecht
    hints:
    - Delete the last four `movw`, and rename the rows to r2, r4, r6 and r8 instead.
    - After A, c is needed only in the product bc. Let that product overwrite it.
  linear:
    title: The linear layer
    start: linear.S
    fragment:
      in: [w0, w0l, w1, w1l, w2, w2l, w3, w3l]
      out: [w0, w0l, w1, w1l, w2, w2l, w3, w3l]
    levels:
      done: 39
      paper: 36
      best: 30
    from: Albrecht
    hints:
    - 'L3 in place: make s in r2, and XOR it into both bytes.'
    - In `lambda`, XOR w into b first. Then a can be rotated where it is, and take w too.
