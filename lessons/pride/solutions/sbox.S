; PRIDE's S-box on the rows w0 to w3. Each is a pair: w0 is r18, and w0l r19.
; r2 to r17 are free.

.macro both operation, a, b
    \operation \a, \b
    \operation \a + 1, \b + 1
.endm

    movw r2, w1
    both and, w1, w0
    both eor, w1, w2
    both and, w2, 2
    both eor, w3, w2
    movw w2, w3
    both and, w3, w1
    both eor, w3, w0
    movw w0, w3
    both and, w3, w2
    both eor, w3, 2
    w0 = 20
    w0l = 21
    w1 = 22
    w1l = 23
    w2 = 18
    w2l = 19
