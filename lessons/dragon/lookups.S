; d ^= G1(a): lookups in S1 by bytes 3, 2 and 1 of a, and in S2 by byte 0.
; Byte n of the entries of S1 is page n of `sboxes`, and of S2 page 4 + n.

#include "../dragon/sboxes.inc"

.macro look_up index, first_page
.irp byte, 0, 1, 2, 3
    mov  ZL, \index
    ldi  ZH, hi8(sboxes + 256 * (\first_page + \byte))
    lpm  r0, Z
    eor  d\byte, r0
.endr
.endm

    look_up a3, 0
    look_up a2, 0
    look_up a1, 0
    look_up a0, 4
