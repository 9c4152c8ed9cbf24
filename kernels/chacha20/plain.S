; @title   Plain
; @cipher  chacha20
; @device  atmega328p
; @bytes   64
; @context 128
; @counter 48 4 le

; ChaCha20 as RFC 8439 reads. Each quarter-round loads its four words, runs one
; subroutine on them, and stores them again.
;
;   a, b, c, d  r17:r2      Y  the working words z

#include "input.inc"

a = 2
b = 6
c = 10
d = 14
count = 18

.macro line sum, added, mixed, distance
; @layer add
    add_word \sum, \added
; @layer xor
    xor_word \mixed, \sum
; @layer rotate
    rotate_word \mixed, \distance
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
.global chacha20_setup
chacha20_setup:
    chacha20_setup_entry

; @entry iv
.global chacha20_iv
chacha20_iv:
    chacha20_iv_entry

; @entry encrypt
.global chacha20_encrypt
chacha20_encrypt:
    save ALL_SAVED
    copy_input
; @layer loop
    ldi  count, 10
2:
; @round
    quarter 0, 4, 8, 12
    quarter 1, 5, 9, 13
    quarter 2, 6, 10, 14
    quarter 3, 7, 11, 15
; @round
    quarter 0, 5, 10, 15
    quarter 1, 6, 11, 12
    quarter 2, 7, 8, 13
    quarter 3, 4, 9, 14
    dec  count
    breq 3f
    rjmp 2b
3:  movw XL, r22
    feed_forward
    step_counter 12, 4
    restore ALL_SAVED
    ret

; @layer caller
quarter_round:
    line a, b, d, 16
    line c, d, b, 12
    line a, b, d, 8
    line c, d, b, 7
    ret
