; AES's MixColumns on the bytes a, b, c and d, from the top.

.macro mix_byte byte, below
    mov  r24, \byte
    eor  r24, \below
    lsl  r24
    sbc  r25, r25
    andi r25, 0x1b
    eor  r24, r25
    eor  \byte, r24
    eor  \byte, r22
.endm

    mov  r23, a
    mov  r22, a
    eor  r22, b
    eor  r22, c
    eor  r22, d
    mix_byte a, b
    mix_byte b, c
    mix_byte c, d
    mix_byte d, r23
