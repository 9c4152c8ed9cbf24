format: 1
id: quarter-rounds
title: Salsa20's quarter-round, and ChaCha20's
track: Shift registers and words
order: 180
minutes: 30
after: [rotations]
exercises:
  salsa:
    title: Salsa20's quarter-round
    start: salsa.S
    fragment:
      first: 2
      in: [a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3]
      out: [a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3]
    levels:
      done: 82
      best: 75
    hints:
    - 'For 9: `rotate_left r21, r20, r19, r18`, then XOR r18 into c1, r19 into c2, r20 into c3 and r21 into c0.'
    - 'For 13: the product of byte i with 32 goes to bytes i + 1 (r0) and i + 2 (r1) of d, modulo 4.'
  chacha:
    title: ChaCha20's quarter-round
    start: chacha.S
    fragment:
      first: 2
      in: [a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3]
      out: [a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3]
    levels:
      done: 64
      best: 53
    hints:
    - In a macro, `\word\()0` joins a parameter to a digit. Write one macro that adds and XORs by names, and one that renames a word by a byte.
    - The rotation by 4 is the rotation by 5 of the lesson on rotations, with 16 for 32.
