; @title   Plain
; @cipher  salsa20-128
; @device  atmega328p
; @bytes   64
; @context 128
; @counter 32 8 le

; Salsa20/20 as Bernstein's specification reads. Each quarter-round loads its four
; words, runs one subroutine on them, and stores them again.
;
;   a, b, c, d  r17:r2      sum  r21:r18      Y  the working words z

#include "input.inc"

a     = 2
b     = 6
c     = 10
d     = 14
sum   = 18
count = 24

; mixed ^= (first + second) <<< distance
.macro line mixed, first, second, distance
; @layer add
    copy_word sum, \first
    add_word sum, \second
; @layer rotate
    rotate_word sum, \distance
; @layer xor
    xor_word \mixed, sum
.endm

.macro quarter i, j, k, l
; @layer load-store
    load_word a, Y, 4*\i
    load_word b, Y, 4*\j
    load_word c, Y, 4*\k
    load_word d, Y, 4*\l
    rcall quarter_round
    store_word a, Y, 4*\i
    store_word b, Y, 4*\j
    store_word c, Y, 4*\k
    store_word d, Y, 4*\l
.endm

.text
; @entry setup
.global salsa20_setup
salsa20_setup:
    salsa20_setup_entry

; @entry iv
.global salsa20_iv
salsa20_iv:
    salsa20_iv_entry

; @entry encrypt
.global salsa20_encrypt
salsa20_encrypt:
    save ALL_SAVED
    copy_input
; @layer loop
    ldi  count, 10
2:
; @round
    quarter 0, 4, 8, 12
    quarter 5, 9, 13, 1
    quarter 10, 14, 2, 6
    quarter 15, 3, 7, 11
; @round
    quarter 0, 1, 2, 3
    quarter 5, 6, 7, 4
    quarter 10, 11, 8, 9
    quarter 15, 12, 13, 14
    dec  count
    breq 3f
    rjmp 2b
3:  movw XL, r22
    feed_forward
    step_counter 8, 8
    restore ALL_SAVED
    ret

; @layer caller
quarter_round:
    line b, a, d, 7
    line c, b, a, 9
    line d, c, b, 13
    line a, d, c, 18
    ret
