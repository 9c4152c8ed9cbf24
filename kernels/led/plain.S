; @title   Plain
; @cipher  led-128
; @device  atmega328p

; LED-128 (Guo et al., ePrint 2012/600) as its definition reads, with a nibble in
; each register and small tables for the S-box and for products in GF(16). There
; is no key schedule: the two halves of the key take turns.
;
;   n0 to n15  r17:r2  the state, row by row      X  the caller's block
;   Y          a half of the key                  Z  points into the tables

#include "../convention.inc"
#include "../nibbles.inc"
#include "constants.inc"

rc    = 20
steps = 21
count = 22
table = 23

; The tables share one aligned run of 64 bytes, so an index never carries.
.section .progmem.data, "a", @progbits
.balign 64
sbox:
    .byte 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
inverse_sbox:
    .byte 0x5, 0xe, 0xf, 0x8, 0xc, 0x1, 0x2, 0xd, 0xb, 0x4, 0x6, 0x3, 0x0, 0x7, 0x9, 0xa
doubles:
.rept 16
    .byte ((. - doubles) << 1) ^ (((. - doubles) >> 3) * 0x13)
.endr
halves:
.rept 16
    .byte ((. - halves) >> 1) ^ (((. - halves) & 1) * 9)
.endr

.macro look_up nibble, products
    mov  ZL, \nibble
    subi ZL, lo8(-(\products))
    lpm  \nibble, Z
.endm

; a = 4a + b + 2c + 2d, as 2(2a + c + d) + b
.macro serial a, b, c, d
    look_up \a, doubles
    eor  \a, \c
    eor  \a, \d
    look_up \a, doubles
    eor  \a, \b
.endm

.macro unserial a, b, c, d
    eor  \a, \b
    look_up \a, halves
    eor  \a, \c
    eor  \a, \d
    look_up \a, halves
.endm

.macro load
; @layer load-store
    movw XL, r22
    movw YL, r22
    unpack mov
    movw YL, r24
; @layer loop
    ldi  ZH, hi8(sbox)
    ldi  steps, 12
; @layer add-key
    rcall add_key
.endm

; Ends a round, and after every fourth adds a key.
.macro repeat step, round
; @layer loop
    dec  count
    breq 3f
    rjmp \round
; @layer add-key
3:  rcall add_key
; @layer loop
    dec  steps
    breq 4f
    rjmp \step
4:
.endm

.text
; @entry encrypt
.global led128_encrypt
led128_encrypt:
    save ALL_SAVED
    load
; @layer loop
    ldi  table, lo8(sbox)
    clr  rc
1:  ldi  count, 4
2:
; @round
; @layer add-constant
    step_constant rc, r18
    rcall add_constants
; @layer sbox
    rcall sub_cells
; @layer shift-rows
    move_round n4, n5, n6, n7
    move_round n8, n10
    move_round n9, n11
    move_round n15, n14, n13, n12
; Four serial steps replace the four nibbles of a column in turn.
; @layer mix-columns
.irp c, 0, 1, 2, 3
    serial n0+\c, n4+\c, n8+\c, n12+\c
    serial n4+\c, n8+\c, n12+\c, n0+\c
    serial n8+\c, n12+\c, n0+\c, n4+\c
    serial n12+\c, n0+\c, n4+\c, n8+\c
.endr
    repeat 1b, 2b
; @layer loop
    rjmp store

; @entry decrypt
.global led128_decrypt
led128_decrypt:
    save ALL_SAVED
    load
    ldi  table, lo8(inverse_sbox)
    ldi  rc, LAST_CONSTANT
1:  ldi  count, 4
2:
; @round
; @layer mix-columns
.irp c, 0, 1, 2, 3
    unserial n12+\c, n0+\c, n4+\c, n8+\c
    unserial n8+\c, n12+\c, n0+\c, n4+\c
    unserial n4+\c, n8+\c, n12+\c, n0+\c
    unserial n0+\c, n4+\c, n8+\c, n12+\c
.endr
; @layer shift-rows
    move_round n7, n6, n5, n4
    move_round n8, n10
    move_round n9, n11
    move_round n12, n13, n14, n15
; @layer sbox
    rcall sub_cells
; @layer add-constant
    rcall add_constants
    step_constant_back rc, r18
    repeat 1b, 2b

; @layer load-store
store:
    movw YL, XL
    pack
    restore ALL_SAVED
    ret

; Adds the half of the key at Y, and points Y to the other: r25:r24 is the key.
; @layer add-key
add_key:
    unpack eor
    cp   YL, r24
    movw YL, r24
    brne 1f
    adiw YL, 8
1:  ret

; Column 0 takes the row's number and the key's size, and column 1 the halves of rc.
; @layer add-constant
add_constants:
.irp row, 0, 1, 2, 3
    ldi  r18, \row + 8 * (1 - \row / 2)
    eor  n0 + 4 * \row, r18
.endr
    mov  r18, rc
    andi r18, 7
    eor  n5, r18
    eor  n13, r18
    mov  r18, rc
    lsl  r18
    swap r18
    andi r18, 7
    eor  n1, r18
    eor  n9, r18
    ret

; @layer sbox
sub_cells:
    look_up_all table
    ret
