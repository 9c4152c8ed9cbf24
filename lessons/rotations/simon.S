; y ^= ((x <<< 1) & (x <<< 8)) ^ (x <<< 2)

.macro rotate_once b0, b1, b2, b3
    lsl  \b0
    rol  \b1
    rol  \b2
    rol  \b3
    adc  \b0, r1
.endm


    movw r2, x0
    movw r4, x2
    rotate_once r2, r3, r4, r5
    mov  r6, x3
    mov  r7, x0
    mov  r8, x1
    mov  r9, x2
    and  r2, r6
    and  r3, r7
    and  r4, r8
    and  r5, r9
    eor  y0, r2
    eor  y1, r3
    eor  y2, r4
    eor  y3, r5

    movw r2, x0
    movw r4, x2
    rotate_once r2, r3, r4, r5
    rotate_once r2, r3, r4, r5
    eor  y0, r2
    eor  y1, r3
    eor  y2, r4
    eor  y3, r5
