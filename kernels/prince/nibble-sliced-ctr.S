; @title   Nibble-sliced, CTR
; @cipher  prince
; @device  atmega128
; @mode    ctr
; @bytes   16
; @context 192

; Two counters at once, after Papagiannopoulos, "High-throughput implementations of
; lightweight ciphers in the AVR ATtiny architecture". A register holds a nibble of
; each block, so one lookup does two S-boxes, and SR is only a matter of which
; register each lookup is put in.
;
;   n0 to n15  r17:r2       X  the counter, then the next round key
;   Y          the data     Z  points into an S-box

#include "../convention.inc"
#include "nibble-slices.inc"
#include "../counter.inc"

count = 20
name_cells

; Where SR takes each nibble from, and so where a key's nibbles belong before it.
#define SHIFTED n0, n5, n10, n15, n4, n9, n14, n3, n8, n13, n2, n7, n12, n1, n6, n11

.macro add_key cells:vararg
; @layer add-key
.irp cell, \cells
    ld   r0, X+
    eor  \cell, r0
.endr
.endm

.macro substitute cells:vararg
; @layer sbox
.irp cell, \cells
    mov  ZL, \cell
    lpm  \cell, Z
.endr
.endm

; Each register takes the S-box of the next, and the last that of the first.
.macro substitute_round first, others:vararg
; @layer sbox
    mov  r0, \first
    substitute_on \first, \others, r0
.endm

.macro substitute_on first, second, others:vararg
    mov  ZL, \second
    lpm  \first, Z
.ifnb \others
    substitute_on \second, \others
.endif
.endm

.macro keep_slices
    copy_to_second_block
    rcall slice_blocks
.irp cell, CELLS
    st   X+, \cell
.endr
.endm

.text
; @entry setup
.global prince_setup
prince_setup:
    save ALL_SAVED
    prince_schedule keep_slices
    restore ALL_SAVED
    ret

; @entry encrypt
.global prince_ctr
prince_ctr:
    save ALL_SAVED
; @layer mode
    movw YL, r22
    movw XL, r20
    load_two_counters
    movw XL, r24
; @layer slice
    rcall slice_blocks
; @layer sbox
    ldi  ZH, hi8(sbox)
; @layer loop
    ldi  count, 5
    rcall add_plain_key
    rcall substitute_in_place
1:
; @round
    rcall mix_groups
    add_key SHIFTED
    substitute n0, n4, n8, n12
    substitute_round n1, n5, n9, n13
    substitute_round n2, n10
    substitute_round n6, n14
    substitute_round n15, n11, n7, n3
    dec  count
    breq 2f
    rjmp 1b

; @layer sbox
2:  ldi  ZH, hi8(inverse_sbox)
; @layer loop
    ldi  count, 5
3:
; @round
    rcall mix_groups
    substitute n0, n4, n8, n12
    substitute_round n13, n9, n5, n1
    substitute_round n2, n10
    substitute_round n6, n14
    substitute_round n3, n7, n11, n15
    add_key SHIFTED
    dec  count
    breq 4f
    rjmp 3b

4:
; @round
    rcall mix_groups
    rcall substitute_in_place
    rcall add_plain_key
; @layer slice
    rcall slice_blocks
    add_keystream
    restore ALL_SAVED
    ret

slice_blocks:
    slice
    ret

; @layer add-key
add_plain_key:
    add_key CELLS
    ret

; @layer sbox
substitute_in_place:
    substitute CELLS
    ret

; @layer mix-columns
mix_groups:
    mix
    ret
