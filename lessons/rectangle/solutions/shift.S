; Rotates three 16-bit rows left: a1 by 1, a2 by 12, a3 by 13. a1h is the high byte of a1.

    lsl  a1
    rol  a1h
    adc  a1, r1

    swap a2
    swap a2h
    mov  r26, a2
    eor  r26, a2h
    andi r26, 0xf0
    eor  a2, r26
    eor  a2h, r26

    ldi  r26, 32
    mul  a3h, r26
    movw r24, r0
    mul  a3, r26
    eor  r25, r0
    eor  r24, r1
    a3 = 24
    a3h = 25
