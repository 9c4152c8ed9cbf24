; @title   CBC
; @cipher  rectangle-128
; @device  atmega128
; @mode    cbc
; @bytes   128
; @context 208

; Scenario 1 of Bao, Zhang, Luo and Lin, "Bitsliced Implementations of the PRINCE,
; LED and RECTANGLE Block Ciphers on AVR 8-Bit Microcontrollers": the key schedule,
; and CBC over 128 bytes in both directions. The forward round is in round.inc.
;
;   x0 to x4  r17:r8      X  the next round key      Y  the data      Z  the chain

#include "../convention.inc"

#define FETCH(register) ld register, X+
#include "round.inc"

zero       = 18
sixteen    = 19
eight      = 20
thirty_two = 21
count      = 22
blocks     = 23
name_rows 8

; The inverse of `sbox`, from x3 x2 x1 x0 to x4 x1 x3 x0.
.macro inverse_sbox
; @layer sbox
    gate mov, x4, x0
    gate or,  x0, x2
    gate eor, x0, x3
    gate and, x3, x4
    gate eor, x2, x3
    gate eor, x1, x2
    gate eor, x4, x1
    gate mov, x3, x4
    gate eor, x3, x0
    gate and, x0, x3
    gate eor, x0, x2
    gate or,  x2, x3
    gate eor, x4, x2
.endm

.text
; @entry setup
.global rectangle128_setup
rectangle128_setup:
    rectangle_setup_entry

; @layer mode
start:
    movw YL, r22
    movw ZL, r20
    clr  zero
    ldi  sixteen, 16
    ldi  eight, 8
    ldi  thirty_two, 32
    ldi  blocks, 16
    ret

; @entry encrypt
.global rectangle128_cbc_encrypt
rectangle128_cbc_encrypt:
    save 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    rcall start
.irp byte, BYTES
    ld   \byte, Z+
.endr
1:
.irp byte, BYTES
    ld   r0, Y+
    eor  \byte, r0
.endr
    movw XL, r24
    add_key
; @layer loop
    ldi  count, 25
2:
; @round
    sbox
    shift_and_add_key
    dec  count
    brne 2b
; @layer mode
    sbiw YL, 8
.irp byte, BYTES
    st   Y+, \byte
.endr
    dec  blocks
    breq 3f
    rjmp 1b
3:
.irp byte, BYTES_REVERSED
    st   -Z, \byte
.endr
    rjmp finish

; Between its rounds, decryption holds the rows where its circuit leaves them.
#define ROWS x0+1, x0, x3+1, x3, x1+1, x1, x4+1, x4

; @entry decrypt
.global rectangle128_cbc_decrypt
rectangle128_cbc_decrypt:
    save 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    rcall start
    subi r24, lo8(-208)
    sbci r25, hi8(-208)
1:
.irp byte, ROWS
    ld   \byte, Y+
.endr
    movw XL, r24
; @layer loop
    ldi  count, 26
    rjmp 3f
2:
; @round
; @layer shift-rows
    turn_by_product x2, x1, x1+1, sixteen
    movw x1, x3
    lsr  x3
    ror  x1 + 1
    ror  x1
    turn_by_product x3, x4, x4+1, eight
    inverse_sbox
3:
; @layer add-key
.irp byte, x4+1, x4, x1+1, x1, x3+1, x3, x0+1, x0
    ld   r0, -X
    eor  \byte, r0
.endr
; @layer loop
    dec  count
    brne 2b
; The block takes the chain, and the chain the ciphertext.
; @layer mode
    sbiw YL, 8
.irp byte, ROWS
    ld   r0, Z
    eor  \byte, r0
    ld   r0, Y
    st   Z+, r0
    st   Y+, \byte
.endr
    sbiw ZL, 8
    dec  blocks
    breq finish
    rjmp 1b

finish:
    clr  r1
    restore 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret
