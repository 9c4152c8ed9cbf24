; PRESENT's S-boxes and permutation, from s0..s7 to t0..t7. Byte 0 holds bits 7 to 0.

#define SPREAD(s) (((s) & 1) | ((s) & 2) << 1 | ((s) & 4) << 2 | ((s) & 8) << 3)
.section .progmem.data, "a", @progbits
.balign 256
sbox:
.irp high, 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
.irp low, 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
    .byte 2 * SPREAD(\high) + SPREAD(\low)
.endr
.endr
.text

; Exchanges the bits of b in `mask` with the bits of a that lie n places higher.
.macro exchange a, b, n, mask
    mov  r26, \a
.if \n == 4
    swap r26
.else
.rept \n
    lsr  r26
.endr
.endif
    eor  r26, \b
    andi r26, \mask
    eor  \b, r26
.if \n == 4
    swap r26
.else
.rept \n
    lsl  r26
.endr
.endif
    eor  \a, r26
.endm

    ldi  ZH, hi8(sbox)
.irp s, s0, s1, s2, s3, s4, s5, s6, s7
    mov  ZL, \s
    lpm  \s, Z
.endr
.irp s, s0, s1, s4, s5
    exchange \s, \s+2, 4, 0x0f
.endr
.irp s, s0, s2, s4, s6
    exchange \s, \s+1, 2, 0x33
.endr
    t0 = s0
    t2 = s1
    t4 = s2
    t6 = s3
    t1 = s4
    t3 = s5
    t5 = s6
    t7 = s7
