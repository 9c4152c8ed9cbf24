; 32-bit words in four registers, named from the highest byte.

; value <<<= 1: the bit shifted out returns through the carry.
.macro rotate_left b3, b2, b1, b0
    lsl  \b0
    rol  \b1
    rol  \b2
    rol  \b3
    adc  \b0, r1
.endm

; value >>>= 1: the bit shifted out waits in the T flag.
.macro rotate_right b3, b2, b1, b0
    bst  \b0, 0
    lsr  \b3
    ror  \b2
    ror  \b1
    ror  \b0
    bld  \b3, 7
.endm
