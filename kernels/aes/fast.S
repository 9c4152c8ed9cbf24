; @title   Unrolled, state in registers
; @cipher  aes-128
; @device  atmega328p
; @context 176

; AES-128 (FIPS 197) with round keys in RAM and the S-box in flash. A round is 96
; cycles of key and S-box, and 88 of MixColumns; ShiftRows is a renaming.
;
;   s0 to s15  in r25:r10 and r0      X  the next round key
;   Y          the caller's block     Z  points into the S-box

#include "../convention.inc"
#include "schedule.inc"
#include "round.inc"

modulus = 1
name_state
sbox_table

.text
; @entry setup
.global aes128_setup
aes128_setup:
    save 28, 29
    aes_schedule
    restore 28, 29
    ret

; @entry encrypt
.global aes128_encrypt
aes128_encrypt:
    save 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
; @layer load-store
    movw XL, r24
    movw YL, r22
    ldi  ZL, 0x1b
    mov  modulus, ZL
    ldi  ZH, hi8(sbox)
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ldd  s\i, Y + \i
.endr
    ten_rounds
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
; @layer add-key
    ld   ZL, X+
    eor  ZL, s\i
; @layer load-store
    st   Y+, ZL
.endr
    clr  r1
    restore 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret
