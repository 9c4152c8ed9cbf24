; p = a * 0x54655307, modulo 2^32. r26 and r27 are free.

    clr  r27
    ldi  r26, 0x07
    mul  a0, r26
    movw p0, r0
    mul  a2, r26
    movw p2, r0
    mul  a1, r26
    add  p1, r0
    adc  p2, r1
    adc  p3, r27
    mul  a3, r26
    add  p3, r0
    ldi  r26, 0x53
    mul  a0, r26
    add  p1, r0
    adc  p2, r1
    adc  p3, r27
    mul  a1, r26
    add  p2, r0
    adc  p3, r1
    mul  a2, r26
    add  p3, r0
    ldi  r26, 0x65
    mul  a0, r26
    add  p2, r0
    adc  p3, r1
    mul  a1, r26
    add  p3, r0
    ldi  r26, 0x54
    mul  a0, r26
    add  p3, r0
