; p = a * 0x54655307, modulo 2^32. r26 and r27 are free.

    clr  r27
.irp byte, 2, 3, 4, 5, 6, 7, 8, 9
    clr  \byte
.endr

; Adds the product of byte i and constant byte j to r9:r2, carrying to the top.
.macro add_product i, j
    ldi  r26, (0x54655307 >> (8 * \j)) & 0xff
    mul  a0 + \i, r26
    add  2 + \i + \j, r0
    adc  3 + \i + \j, r1
.irp byte, 4, 5, 6, 7, 8, 9
.if \byte > 3 + \i + \j
    adc  \byte, r27
.endif
.endr
.endm

.irp j, 0, 1, 2, 3
.irp i, 0, 1, 2, 3
    add_product \i, \j
.endr
.endr
    movw p0, r2
    movw p2, r4
