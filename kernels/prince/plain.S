; @title   Plain
; @cipher  prince
; @device  atmega328p
; @context 96

; PRINCE (Borghoff et al., ASIACRYPT 2012) as its definition reads, with a nibble
; in each register. Decryption is the same cipher with the round keys in reverse.
;
;   n0 to n15  r17:r2  the state      X  the caller's block
;   Y          the round key          Z  points into the S-boxes

#include "../convention.inc"
#include "../nibbles.inc"

#define BYTE(block, j) (16 + (j))
#include "schedule.inc"

table = 23                      /* the low address of the S-box in use */
step  = 24                      /* r25:r24, from one round key to the next */
count = 22

; The two tables share one aligned run of 32 bytes, so an index never carries.
.section .progmem.data, "a", @progbits
.balign 32
sbox:
    .byte 0xb, 0xf, 0x3, 0x2, 0xa, 0xc, 0x9, 0x1, 0x6, 0x7, 0x8, 0x0, 0xe, 0x5, 0xd, 0x4
inverse_sbox:
    .byte 0xb, 0x7, 0x3, 0x2, 0xf, 0xd, 0x8, 0x9, 0xa, 0x6, 0x4, 0x0, 0x5, 0xe, 0xc, 0x1

.macro keep_bytes
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    st   X+, BYTE(0, \j)
.endr
.endm

.text
; @entry setup
.global prince_setup
prince_setup:
    save 16, 17, 28, 29
    prince_schedule keep_bytes
    restore 16, 17, 28, 29
    ret

; @entry decrypt
.global prince_decrypt
prince_decrypt:
; @layer loop
    movw ZL, r24
    subi ZL, lo8(-88)
    sbci ZH, hi8(-88)
    ldi  step, lo8(-8)
    ldi  step + 1, hi8(-8)
    rjmp 1f

; @entry encrypt
.global prince_encrypt
prince_encrypt:
    movw ZL, r24
    ldi  step, 8
    ldi  step + 1, 0
1:  save ALL_SAVED
; @layer load-store
    movw XL, r22
    movw YL, r22
    unpack mov
    movw YL, ZL
; @layer loop
    ldi  ZH, hi8(sbox)
    ldi  table, lo8(sbox)
    ldi  count, 5
; @layer add-key
    rcall add_key
2:
; @round
; @layer sbox
    rcall substitute
; @layer mix-columns
    rcall mix
; @layer shift-rows
    move_round n1, n5, n9, n13
    move_round n2, n10
    move_round n6, n14
    move_round n15, n11, n7, n3
; @layer add-key
    rcall add_key
; @layer loop
    dec  count
    brne 2b

; @round
; @layer sbox
    rcall substitute
; @layer mix-columns
    rcall mix
; @layer sbox
    ldi  table, lo8(inverse_sbox)
    rcall substitute

; @layer loop
    ldi  count, 5
3:
; @round
; @layer add-key
    rcall add_key
; @layer shift-rows
    move_round n13, n9, n5, n1
    move_round n2, n10
    move_round n6, n14
    move_round n3, n7, n11, n15
; @layer mix-columns
    rcall mix
; @layer sbox
    rcall substitute
; @layer loop
    dec  count
    brne 3b
; @layer add-key
    rcall add_key

; @layer load-store
    movw YL, XL
    pack
    restore ALL_SAVED
    ret

; @layer add-key
add_key:
    unpack eor
    add  YL, step
    adc  YH, step + 1
    ret

; @layer sbox
substitute:
    look_up_all table
    ret

; Nibble r of a group becomes the sum of all four, each lacking one bit: nibble c
; lacks bit 3 - (r + c + offset) % 4. The sums are made in r21:r18.
.macro mix_group first, offset
.irp r, 0, 1, 2, 3
    clr  18 + \r
.irp c, 0, 1, 2, 3
    ldi  ZL, 15 - (8 >> ((\r + \c + \offset) % 4))
    and  ZL, \first + \c
    eor  18 + \r, ZL
.endr
.endr
    movw \first, r18
    movw \first + 2, r20
.endm

; @layer mix-columns
mix:
    mix_group n0, 0
    mix_group n4, 1
    mix_group n8, 1
    mix_group n12, 0
    ret
