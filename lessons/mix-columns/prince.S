; PRINCE's M' on the nibbles n0 to n3 of two blocks.

; Output r is summed in register number 22 + r.
.irp r, 0, 1, 2, 3
    clr  22 + \r
.irp j, 0, 1, 2, 3
    ldi  r26, 0xff - (0x88 >> ((\r + \j) % 4))
    and  r26, n\j
    eor  22 + \r, r26
.endr
.endr
    movw n0, r22
    movw n2, r24
