format: 1
id: present-merged
title: Merge the S-box and the permutation
track: PRESENT, plain to bitsliced
order: 80
minutes: 20
after: [present-two-sboxes]
sources:
  Papagiannopoulos: Papagiannopoulos, "High-throughput implementations of lightweight ciphers in the AVR ATtiny architecture"
exercises:
  merged:
    title: S-boxes and permutation
    start: merged.S
    fragment:
      first: 10
      in: [s0, s1, s2, s3, s4, s5, s6, s7]
      out: [t0, t1, t2, t3, t4, t5, t6, t7]
    levels:
      done: 205
      best: 97
    hints:
    - Wrap the two `.irp` of the last lesson in `.irp t, 0, 1, 2, 3`. Table t then starts at `sbox + 256 * \t`.
    - 'For byte number n of its half: `ldi ZH, hi8(sbox + 256 * \t)`, `lpm r26, Z`, `andi r26, 3 << (2 * \n)`. Then `mov` into the output if n is 0, and `or` otherwise.'
