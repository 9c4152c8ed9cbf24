; The words a, b, c and d lie in r2 to r17, each with its lowest byte first.

#include "../arithmetic.inc"

; b ^= (a + d) <<< 7
    copy_word 18, a0
    add_word 18, d0
    rotate_right r21, r20, r19, r18
    eor  b0, r21
    eor  b1, r18
    eor  b2, r19
    eor  b3, r20

; c ^= (b + a) <<< 9
    copy_word 18, b0
    add_word 18, a0
    rotate_left r21, r20, r19, r18
    eor  c0, r21
    eor  c1, r18
    eor  c2, r19
    eor  c3, r20

; d ^= (c + b) <<< 13
    copy_word 18, c0
    add_word 18, b0
    ldi  r22, 32
.irp byte, 0, 1, 2, 3
    mul  18 + \byte, r22
    eor  d0 + (\byte + 1) % 4, r0
    eor  d0 + (\byte + 2) % 4, r1
.endr
    clr  r1

; a ^= (d + c) <<< 18
    copy_word 18, d0
    add_word 18, c0
    rotate_left r21, r20, r19, r18
    rotate_left r21, r20, r19, r18
    eor  a0, r20
    eor  a1, r21
    eor  a2, r18
    eor  a3, r19
