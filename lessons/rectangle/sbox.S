; RECTANGLE's S-box on 16 columns. Row 0 is a0 and, for its high byte, a0h.

.macro sbox x0, x1, x2, x3
    mov  r2, \x2
    eor  \x2, \x1
    com  \x1
    mov  r4, \x0
    and  \x0, \x1
    or   \x1, \x3
    eor  \x1, r4
    eor  \x3, r2
    eor  \x0, \x3
    and  \x3, \x1
    eor  \x3, \x2
    or   \x2, \x0
    eor  \x2, \x1
    eor  \x1, r2
.endm

    sbox a0, a1, a2, a3
    sbox a0h, a1h, a2h, a3h
