; x <<<= 5, with x0 to x3 in r18 to r21

    ldi  r26, 32
    mul  x0, r26
    movw r22, r0
    mul  x2, r26
    movw r24, r0
    mul  x1, r26
    eor  r23, r0
    eor  r24, r1
    mul  x3, r26
    eor  r25, r0
    eor  r22, r1
    x0 = 22
    x1 = 23
    x2 = 24
    x3 = 25
