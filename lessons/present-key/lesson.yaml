format: 1
id: present-key
title: Key addition and update
track: PRESENT, plain to bitsliced
order: 120
minutes: 15
after: [present-permutation, timing]
exercises:
  add:
    title: Add eight key bits
    start: add.S
    fragment:
      in: [s0, s1, s2, s3, s4, s5, s6, s7, k]
      out: [s0, s1, s2, s3, s4, s5, s6, s7]
    limits:
      constantTime: true
    levels:
      done: 18
      best: 16
    hints:
    - 'Loop over the numbers: `.irp i, 0, 1, 2, 3, 4, 5, 6, 7`. Then `s\i` names a slice.'
  update:
    title: Rotate 80 bits
    start: update.S
    fragment:
      in: [k0, k1, k2, k3, k4, k5, k6, k7, k8, k9]
      out: [k0, k1, k2, k3, k4, k5, k6, k7, k8, k9]
    levels:
      done: 50
      best: 34
    hints:
    - 19 is two bytes and three bits. k0 to k9 start as r18 to r27.
    - After the bytes, k0 is r20, k1 is r21, and k8 and k9 are r18 and r19.
