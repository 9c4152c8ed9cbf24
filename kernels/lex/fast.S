; @title   Unrolled, state in registers
; @cipher  lex-128-v1
; @device  atmega328p
; @bytes   40
; @context 232

; LEX, version 1, on the AES round of ../aes/round.inc. It is broken, and here for
; study only. A byte leaks as it passes through ZL on its way to the S-box. The
; state is kept without its last key, K10, which is added to K0 once and for all.
;
; The context is the 11 round keys, the state, and 40 bytes that the IV's rounds leak into.
;
;   s0 to s15  in r25:r10 and r0      X  the next round key      Y  the data      Z  points into the S-box

#include "../convention.inc"
#include "../aes/schedule.inc"
#include "../aes/round.inc"

modulus = 1
KEY_10  = 160
STATE   = 176
WASTE   = 192
name_state
sbox_table

; XORs byte i of the state, which is in ZL, into the data if round n leaks it.
.macro leak n, i
; @layer output
    place = 4 * (\n - 1)
.if \n % 2
    leak_among \i, 10, 2, 8, 0
.elseif \n > 0
    leak_among \i, 15, 7, 13, 5
.endif
.endm

.macro leak_among i, bytes:vararg
.irp byte, \bytes
.if \byte == \i
    ldd  spare, Y + place
    eor  spare, ZL
    std  Y + place, spare
.endif
    place = place + 1
.endr
.endm

.text
; @entry setup
.global lex_setup
lex_setup:
    save 28, 29
    aes_schedule
; @layer key-update
    movw ZL, r24
    ldi  r18, 16
1:  ld   r19, Y+
    ld   r0, Z
    eor  r0, r19
    st   Z+, r0
    dec  r18
    brne 1b
    restore 28, 29
    ret

; The IV's ten rounds are those of a block whose state is the IV, each word reversed.
; @entry iv
.global lex_iv
lex_iv:
; @layer load-store
    movw XL, r22
    movw ZL, r24
    subi ZL, lo8(-KEY_10)
    sbci ZH, hi8(-KEY_10)
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ld   r18, X+
    ldd  r0, Z + (\i ^ 3)
    eor  r0, r18
    std  Z + STATE - KEY_10 + (\i ^ 3), r0
.endr
    adiw ZL, WASTE - KEY_10
    movw r22, ZL

; @entry encrypt
.global lex_encrypt
lex_encrypt:
    save 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
; @layer load-store
    movw XL, r24
    movw YL, r22
    ldi  ZL, 0x1b
    mov  modulus, ZL
    movw ZL, r24
    subi ZL, lo8(-STATE)
    sbci ZH, hi8(-STATE)
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ld   s\i, Z+
.endr
; @layer sbox
    ldi  ZH, hi8(sbox)

.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
; @round
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
; @layer add-key
    ld   ZL, X+
    eor  ZL, s\i
    leak \n, \i
; @layer sbox
    lpm  s\i, Z
.endr
    shift_rows
    mix_columns
.endr

; Only the four bytes that leak need K10.
; @layer load-store
    movw ZL, XL
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    std  Z + STATE - KEY_10 + \i, s\i
.endr
    place = 36
.irp i, 15, 7, 13, 5
; @layer add-key
    ldd  spare, Z + \i
    eor  s\i, spare
; @layer output
    ldd  spare, Y + place
    eor  spare, s\i
    std  Y + place, spare
    place = place + 1
.endr
    clr  r1
    restore 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret
