; @title   Plain, as its designers wrote it
; @cipher  pride
; @device  atmega8

; PRIDE after Albrecht et al., "Block Ciphers - Focus On The Linear Layer": one
; round for each pass of a loop, with the key stepped as it goes. The cipher is
; defined on rows, so its S-boxes are a circuit and nothing is ever sliced.
;
;   w0 to w3  r25:r18  the rows      X  the caller's block
;   u0 to u7           the key       Z  the whitening key

#include "../convention.inc"
#include "round.inc"

t2    = 14
count = 0

; (a, b, c, d) becomes A = c ^ ab, B = d ^ bc, C = a ^ AB, D = b ^ BC. It is its own inverse.
.macro sbox
; @layer sbox
    gate mov, t, w0
    gate mov, t2, w1
    gate and, w0, w1
    gate eor, w0, w2
    gate and, w1, w2
    gate eor, w1, w3
    gate mov, w2, w0
    gate and, w2, w1
    gate eor, w2, t
    gate mov, w3, w1
    gate and, w3, w2
    gate eor, w3, t2
.endm

; (x, y) = (y ^ s, x ^ s), where s is x ^ y with its nibbles swapped
.macro l0
    movw t, w0
    eor  w0, w0 + 1
    swap w0
    mov  w0 + 1, w0
    eor  w0, t + 1
    eor  w0 + 1, t
.endm

; (p, q) = ((p ^ w) >>> 1, q ^ w), where w = (p ^ q) >>> 1
.macro undo_lambda p, q
    mov  t, \p
    eor  t, \q
    rotate_right t
    eor  \q, t
    eor  \p, t
    rotate_right \p
.endm

.macro start
; @layer loop
    ldi  r18, 20
    mov  count, r18
    load
.endm

.macro finish
    store
    restore 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret
.endm

.text
; @entry encrypt
.global pride_encrypt
pride_encrypt:
    save 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    start
1:
; @round
    update_key 1
    add_key
    sbox
; @layer loop
    dec  count
    breq 2f
; @layer linear
    l0
    l1_l2_l3
; @layer loop
    rjmp 1b
2:  finish

; @entry decrypt
.global pride_decrypt
pride_decrypt:
    save 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    start
    update_key 20
1:
; @round
    sbox
    add_key
; @layer loop
    dec  count
    breq 2f
    update_key -1
; @layer linear
    l0
    undo_lambda w1, w1+1
    swap w1 + 1
    undo_lambda w2, w2+1
    swap w2
    spread w3
; @layer loop
    rjmp 1b
2:  finish
