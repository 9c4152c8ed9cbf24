; @cipher present-80
; @bytes  16

; For the X-ray's tests: two blocks, of which each byte holds the same nibble, the
; first block's in its high half. No layer or round is marked.

#include "../../../kernels/convention.inc"
#include "../../../kernels/present/key.inc"

.section .noinit, "aw", @nobits
nibbles: .skip 16
next:    .skip 16

.text
.macro look_up
    mov  ZL, r18
    clr  ZH
    subi ZL, lo8(-(table))
    sbci ZH, hi8(-(table))
    lpm  r18, Z
.endm

; r18 = nibble j of both blocks, with the key added.
.macro keyed j
    mov  r18, k2 + \j / 2
    andi r18, 0x0f << (4 * (\j % 2))
    mov  r19, r18
    swap r19
    or   r18, r19
    lds  r19, nibbles + \j
    eor  r18, r19
.endm

; Turns two bytes of one block each into two bytes of one nibble each, or back.
.macro exchange
    mov  r0, r19
    swap r0
    eor  r0, r18
    ldi  r20, 0x0f
    and  r0, r20
    eor  r18, r0
    swap r0
    eor  r19, r0
.endm

; @entry encrypt
.global encrypt
encrypt:
    save 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 28, 29
    movw XL, r24
    load_key X
    movw YL, r22
.irp i, 0, 1, 2, 3, 4, 5, 6, 7
    ldd  r18, Y + 7 - \i
    ldd  r19, Y + 15 - \i
    exchange
    sts  nibbles + 2 * \i + 1, r18
    sts  nibbles + 2 * \i, r19
.endr
    ldi  r24, 4
round:
.irp group, 0, 1, 2, 3
.irp i, 0, 1, 2, 3
    keyed (4*\group+\i)
    look_up
.irp t, 0, 1, 2, 3
    bst  r18, \t
    bld  20 + \t, \i
    bst  r18, 4 + \t
    bld  20 + \t, 4 + \i
.endr
.endr
.irp t, 0, 1, 2, 3
    sts  next + 4 * \t + \group, 20 + \t
.endr
.endr
.irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    lds  r18, next + \j
    sts  nibbles + \j, r18
.endr
    eor  k4, r24
    rotate_key 18
    mov  r18, k9
    look_up
    eor  r18, k9
    andi r18, 0xf0
    eor  k9, r18
    subi r24, -4
    brmi 1f
    rjmp round
1:
.irp i, 0, 1, 2, 3, 4, 5, 6, 7
    keyed (2*\i)
    mov  r21, r18
    keyed (2*\i+1)
    mov  r19, r21
    exchange
    std  Y + 7 - \i, r18
    std  Y + 15 - \i, r19
.endr
    restore 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 28, 29
    ret

table:
.irp high, 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
.irp low, 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
    .byte \high << 4 | \low
.endr
.endr
