; The words a, b, c and d lie in r2 to r17, each with its lowest byte first.

#include "../arithmetic.inc"

; mixed ^= (first + second) <<< distance, by way of r21:r18
.macro line mixed, first, second, distance
    copy_word 18, \first
    add_word 18, \second
    rotate_word 18, \distance
    xor_word \mixed, 18
.endm

    line b0, a0, d0, 7
    line c0, b0, a0, 9
    line d0, c0, b0, 13
    line a0, d0, c0, 18
