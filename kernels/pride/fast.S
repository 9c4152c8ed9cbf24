; @title   Unrolled, key on the fly
; @cipher  pride
; @device  atmega8

; PRIDE (Albrecht et al., CRYPTO 2014) with all 20 rounds unrolled. The S-box may
; then leave its outputs in any registers, which saves a copy, and L0 is L3 with
; the row's bytes renamed.
;
;   w0 to w3  in r25:r18  the rows      X  the caller's block
;   u0 to u7              the key       Z  the whitening key

#include "../convention.inc"
#include "round.inc"

.macro sbox
; @layer sbox
    gate mov, t, w1
    gate and, w1, w0
    gate eor, w1, w2            ; A = c ^ ab
    gate and, w2, t
    gate eor, w3, w2            ; B = d ^ bc
    gate mov, w2, w3
    gate and, w3, w1
    gate eor, w3, w0            ; C = a ^ AB
    gate mov, w0, w3
    gate and, w3, w2
    gate eor, w3, t             ; D = b ^ BC
    turn w0, w1, w2
.endm

.text
; @entry encrypt
.global pride_encrypt
pride_encrypt:
    save 8, 9, 10, 11, 12, 13, 16, 17, 28, 29
    load
.rept 19
; @round
    update_key 1
    add_key
    sbox
; @layer linear
    spread w0
    w0 = w0 ^ 1
    l1_l2_l3
.endr
; @round
    update_key 1
    add_key
    sbox
    store
    restore 8, 9, 10, 11, 12, 13, 16, 17, 28, 29
    ret
