; @title   Plain
; @cipher  simon-64-128
; @device  atmega328p
; @context 176

; Simon-64/128 (Beaulieu et al., ePrint 2013/404) as its definition reads: one
; round for each pass of a loop, with the round keys in RAM.
;
;   x3:x0  r21:r18    t3:t0  r15:r12  x, rotated     X  the next round key
;   y3:y0  r25:r22                                   Z  the caller's block

#include "../convention.inc"
#include "schedule.inc"

x0 = 18
x1 = 19
x2 = 20
x3 = 21
y0 = 22
y1 = 23
y2 = 24
y3 = 25
t0 = 12
t1 = 13
t2 = 14
t3 = 15
count = 16

.macro load
; @layer load-store
    movw XL, r24
    movw ZL, r22
.irp byte, x3, x2, x1, x0, y3, y2, y1, y0
    ld   \byte, Z+
.endr
    ldi  count, 44
.endm

; y ^= a & b
.macro add_product y, a, b
    mov  r0, \a
    and  r0, \b
    eor  \y, r0
.endm

; y ^= ((x <<< 1) & (x <<< 8)) ^ (x <<< 2). For x <<< 8, read x one byte lower.
.macro mix
; @layer mix
    movw t0, x0
    movw t2, x2
    rotate_left t3, t2, t1, t0
    add_product y0, t0, x3
    add_product y1, t1, x0
    add_product y2, t2, x1
    add_product y3, t3, x2
    rotate_left t3, t2, t1, t0
    eor  y0, t0
    eor  y1, t1
    eor  y2, t2
    eor  y3, t3
.endm

.macro swap_words
; @layer swap
.irp pair, 0, 2
    movw t0, x0 + \pair
    movw x0 + \pair, y0 + \pair
    movw y0 + \pair, t0
.endr
.endm

.text
; @entry setup
.global simon64_128_setup
simon64_128_setup:
    simon_schedule
    ret

; @entry encrypt
.global simon64_128_encrypt
simon64_128_encrypt:
    save 12, 13, 14, 15, 16
    load
1:
; @round
    mix
; @layer add-key
.irp y, y0, y1, y2, y3
    ld   r0, X+
    eor  \y, r0
.endr
    swap_words
; @layer loop
    dec  count
    brne 1b
    rjmp store

; @entry decrypt
.global simon64_128_decrypt
simon64_128_decrypt:
    save 12, 13, 14, 15, 16
    load
    subi XL, lo8(-176)
    sbci XH, hi8(-176)
1:
; @round
    swap_words
; @layer add-key
.irp y, y3, y2, y1, y0
    ld   r0, -X
    eor  \y, r0
.endr
    mix
; @layer loop
    dec  count
    brne 1b

; @layer load-store
store:
.irp byte, y0, y1, y2, y3, x0, x1, x2, x3
    st   -Z, \byte
.endr
    restore 12, 13, 14, 15, 16
    ret
