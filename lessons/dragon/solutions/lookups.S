; d ^= G1(a): lookups in S1 by bytes 3, 2 and 1 of a, and in S2 by byte 0.
; Byte n of the entries of S1 is page n of `sboxes`, and of S2 page 4 + n.

#include "../dragon/sboxes.inc"

; Its first byte is on the page that ZH has already.
.macro look_up index, first_page, first, others:vararg
    mov  ZL, \index
    lpm  r0, Z
    eor  d\first, r0
.irp byte, \others
    ldi  ZH, hi8(sboxes + 256 * (\first_page + \byte))
    lpm  r0, Z
    eor  d\byte, r0
.endr
.endm

    ldi  ZH, hi8(sboxes)
    look_up a3, 0, 0, 1, 2, 3
    look_up a2, 0, 3, 2, 1, 0
    look_up a1, 0, 0, 1, 2, 3
    ldi  ZH, hi8(sboxes + 256 * 4)
    look_up a0, 4, 0, 1, 2, 3
