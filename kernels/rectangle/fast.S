; @title   Unrolled, rotating by multiplication
; @cipher  rectangle-128
; @device  atmega328p
; @context 208

; RECTANGLE-128 (Zhang et al., ePrint 2014/084) with round keys in RAM. The round
; is in round.inc: 23 cycles of S-boxes, 19 of ShiftRow and 20 of key.
;
;   x0 to x4  r25:r16      X  the next round key      Z  the caller's block

#include "../convention.inc"

#define FETCH(register) ld register, X+
#include "round.inc"

zero       = 15
sixteen    = 28
thirty_two = 29
name_rows 16

.text
; @entry setup
.global rectangle128_setup
rectangle128_setup:
    rectangle_setup_entry

; @entry encrypt
.global rectangle128_encrypt
rectangle128_encrypt:
    save 15, 16, 17, 28, 29
; @layer load-store
    movw XL, r24
    movw ZL, r22
    clr  zero
    ldi  sixteen, 16
    ldi  thirty_two, 32
.irp byte, BYTES
    ld   \byte, Z+
.endr
    add_key
.rept 25
; @round
    sbox
    shift_and_add_key
.endr
.irp byte, BYTES_REVERSED
    st   -Z, \byte
.endr
    clr  r1
    restore 15, 16, 17, 28, 29
    ret
