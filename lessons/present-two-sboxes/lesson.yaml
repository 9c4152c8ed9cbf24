format: 1
id: present-two-sboxes
title: Two S-boxes a lookup
track: PRESENT, plain to bitsliced
order: 70
minutes: 8
after: [present-profile]
exercises:
  sboxes:
    title: The S-box layer
    start: sboxes.S
    fragment:
      in: [s0, s1, s2, s3, s4, s5, s6, s7]
      out: [s0, s1, s2, s3, s4, s5, s6, s7]
    levels:
      done: 40
      best: 33
    hints:
    - Give both `.irp` the S-box's sixteen values as their list, and emit `16 * \high + \low`.
    - Each byte then needs only `mov ZL, \s` and `lpm \s, Z`.
