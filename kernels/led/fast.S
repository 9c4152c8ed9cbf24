; @title   Merged tables, unrolled
; @cipher  led-128
; @device  atmega328p
; @context 24

; LED-128 (Guo et al., ePrint 2012/600) with SubCells and MixColumnsSerial merged
; in four tables. A column is two bytes: a holds its rows 0 and 2, and b its rows
; 1 and 3. Each table gives one byte's share of one byte of the result. The rows
; of a byte turn two columns apart, so ShiftRows is an exchange of low nibbles and
; a renaming. It comes first, since the S-boxes do not mind.
;
;   a0 to a3  r21:r18      Y  the context: the key's halves in this layout, then its first as it is
;   b0 to b3  in r25:r22   X  the caller's block      Z  points into a table

#include "../convention.inc"
#include "../renaming.inc"
#include "../slicing.inc"
#include "constants.inc"

scratch  = 30
shares   = 12                   /* r15:r12, what each a adds to its b */
column_a = 16                   /* the constants of column 0 */
column_b = 17

.macro name_columns
.irp c, 0, 1, 2, 3
    a\c = 18 + \c
    b\c = 22 + \c
.endr
.endm
; The block's bytes, row by row, before `slice`.
#define BYTES a0, a2, b0, b2, a1, a3, b1, b3

; product = factor * nibble in GF(16)
.macro multiply product, factor, nibble
    \product = 0
.irp bit, 3, 2, 1, 0
    \product = (\product << 1) ^ ((\product >> 3) * 0x13) ^ (((\factor >> \bit) & 1) * \nibble)
.endr
.endm

; What a nibble adds to a byte, for each of its values, given its factors in the byte's two rows.
.macro shares_of name, upper, lower
.irp s, 12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2
    multiply .Lupper, \upper, \s
    multiply .Llower, \lower, \s
    \name\s = 16 * .Lupper + .Llower
.endr
.endm

; The table of one 2 x 2 quarter of the matrix.
.macro table m00, m01, m10, m11
    shares_of .Lhigh, \m00, \m10
    shares_of .Llow, \m01, \m11
.irp high, 12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2
.irp low, 12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2
    .byte .Lhigh\high ^ .Llow\low
.endr
.endr
.endm

.section .progmem.data, "a", @progbits
.balign 256
a_to_a: table 0x4, 0x2, 0xb, 0xa
a_to_b: table 0x8, 0x5, 0x2, 0xf
b_to_a: table 0x1, 0x2, 0xe, 0x9
b_to_b: table 0x6, 0x6, 0x2, 0xb

; It also unslices.
.macro slice
; @layer slice
    pair_nibbles a0, a1
    pair_nibbles a2, a3
    pair_nibbles b0, b1
    pair_nibbles b2, b3
.endm

.macro shift_rows
; @layer shift-rows
    exchange_pairs 18, 20, 0x0f
    exchange_pairs 22, 24, 0x0f
    turn b0, b1, b2, b3
.endm

.macro add_constants
; @layer add-constant
    next_constant rc
    eor  a0, column_a
    eor  b0, column_b
.if rc >> 3
    ldi  scratch, 0x11 * (rc >> 3)
    eor  a1, scratch
.endif
.if rc & 7
    ldi  scratch, 0x11 * (rc & 7)
    eor  b1, scratch
.endif
.endm

; Puts a byte into ZL. In every fourth round the key goes there first, in place of the copy.
.macro index byte, place
.if round % 4 == 0
; @layer add-key
    ldd  ZL, Y + 2 * (round & 4) + \place
    eor  ZL, \byte
.else
    mov  ZL, \byte
.endif
.endm

; Two lookups at ZL. Columns take them in turns, so that ZH changes once for each.
.macro look_up c, first, first_table, second, second_table
.if \c == 0
    ldi  ZH, hi8(\first_table)
.endif
.if \c % 2 == 0
    lpm  \first, Z
    ldi  ZH, hi8(\second_table)
    lpm  \second, Z
.else
    lpm  \second, Z
    ldi  ZH, hi8(\first_table)
    lpm  \first, Z
.endif
.endm

.macro substitute_and_mix
; @layer sbox-mix
.irp c, 0, 1, 2, 3
    index a\c, \c
    look_up \c, a\c, a_to_a, shares+\c, a_to_b
.endr
.irp c, 0, 1, 2, 3
    index b\c, 4+\c
    look_up \c, b\c, b_to_b, r0, b_to_a
    eor  a\c, r0
    eor  b\c, shares + \c
.endr
.endm

.text
; @entry setup
.global led128_setup
led128_setup:
    save 28, 29
; @layer key-update
    movw YL, r24
    movw XL, r22
.irp half, 0, 8
    name_columns
    place = 16
.irp byte, BYTES
    ld   \byte, X+
.if \half == 0
    std  Y + place, \byte
    place = place + 1
.endif
.endr
    slice
    shift_rows
.irp c, 0, 1, 2, 3
    std  Y + \half + \c, a\c
    std  Y + \half + 4 + \c, b\c
.endr
.endr
    restore 28, 29
    ret

; @entry encrypt
.global led128_encrypt
led128_encrypt:
    name_columns
    save 12, 13, 14, 15, 16, 17, 28, 29
; @layer load-store
    movw YL, r24
    movw XL, r22
    ldi  column_a, 0x82
    ldi  column_b, 0x93
.irp byte, BYTES
    ld   \byte, X+
.endr
    slice

    rc = 0
    round = 0
.rept 48
; @round
    add_constants
    shift_rows
    substitute_and_mix
    round = round + 1
.endr

    slice
    place = 24
.irp byte, b3, b1, a3, a1, b2, b0, a2, a0
; @layer add-key
    place = place - 1
    ldd  r0, Y + place
    eor  r0, \byte
; @layer load-store
    st   -X, r0
.endr
    restore 12, 13, 14, 15, 16, 17, 28, 29
    ret
