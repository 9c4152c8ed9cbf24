; t = R[j - 3] ^ R[j - 10] ^ R[j + 1], where R is a ring of 16 words at Y + BUFFER.
; Indexes count modulo 16. Y must be kept.

.macro find back
    mov  ZL, j
    subi ZL, 4 * \back
    andi ZL, 63
    clr  ZH
    add  ZL, YL
    adc  ZH, YH
.endm

    lsl  j
    lsl  j
    find 3
.irp byte, 0, 1, 2, 3
    ldd  t\byte, Z + BUFFER + \byte
.endr
.irp back, 10, -1
    find \back
.irp byte, 0, 1, 2, 3
    ldd  r0, Z + BUFFER + \byte
    eor  t\byte, r0
.endr
.endr
