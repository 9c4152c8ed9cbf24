; @title   Nibble-sliced, 2 blocks, unrolled
; @cipher  prince
; @device  atmega328p
; @bytes   16
; @context 192

; Two blocks of PRINCE (Borghoff et al., ASIACRYPT 2012), with a nibble of each in
; every register. Unrolled, SR is a renaming and costs nothing.
;
;   n0 to n15  in r17:r2      X  the next round key
;   r23:r22    the blocks     Z  points into an S-box

#include "../convention.inc"
#include "../renaming.inc"

#define BLOCKS 2
#include "nibble-slices.inc"
#include "unrolled.inc"

; Nibble i comes from nibble 5i % 16.
.macro shift_rows
    turn n1, n5, n9, n13
    turn n2, n10
    turn n6, n14
    turn n15, n11, n7, n3
.endm

.macro unshift_rows
.rept 3
    shift_rows
.endr
.endm

.macro each_byte instruction
.irp cell, n0, n2, n4, n6, n8, n10, n12, n14, n1, n3, n5, n7, n9, n11, n13, n15
.ifc \instruction, ld
    ld   \cell, Z+
.else
    st   Z+, \cell
.endif
.endr
.endm

.text
; @entry setup
.global prince_setup
prince_setup:
    save ALL_SAVED
    prince_schedule keep_cells
    restore ALL_SAVED
    ret

; @entry encrypt
.global prince_encrypt2
prince_encrypt2:
    name_cells
    save 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
; @layer load-store
    movw XL, r24
    movw ZL, r22
    each_byte ld
    slice
    encryption
    slice
    movw ZL, r22
    each_byte st
    restore 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    ret
