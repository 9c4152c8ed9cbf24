; Bit j of t(i) is bit i of s(j).

; Exchanges the bits of b in `mask` with the bits of a that lie n places higher.
.macro exchange a, b, n, mask
    mov  r26, \a
.if \n == 4
    swap r26
.else
.rept \n
    lsr  r26
.endr
.endif
    eor  r26, \b
    andi r26, \mask
    eor  \b, r26
.if \n == 4
    swap r26
.else
.rept \n
    lsl  r26
.endr
.endif
    eor  \a, r26
.endm

.irp s, s0, s1, s2, s3
    exchange \s, \s+4, 4, 0x0f
.endr
.irp s, s0, s1, s4, s5
    exchange \s, \s+2, 2, 0x33
.endr
.irp s, s0, s2, s4, s6
    exchange \s, \s+1, 1, 0x55
.endr
.irp i, 0, 1, 2, 3, 4, 5, 6, 7
    t\i = s\i
.endr
