; @title   Plain
; @cipher  dragon-128
; @device  atmega328p
; @bytes   8
; @context 153
; @counter 128 8 be

; Dragon-128 (Chen et al., ICISC 2004), a step in each call. The register is never
; shifted: it is a ring, and the context's last byte says where its word 0 lies.
; F and the set-up are in mixing.inc.
;
;   a to f  r25:r2      XL  where word 0 lies      Y  the context      Z  a word, or an S-box

#include "mixing.inc"

START = 152

.macro find offset
    movw ZL, YL
    advance Z, \offset
.endm

.text
; @entry setup
.global dragon128_setup
dragon128_setup:
    dragon_setup_entry

; @entry iv
.global dragon128_iv
dragon128_iv:
    dragon_iv_entry
; @layer load-store
    std  Z + START - KEY, r1
    restore ALL_SAVED
    ret

; @entry encrypt
.global dragon128_encrypt
dragon128_encrypt:
    save ALL_SAVED
; @layer load-store
    push r22
    push r23
    movw YL, r24
    find START
    ld   XL, Z
; @round
; @layer taps
    find_word 0
    words_at_z mov, a
    find_word 9
    words_at_z mov, b
    find_word 16
    words_at_z mov, c
    find_word 19
    words_at_z mov, d
    find_word 30
    words_at_z mov, e, f

; M is added to e and f from its lowest byte up, and goes on by one.
; @layer counter
    find COUNTER+8
    sec
.irp byte, f, f+1, f+2, f+3, e, e+1, e+2, e+3
    ld   r0, -Z
    eor  \byte, r0
    adc  r0, r1
    st   Z, r0
.endr
    rcall apply_f

; Words 30 and 31 become words 0 and 1.
; @layer feedback
    find_word 30
    words_at_z st, b, c
    subi XL, 8
    find START
    st   Z, XL

; @layer output
    pop  XH
    pop  XL
.irp byte, a+3, a+2, a+1, a, e+3, e+2, e+1, e
    ld   r0, X
    eor  r0, \byte
    st   X+, r0
.endr
    restore ALL_SAVED
    ret

; @layer caller
apply_f:
    function_f
    ret
