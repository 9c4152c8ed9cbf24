format: 1
id: katan
title: 'KATAN64: three steps at once, then eight'
track: Shift registers and words
order: 170
minutes: 25
after: [rotations]
sources:
  Papagiannopoulos: Papagiannopoulos, "High-throughput implementations of lightweight ciphers in the AVR ATtiny architecture"
exercises:
  three:
    title: Three feedback bits
    start: three.S
    fragment:
      in: [b0, b1, b2, b3, b4]
      out: [fb]
    levels:
      done: 26
      paper: 19
      best: 12
    from: Papagiannopoulos
    hints:
    - 'Taps 14 and 9: copy b1, `swap` and `lsr` the copy, and AND it with b1.'
    - Do not mask each term. One `andi fb, 7` at the end is enough.
  eight:
    title: Eight feedback bits
    start: eight.S
    fragment:
      in: [b0, b1, b2, b3, b4]
      out: [fb]
    levels:
      done: 40
      best: 26
    hints:
    - 'Copy all five bytes, and shift the copy left once: its top byte is tap 38, and its second byte tap 14.'
    - Shift a copy of that second byte into the third once more, for tap 21. Then shift the inputs right twice.
