format: 1
id: present-slicing
title: Slice and unslice eight blocks
track: PRESENT, plain to bitsliced
order: 90
minutes: 15
after: [present-merged]
exercises:
  transpose:
    title: An 8 × 8 transposition
    start: transpose.S
    fragment:
      first: 10
      in: [s0, s1, s2, s3, s4, s5, s6, s7]
      out: [t0, t1, t2, t3, t4, t5, t6, t7]
    levels:
      done: 110
      best: 92
    hints:
    - Write a macro with the two registers, the distance and the mask as its parameters. For distances 2 and 1, use `lsr` going down and `lsl` going back.
    - The pairs are (0,4) (1,5) (2,6) (3,7), then (0,2) (1,3) (4,6) (5,7), then (0,1) (2,3) (4,5) (6,7). The first of each is `a`.
