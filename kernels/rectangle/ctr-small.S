; @title    CTR, a block at a time
; @cipher   rectangle-128
; @device   atmega128
; @mode     ctr
; @bytes    16
; @context  208
; @schedule flash

; Scenario 2 of Bao, Zhang, Luo and Lin, "Bitsliced Implementations of the PRINCE,
; LED and RECTANGLE Block Ciphers on AVR 8-Bit Microcontrollers", in little flash:
; CTR over 16 bytes, with the round keys in flash. The round is in round.inc.
;
;   x0 to x4  r17:r8      X  the counter      Y  the data      Z  the next round key

#include "../convention.inc"

#define FETCH(register) lpm register, Z+
#include "round.inc"

zero       = 18
sixteen    = 19
thirty_two = 22
count      = 23
name_rows 8

.text
; @entry encrypt
.global rectangle128_ctr
rectangle128_ctr:
    save 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
; @layer mode
    movw YL, r22
    clr  zero
    ldi  sixteen, 16
    ldi  thirty_two, 32
    set                         ; another block is to come
1:  movw ZL, r24
    movw XL, r20
; The counter is loaded with the first key, and then stepped where it lies.
.irp row, x0, x1, x2, x3
    fetch_row \row
    ld   r0, X+
    eor  \row + 1, r0
    ld   r0, X+
    eor  \row, r0
.endr
    ldi  count, 8
2:  ld   r0, -X
    inc  r0
    st   X, r0
    brne 6f                     ; the counter is public, so the time may depend on it
    dec  count
    brne 2b
; @layer loop
6:  ldi  count, 25
3:
; @round
    sbox
    shift_and_add_key
    dec  count
    brne 3b
; The stack lets a short loop go through the registers.
; @layer mode
.irp byte, BYTES_REVERSED
    push \byte
.endr
    ldi  count, 8
4:  pop  r1
    ld   r0, Y
    eor  r0, r1
    st   Y+, r0
    dec  count
    brne 4b
    brtc 5f
    clt
    rjmp 1b
5:  clr  r1
    restore 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret

; @entry setup
.global rectangle128_setup
rectangle128_setup:
    rectangle_setup_entry
