; Bit j of t(i) is bit i of s(j).

.irp s, s0, s1, s2, s3, s4, s5, s6, s7
.irp t, t0, t1, t2, t3, t4, t5, t6, t7
    lsr  \s
    ror  \t
.endr
.endr
