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
    movw r6, x0
    movw r8, x2
    and  r9, r2
    and  r6, r3
    and  r7, r4
    and  r8, r5
    eor  y0, r9
    eor  y1, r6
    eor  y2, r7
    eor  y3, r8

    rotate_once r2, r3, r4, r5
    eor  y0, r2
    eor  y1, r3
    eor  y2, r4
    eor  y3, r5
