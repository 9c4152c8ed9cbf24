; t = R[j - 3] ^ R[j - 10] ^ R[j + 1], where R is a ring of 16 words at Y + BUFFER.
; Indexes count modulo 16. Y must be kept.

.macro add_entry back
    mov  ZL, j
    subi ZL, \back
1:  subi ZL, 16                 ; the remainder, by subtracting until it borrows
    brcc 1b
    subi ZL, -16
    clr  ZH
    lsl  ZL
    rol  ZH
    lsl  ZL
    rol  ZH
    add  ZL, YL
    adc  ZH, YH
.irp byte, 0, 1, 2, 3
    ldd  r0, Z + BUFFER + \byte
    eor  t\byte, r0
.endr
.endm

    clr  t0
    clr  t1
    clr  t2
    clr  t3
    add_entry 3
    add_entry 10
    add_entry -1
