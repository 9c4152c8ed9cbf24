; PRINCE's S-boxes and SR on two blocks. n(i) holds nibble i of each.

.section .progmem.data, "a", @progbits
.balign 256
sbox:
    .byte 0xb, 0xf, 0x3, 0x2, 0xa, 0xc, 0x9, 0x1, 0x6, 0x7, 0x8, 0x0, 0xe, 0x5, 0xd, 0x4
.text

    ldi  ZH, hi8(sbox)
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    mov  ZL, n\i
    andi ZL, 0x0f
    lpm  r0, Z
    mov  ZL, n\i
    swap ZL
    andi ZL, 0x0f
    lpm  n\i, Z
    swap n\i
    or   n\i, r0
.endr

.macro move_round a, b, c, d
    mov  r0, \a
    mov  \a, \b
    mov  \b, \c
    mov  \c, \d
    mov  \d, r0
.endm

    move_round n1, n5, n9, n13
    move_round n2, n6, n10, n14
    move_round n2, n6, n10, n14
    move_round n15, n11, n7, n3
