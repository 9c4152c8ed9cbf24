; PRESENT's S-boxes and permutation, from s0..s7 to t0..t7. Byte 0 holds bits 7 to 0.

.section .progmem.data, "a", @progbits
.balign 256
sbox:
    .byte 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
.text

    ldi  ZH, hi8(sbox)
.irp s, s0, s1, s2, s3, s4, s5, s6, s7
    mov  ZL, \s
    andi ZL, 0x0f
    lpm  r0, Z
    mov  ZL, \s
    swap ZL
    andi ZL, 0x0f
    lpm  \s, Z
    swap \s
    or   \s, r0
.endr

; Deals the bits of a byte out like cards.
.macro deal byte, hands:vararg
.rept 2
.irp hand, \hands
    lsr  \byte
    ror  \hand
.endr
.endr
.endm

.irp s, s0, s1, s2, s3
    deal \s, t0, t2, t4, t6
.endr
.irp s, s4, s5, s6, s7
    deal \s, t1, t3, t5, t7
.endr
