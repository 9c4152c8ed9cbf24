; @title   Plain
; @cipher  aes-128
; @device  atmega328p
; @context 176

; AES-128 as FIPS 197 reads: a subroutine for each layer, working on the state
; where it lies, in the caller's block. Row r of column c is byte r + 4c.
;
;   Y  the state      X  the next round key      Z  points into an S-box

#include "../convention.inc"
#include "schedule.inc"

a     = 18                      /* a column, from the top */
b     = 19
c     = 20
d     = 21
t     = 22
mask  = 23
count = 24
round = 25

sbox_table
inverse_sbox_table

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
    save 28, 29
; @layer loop
    movw XL, r24
    movw YL, r22
    ldi  round, 10
; @layer sbox
    ldi  ZH, hi8(sbox)
; @layer loop
    rjmp 2f
1:
; @layer mix-columns
    rcall mix_columns
2:
; @layer add-key
    rcall add_round_key
; @round
; @layer sbox
    rcall sub_bytes
; @layer shift-rows
    rcall shift_rows
; @layer loop
    dec  round
    brne 1b
; @layer add-key
    rcall add_round_key
    restore 28, 29
    ret

; @entry decrypt
.global aes128_decrypt
aes128_decrypt:
    save 28, 29
; @layer loop
    movw XL, r24
    subi XL, lo8(-160)
    sbci XH, hi8(-160)
    movw YL, r22
    ldi  round, 10
; @layer sbox
    ldi  ZH, hi8(inverse_sbox)
; @layer add-key
    rcall add_round_key
    rjmp 2f
1:
; @layer mix-columns
    rcall unmix_columns
2:
; @round
; @layer shift-rows
    rcall unshift_rows
; @layer sbox
    rcall sub_bytes
; @layer add-key
    sbiw XL, 32
    rcall add_round_key
; @layer loop
    dec  round
    brne 1b
    restore 28, 29
    ret

; Ends a loop that has stepped Y through the state.
.macro until_done start
    dec  count
    brne \start
    sbiw YL, 16
.endm

; @layer add-key
add_round_key:
    ldi  count, 16
1:  ld   a, Y
    ld   t, X+
    eor  a, t
    st   Y+, a
    until_done 1b
    ret

; @layer sbox
sub_bytes:
    ldi  count, 16
1:  ld   ZL, Y
    lpm  a, Z
    st   Y+, a
    until_done 1b
    ret

; Turns row r left by `direction` times r places.
.macro turn_rows direction
.irp row, 1, 2, 3
.irp column, 0, 1, 2, 3
    ldd  a + \column, Y + \row + 4 * ((\column + \direction * \row) & 3)
.endr
.irp column, 0, 1, 2, 3
    std  Y + \row + 4 * \column, a + \column
.endr
.endr
.endm

; @layer shift-rows
shift_rows:
    turn_rows 1
    ret
unshift_rows:
    turn_rows -1
    ret

; t = 2t in GF(2^8). `sbc` turns the carry into a mask, so nothing branches.
.macro double_t
    lsl  t
    sbc  mask, mask
    andi mask, 0x1b
    eor  t, mask
.endm

.macro load_column
.irp row, 0, 1, 2, 3
    ldd  a + \row, Y + \row
.endr
.endm

; 2a + 3b + c + d is a + 2(a + b) + the column's sum, which is in r0.
.macro mix_byte byte, below
    mov  t, \byte
    eor  t, \below
    double_t
    eor  t, \byte
    eor  t, r0
    st   Y+, t
.endm

; The inverse matrix is MixColumns' own, times one that adds 4(a + c) to a and c,
; and 4(b + d) to b and d.
; @layer mix-columns
unmix_columns:
    ldi  count, 4
1:  load_column
.irp row, 0, 1
    mov  t, a + \row
    eor  t, c + \row
    double_t
    double_t
    eor  a + \row, t
    eor  c + \row, t
.endr
.irp byte, a, b, c, d
    st   Y+, \byte
.endr
    until_done 1b

mix_columns:
    ldi  count, 4
1:  load_column
    mov  r0, a
    eor  r0, b
    eor  r0, c
    eor  r0, d
    mix_byte a, b
    mix_byte b, c
    mix_byte c, d
    mix_byte d, a
    until_done 1b
    ret
