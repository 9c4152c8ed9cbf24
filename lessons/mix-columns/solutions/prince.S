; PRINCE's M' on the nibbles n0 to n3 of two blocks.

    eor  n2, n0
    eor  n3, n1
    mov  r22, n2
    eor  r22, n3

    mov  r23, n0
    eor  r23, n1
    andi r23, 0x55
    eor  r23, r22
    eor  n0, r23
    eor  n1, r23
    andi r22, 0x55
    eor  n2, r22
    eor  n3, r22

    movw r22, n2
    andi r22, 0x33
    andi r23, 0x99
    eor  n0, r22
    eor  n1, r23
    eor  n2, n0
    eor  n3, n1
