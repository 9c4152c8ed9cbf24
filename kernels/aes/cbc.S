; @title   Unrolled, CBC
; @cipher  aes-128
; @device  atmega328p
; @mode    cbc
; @bytes   64
; @context 176

; AES-128 in CBC, the yardstick for the stream ciphers. The round is in round.inc.
; Renaming leaves the state in other registers than it began in, so each block
; takes its chain from memory.
;
;   s0 to s15  in r25:r10 and r0      X  the next round key      r9  blocks to go
;   Y          the data               Z  points into the S-box

#include "../convention.inc"
#include "schedule.inc"
#include "round.inc"

modulus = 1
blocks  = 9
name_state
sbox_table

.text
; @entry setup
.global aes128_setup
aes128_setup:
    save 28, 29
    aes_schedule
    restore 28, 29
    ret

; @entry encrypt
.global aes128_cbc_encrypt
aes128_cbc_encrypt:
    save 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
; @layer mode
    push r20
    push r21
    movw XL, r24
    movw YL, r22
    ldi  ZL, 0x1b
    mov  modulus, ZL
    ldi  ZL, 4
    mov  blocks, ZL
    movw ZL, r20
1:
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ld   s\i, Z+
    ldd  spare, Y + \i
    eor  s\i, spare
.endr
; @layer sbox
    ldi  ZH, hi8(sbox)
    ten_rounds
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
; @layer add-key
    ld   spare, X+
    eor  s\i, spare
; @layer mode
    std  Y + \i, s\i
.endr
    dec  blocks
    breq 2f
    movw ZL, YL
    adiw YL, 16
    subi XL, 176
    sbci XH, 0
    rjmp 1b
2:  pop  ZH
    pop  ZL
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    st   Z+, s\i
.endr
    clr  r1
    restore 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret
