; @title    CTR, 2 blocks at once
; @cipher   rectangle-128
; @device   atmega128
; @mode     ctr
; @bytes    16
; @context  208
; @schedule flash

; Scenario 2 of Bao, Zhang, Luo and Lin, "Bitsliced Implementations of the PRINCE,
; LED and RECTANGLE Block Ciphers on AVR 8-Bit Microcontrollers", in few cycles: CTR
; over 16 bytes, with the round keys in flash. Both counters go through each round
; together, so a key is read once. The layers are in round.inc.
;
;   r9:r2, r17:r10  the two blocks      X  the counter      Y  the data      Z  the next round key

#include "../convention.inc"
#include "round.inc"

#define BYTE(block, j) (2 + 8 * (block) + ((j) ^ 1))
#include "../counter.inc"

zero       = 20
sixteen    = 21
thirty_two = 22
count      = 23

.text
; @entry encrypt
.global rectangle128_ctr
rectangle128_ctr:
    save ALL_SAVED
; @layer mode
    movw ZL, r24
    movw YL, r22
    movw XL, r20
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    ld   BYTE(0, \j), X+
.endr
.irp pair, 2, 4, 6, 8
    movw \pair + 8, \pair
.endr
    sec
.irp j, 7, 6, 5, 4, 3, 2, 1, 0
    adc  BYTE(1, \j), r1
.endr
    ldi  count, 8               ; the counter in memory goes on by two
    ldi  r18, 2
    clc
1:  ld   r0, -X
    adc  r0, r18
    st   X, r0
    clr  r18
    dec  count
    brne 1b

; @layer loop
    clr  zero
    ldi  sixteen, 16
    ldi  thirty_two, 32
    ldi  count, 26
    rjmp 3f
2:
; @round
.irp first, 2, 10
    name_rows \first
    x4 = 18
    sbox
; @layer shift-rows
    movw x1, x2
    turn_left_once x1
    turn_by_product x2, x3+1, x3, sixteen
    turn_by_product x3, x4+1, x4, thirty_two
.endr
3:
; @layer add-key
.irp byte, 2, 3, 4, 5, 6, 7, 8, 9
    lpm  r0, Z+
    eor  \byte, r0
    eor  \byte + 8, r0
.endr
; @layer loop
    dec  count
    breq 4f
    rjmp 2b
4:  add_keystream
    clr  r1
    restore ALL_SAVED
    ret

; @entry setup
.global rectangle128_setup
rectangle128_setup:
    rectangle_setup_entry
