; PRESENT's S-box on the 16 nibbles of s0 to s7.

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
