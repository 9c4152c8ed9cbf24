; AES's MixColumns on the bytes a, b, c and d, from the top.

.macro double byte
    lsl  \byte
    brcc 1f
    eor  \byte, r23
1:
.endm

    ldi  r23, 0x1b
    eor  c, a
    eor  d, b
    eor  b, a
    mov  r22, c
    eor  r22, d
    eor  a, r22
    double r22
    eor  d, r22
    eor  r22, c
    double c
    eor  c, b
    double b
    eor  a, b
    eor  c, a
    eor  r22, a
    eor  d, c
    b = c
    c = 22
