; @title   Unrolled, the key load as a copy
; @cipher  simon-64-128
; @device  atmega328p
; @context 176

; Simon-64/128 (Beaulieu et al., ePrint 2013/404) with round keys in RAM. A round
; needs a copy of x to rotate. So the two words are kept without their keys, and
; the copy is made by loading what x lacks and adding x to it. What a word lacks
; is the sum of every second round key so far, which setup prepares.
;
;   x, y  r21:r18 and r25:r22 in turn, without keys      X  the next sum of keys
;   t     r13:r10  the true x      u  r17:r14            Z  the caller's block

#include "../convention.inc"
#include "../renaming.inc"
#include "schedule.inc"

; The assembler reads x and y as pointers, so the words are called left and right.
left  = 18
right = 22
t     = 10
u     = 14

.macro true_x
; @layer add-key
.irp byte, 0, 1, 2, 3
    ld   t + \byte, X+
    eor  t + \byte, left + \byte
.endr
.endm

; y ^= ((t <<< 1) & (t <<< 8)) ^ (t <<< 2). For t <<< 8, read u one byte lower.
.macro mix
; @layer mix
    movw u, t
    movw u + 2, t + 2
    rotate_left t+3, t+2, t+1, t
.irp byte, 0, 1, 2, 3
    and  u + (\byte + 3) % 4, t + \byte
    eor  right + \byte, u + (\byte + 3) % 4
.endr
    rotate_left t+3, t+2, t+1, t
.irp byte, 0, 1, 2, 3
    eor  right + \byte, t + \byte
.endr
    turn left, right
.endm

.macro store_t
; @layer load-store
.irp byte, 0, 1, 2, 3
    st   -Z, t + \byte
.endr
.endm

.text
; @entry setup
.global simon64_128_setup
simon64_128_setup:
    simon_schedule
; @layer key-update
    subi ZL, 160
    sbc  ZH, r1
    ldi  r27, 168
1:  ld   r18, Z+
    ldd  r19, Z+7
    eor  r19, r18
    std  Z+7, r19
    dec  r27
    brne 1b
    ret

; @entry encrypt
.global simon64_128_encrypt
simon64_128_encrypt:
    save 10, 11, 12, 13, 14, 15, 16, 17
; @layer load-store
    movw XL, r24
    movw ZL, r22
.irp byte, left+3, left+2, left+1, left, right+3, right+2, right+1, right
    ld   \byte, Z+
.endr
; @round
    movw t, left
    movw t + 2, left + 2
    mix
.rept 42
; @round
    true_x
    mix
.endr
; The last round's x is the output's y.
; @round
    true_x
    store_t
    mix
    true_x
    store_t
    restore 10, 11, 12, 13, 14, 15, 16, 17
    ret
