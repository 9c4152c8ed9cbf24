; PRIDE's S-box on the rows w0 to w3. Each is a pair: w0 is r18, and w0l r19.
; r2 to r17 are free.

.macro both operation, a, b
    \operation \a, \b
    \operation \a + 1, \b + 1
.endm

; result = plus ^ (first & second)
.macro step result, plus, first, second
    movw \result, \first
    both and, \result, \second
    both eor, \result, \plus
.endm

    step 2, w2, w0, w1
    step 4, w3, w1, w2
    step 6, w0, 2, 4
    step 8, w1, 4, 6
    movw w0, r2
    movw w1, r4
    movw w2, r6
    movw w3, r8
