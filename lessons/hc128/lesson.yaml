format: 1
id: hc128
title: 'HC-128: circular buffers'
track: Shift registers and words
order: 220
minutes: 15
after: [tables]
sources:
  Meiser: Meiser, "Efficient Implementation of Stream Ciphers on Embedded Processors"
exercises:
  ring:
    title: Three entries of a ring
    start: ring.S
    fragment:
      buffer: 64
      in: [j]
      out: [t0, t1, t2, t3]
    levels:
      done: 75
      best: 52
    hints:
    - Replace the loop and the `subi` after it with `andi ZL, 15`.
    - Shift j left twice at the start. Then subtract `4 * \back`, and mask with 63.
