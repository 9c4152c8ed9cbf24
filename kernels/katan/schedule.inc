; KATAN's key bits and irregular-update bits.

; IR is the top bit of a byte that starts as IR_START. Each round shifts the byte
; left, and adds IR_TAPS if a 1 falls out.
IR_START = 0xe7
IR_TAPS  = 0x2b

; Steps such a byte that is an assembler symbol, for making tables.
.macro next_ir ir
    \ir = ((\ir << 1) & 0xff) ^ ((\ir >> 7) * IR_TAPS)
.endm

; Extends the key at X to 64 bytes at Z, with k(i) as bit i % 8 of byte i / 8.
; k(i) = k(i-80) ^ k(i-61) ^ k(i-50) ^ k(i-13), and no term is nearer than a byte,
; so eight are made at once. It uses r22:r18, and leaves Z as it was.
.macro extend_key
; @layer key-update
    adiw XL, 10
    ldi  r22, 10
1:  ld   r0, -X
    st   Z+, r0
    dec  r22
    brne 1b
    sbiw ZL, 10
    ldi  r22, 54
2:  ldd  r18, Z+2               ; -61 and -13 both lie 3 bits into a byte
    ldd  r0, Z+8
    eor  r18, r0
    ldd  r20, Z+3
    ldd  r19, Z+9
    eor  r19, r20
.rept 3
    lsr  r19
    ror  r18
.endr
    ldd  r21, Z+4               ; -50 lies 2 bits short of one
.rept 2
    lsl  r20
    rol  r21
.endr
    eor  r18, r21
    ld   r0, Z+
    eor  r18, r0
    std  Z+9, r18
    dec  r22
    brne 2b
    sbiw ZL, 54
.endm
