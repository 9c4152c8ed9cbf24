format: 1
id: present-profile
title: Profile the plain kernel
track: PRESENT, plain to bitsliced
order: 60
minutes: 12
after: [tables, callable]
exercises:
  pages:
    title: A page for each S-box
    start:
      kernel: present/plain.S
    levels:
      done: 10200
      best: 10087
    hints:
    - Put `.balign 256` before each of the two labels.
    - Delete `or ZL, table`. Where decryption loads `table`, write `ldi ZH, hi8(inverse_sbox)`.
    - Then `table`, which is r17, needs no loading and no saving.
