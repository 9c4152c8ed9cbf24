; Two blocks of PRINCE, nibble-sliced: register ni holds nibble i of block 0 above
; nibble i of block 1. Unsliced, byte j of the two blocks lies in n(2j) and n(2j + 1).

#include "../slicing.inc"

#define BYTE(block, j) (2 + 2 * (j) + (block))
#define CELLS n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15
#include "schedule.inc"
#include "nibble-layers.inc"

scratch = 18
spare   = 19

.macro name_cells
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    n\i = 2 + \i
.endr
.endm

.macro slice_pairs first, second, others:vararg
    pair_nibbles \first, \second
.ifnb \others
    slice_pairs \others
.endif
.endm

; It also unslices.
.macro slice
; @layer slice
    slice_pairs CELLS
.endm

.macro mix
    mix_group n0, n1, n2, n3, 0, 0
    mix_group n4, n5, n6, n7, 1, 1
    mix_group n8, n9, n10, n11, 1, 1
    mix_group n12, n13, n14, n15, 0, 0
.endm
