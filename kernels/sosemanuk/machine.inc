; The product in Sosemanuk's state machine.

; Adds a byte's product with ZL to a word, so many bytes up. `zero` holds 0.
.macro add_product word, place, byte
    mul  \byte, ZL
    add  \word + \place, r0
.if \place < 3
    adc  \word + \place + 1, r1
.endif
.if \place < 2
    adc  \word + 3, zero
.endif
.endm

; to = from * 0x54655307. Only the low 32 bits are wanted, so ten products do.
.macro multiply to, from
    ldi  ZL, 0x07
    mul  \from, ZL
    movw \to, r0
    mul  \from + 2, ZL
    movw \to + 2, r0
    add_product \to, 1, \from+1
    add_product \to, 3, \from+3
    ldi  ZL, 0x53
    add_product \to, 1, \from
    add_product \to, 2, \from+1
    add_product \to, 3, \from+2
    ldi  ZL, 0x65
    add_product \to, 2, \from
    add_product \to, 3, \from+1
    ldi  ZL, 0x54
    add_product \to, 3, \from
.endm
