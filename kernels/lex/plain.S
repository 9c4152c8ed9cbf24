; @title   Plain
; @cipher  lex-128-v1
; @device  atmega328p
; @bytes   40
; @context 192

; LEX, version 1: AES rounds without end, four bytes of the state leaking after
; each. It is broken, and here for study only. The context is the 11 round keys,
; and then the state.
;
;   s0 to s15  r17:r2      X  the next round key      Y  the data      Z  points into the S-box

#include "../convention.inc"
#include "../moves.inc"
#include "../aes/schedule.inc"

.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    s\i = 2 + \i
.endr
t     = 18
mask  = 19
sum   = 20
top   = 21
count = 22

.macro leak bytes:vararg
; @layer output
.irp byte, \bytes
    ld   r0, Y
    eor  r0, \byte
    st   Y+, r0
.endr
.endm

sbox_table

.text
; @entry setup
.global lex_setup
lex_setup:
    save 28, 29
    aes_schedule
    restore 28, 29
    ret

; The IV is taken with each of its words reversed, and goes through ten rounds.
; @entry iv
.global lex_iv
lex_iv:
    save ALL_SAVED
; @layer load-store
    movw YL, r22
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ldd  s\i, Y + (\i ^ 3)
.endr
; @layer loop
    movw XL, r24
    rcall add_key
    ldi  count, 10
1:  rcall aes_round
    dec  count
    brne 1b
    rjmp store

; @entry encrypt
.global lex_encrypt
lex_encrypt:
    save ALL_SAVED
; @layer load-store
    movw YL, r22
    movw XL, r24
    subi XL, lo8(-176)
    sbci XH, hi8(-176)
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ld   s\i, X+
.endr
; @layer loop
    movw XL, r24
    rcall add_key
    ldi  count, 5
1:  rcall aes_round
    leak s10, s2, s8, s0
    rcall aes_round
    leak s15, s7, s13, s5
    dec  count
    brne 1b

; X has come to the end of the keys.
; @layer load-store
store:
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    st   X+, s\i
.endr
    restore ALL_SAVED
    ret

; 2a + 3b + c + d is a + 2(a + b) + the column's sum. `sbc` turns the carry into a mask.
.macro mix_byte byte, below
    mov  t, \byte
    eor  t, \below
    lsl  t
    sbc  mask, mask
    andi mask, 0x1b
    eor  t, mask
    eor  \byte, t
    eor  \byte, sum
.endm

aes_round:
; @round
; @layer sbox
    ldi  ZH, hi8(sbox)
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    mov  ZL, s\i
    lpm  s\i, Z
.endr
; @layer shift-rows
    move_round s1, s5, s9, s13
    move_round s2, s10
    move_round s6, s14
    move_round s15, s11, s7, s3
; @layer mix-columns
.irp a, s0, s4, s8, s12
    mov  top, \a
    mov  sum, \a
    eor  sum, \a + 1
    eor  sum, \a + 2
    eor  sum, \a + 3
    mix_byte \a, \a+1
    mix_byte \a+1, \a+2
    mix_byte \a+2, \a+3
    mix_byte \a+3, top
.endr
; @layer add-key
add_key:
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ld   r0, X+
    eor  s\i, r0
.endr
    ret
