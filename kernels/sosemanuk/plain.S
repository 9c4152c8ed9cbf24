; @title   Plain
; @cipher  sosemanuk-128
; @device  atmega328p
; @bytes   16
; @context 512

; Sosemanuk (Berbain et al., LNCS 4986), four steps in each call. Each step appends
; a word to the register and moves the pointer on; at the end, the ten newest words
; are copied back to the start. The set-up is in serpent.inc.
;
;   R1, R2, u, v  r17:r2      X  the data      Y  the register's oldest word

#include "serpent.inc"
#include "alpha.inc"
#include "machine.inc"

R_1   = 2
R_2   = 6
u     = 10
v     = 14
zero  = 22
count = 23
mask  = 24
COMBINED = 56                   /* where f waits, past the four new words */

.text
; @entry setup
.global sosemanuk128_setup
sosemanuk128_setup:
    sosemanuk_setup_entry

; @entry iv
.global sosemanuk128_iv
sosemanuk128_iv:
    sosemanuk_iv_entry

; @entry encrypt
.global sosemanuk128_encrypt
sosemanuk128_encrypt:
    save ALL_SAVED
; @layer load-store
    movw XL, r22
    movw YL, r24
    load_word R_1, Y, 0
    load_word R_2, Y, 4
    adiw YL, REGISTER
; @layer loop
    clr  zero
    ldi  count, 4
1:
; @round
; The new R1 is R2 + s(t+1), with s(t+8) XORed into that if R1 is odd.
; @layer machine
    mov  mask, R_1
    lsr  mask
    sbc  mask, mask
    load_word u, Y, 4*8
.irp byte, 0, 1, 2, 3
    and  u + \byte, mask
.endr
    from_memory eor, eor, u, Y, 4*1
    add_word u, R_2
    multiply R_2, R_1
    clr  r1
    rotate_word R_2, 7
    copy_word R_1, u
; @layer combine
    load_word v, Y, 4*9
    add_word u, v
    xor_word u, R_2
    store_word u, Y, COMBINED
; @layer shift
    feed_back v, 0, 4*3
    store_word v, Y, 4*10
; @layer loop
    adiw YL, 4
    dec  count
    breq 2f
    rjmp 1b

; @layer load-store
2:  sbiw YL, REGISTER + 16
    store_word R_1, Y, 0
    store_word R_2, Y, 4
    adiw YL, REGISTER
    movw ZL, YL
    adiw ZL, COMBINED
    rcall load_words
; @layer sbox
    rcall sbox2
; @layer output-words
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ldd  r0, Y + \byte
    eor  w0 + \byte, r0
    ld   r0, X
    eor  r0, w0 + \byte
    st   X+, r0
.endr
; @layer shift
    movw ZL, YL
    movw XL, YL
    adiw XL, 16
    copy_bytes 40, count
    restore ALL_SAVED
    ret

serpent_routines
