format: 1
id: present-permutation
title: The permutation for free
track: PRESENT, plain to bitsliced
order: 110
minutes: 10
after: [present-circuit]
sources:
  Papagiannopoulos: Papagiannopoulos, "High-throughput implementations of lightweight ciphers in the AVR ATtiny architecture"
exercises:
  addresses:
    title: S-boxes and permutation, sliced
    start: addresses.S
    fragment:
      buffer: 128
    levels:
      done: 600
      paper: 560
      best: 499
    from: Papagiannopoulos
    hints:
    - Replace each `push` with the `std` that its byte would get later, and delete the second pass.
    - x4 is output 0, so it goes to `Z + \j`; x0 goes to `Z + 16 + \j`.
