; The words a, b, c and d lie in r2 to r17, each with its lowest byte first.

#include "../arithmetic.inc"

.macro add_and_xor sum, added, mixed
    add  \sum\()0, \added\()0
.irp byte, 1, 2, 3
    adc  \sum\byte, \added\byte
.endr
.irp byte, 0, 1, 2, 3
    eor  \mixed\byte, \sum\byte
.endr
.endm

.macro turn_left word
    top = \word\()3
    \word\()3 = \word\()2
    \word\()2 = \word\()1
    \word\()1 = \word\()0
    \word\()0 = top
.endm

    add_and_xor a, b, d
    turn_left d
    turn_left d

    add_and_xor c, d, b
    ldi  r22, 16
    mul  b0, r22
    movw r18, r0
    mul  b2, r22
    movw r20, r0
    mul  b1, r22
    eor  r19, r0
    eor  r20, r1
    mul  b3, r22
    eor  r21, r0
    eor  r18, r1
    b0 = 21
    b1 = 18
    b2 = 19
    b3 = 20

    add_and_xor a, b, d
    turn_left d

    add_and_xor c, d, b
    turn_left b
    rotate_right b3, b2, b1, b0
