; RECTANGLE's S-box on 16 columns. Row 0 is a0 and, for its high byte, a0h.

; One gate on both halves.
.macro both operation, a, b
    \operation \a, \b
    \operation \a + 1, \b + 1
.endm

    movw r2, a2
    both eor, a2, a1
    com  a1
    com  a1h
    movw r4, a0
    both and, a0, a1
    both or, a1, a3
    both eor, a1, 4
    both eor, a3, 2
    both eor, a0, a3
    both and, a3, a1
    both eor, a3, a2
    both or, a2, a0
    both eor, a2, a1
    both eor, a1, 2
