; Inverts slice s(i) if bit i of k is set.

.irp s, s0, s1, s2, s3, s4, s5, s6, s7
    lsr  k
    sbc  r0, r0
    eor  \s, r0
.endr
