; Rotates three 16-bit rows left: a1 by 1, a2 by 12, a3 by 13. a1h is the high byte of a1.

    lsl  a1
    rol  a1h
    adc  a1, r1

; `bst` keeps a bit in the T flag, and `bld` puts it back.
.macro right low, high
    bst  \low, 0
    lsr  \high
    ror  \low
    bld  \high, 7
.endm

.rept 4
    right a2, a2h
.endr
.rept 3
    right a3, a3h
.endr
