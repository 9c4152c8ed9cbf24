; A state of 16 nibbles, each in the low half of its own register: n0 to n15 are
; r2 to r17. It is the plainest layout for a cipher that is defined on nibbles.

#include "moves.inc"

.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    n\i = 2 + \i
.endr

; Cuts the 8 bytes at Y into nibbles, the high one first, and does `mov` or `eor` with each.
.macro unpack operation
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    ldd  r18, Y + \byte
    mov  r19, r18
    swap r18
    andi r18, 0x0f
    andi r19, 0x0f
    \operation n0 + 2 * \byte, r18
    \operation n1 + 2 * \byte, r19
.endr
.endm

; Stores the nibbles as the 8 bytes at Y.
.macro pack
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    swap n0 + 2 * \byte
    or   n0 + 2 * \byte, n1 + 2 * \byte
    std  Y + \byte, n0 + 2 * \byte
.endr
.endm

; Puts every nibble through the table in ZH's page whose low address is in `table`.
.macro look_up_all table
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    mov  ZL, n\i
    or   ZL, \table
    lpm  n\i, Z
.endr
.endm
