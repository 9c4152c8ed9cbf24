; Eight steps of KATAN64's fb, the first in bit 7. b0 holds bits 7 to 0 of the register.

.macro add_bit sum, i
    sbrc b0 + (\i) / 8, (\i) % 8
    com  \sum
.endm

.macro add_product sum, i, j
    clr  r0
    add_bit r0, \i
    sbrc b0 + (\j) / 8, (\j) % 8
    eor  \sum, r0
.endm

; Shifts one step's bit into fb. Its taps lie `low` bits below the usual ones.
.macro step low
    clr  r26
    add_bit r26, 38-\low
    add_bit r26, 25-\low
    add_product r26, 33-\low, 21-\low
    add_product r26, 14-\low, 9-\low
    lsl  r26
    rol  fb
.endm

.irp low, 0, 1, 2, 3, 4, 5, 6, 7
    step \low
.endr
