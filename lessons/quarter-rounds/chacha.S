; The words a, b, c and d lie in r2 to r17, each with its lowest byte first.

#include "../arithmetic.inc"

; sum += added; mixed = (mixed ^ sum) <<< distance
.macro line sum, added, mixed, distance
    add_word \sum, \added
    xor_word \mixed, \sum
    rotate_word \mixed, \distance
.endm

    line a0, b0, d0, 16
    line c0, d0, b0, 12
    line a0, b0, d0, 8
    line c0, d0, b0, 7
