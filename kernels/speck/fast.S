; @title   Unrolled, rotating by multiplication
; @cipher  speck-64-128
; @device  atmega328p
; @context 108

; Speck-64/128 (Beaulieu et al., ePrint 2013/404) with round keys in RAM. All 27
; rounds are unrolled, so that no rotation moves a byte: registers change names.
;
;   x3:x0  in r21:r18                X  the next round key
;   y3:y0  in r25:r22 and r17:r16    Z  the caller's block

#include "../convention.inc"
#include "schedule.inc"

eight = 28

x0 = 18
x1 = 19
x2 = 20
x3 = 21
y0 = 22
y1 = 23
y2 = 24
y3 = 25
spare = 16                      /* the pair that y is not in */

; x = (x >>> 8) + y. The rotation is a renaming.
.macro add_y
; @layer add
    low = x0
    x0 = x1
    x1 = x2
    x2 = x3
    x3 = low
    add  x0, y0
    adc  x1, y1
    adc  x2, y2
    adc  x3, y3
.endm

.macro add_key
; @layer add-key
.irp x, x0, x1, x2, x3
    ld   r0, X+
    eor  \x, r0
.endr
.endm

; y = (y <<< 3) ^ x. Multiplying a byte by 8 gives both of its parts at once, and
; they are added to a copy of x. The copy takes the spare pair, then the first
; pair of y to fall free. Since x turns by a byte in each round, its pairs
; straddle those of y: a, b, c, d are y's bytes from the low one of a pair upward,
; and `from_b` and `from_d` the pairs of x that start at the places of b and d.
.macro mix a, b, c, d, from_b, from_d
; @layer rotate-xor
    movw spare, \from_b
    mul  \b, eight
    eor  spare, r0
    eor  spare + 1, r1
    mul  \a, eight
    eor  spare, r1
    movw \a, \from_d
    eor  \b, r0
    mul  \c, eight
    eor  spare + 1, r0
    eor  \a, r1
    mul  \d, eight
    eor  \a, r0
    eor  \b, r1
    freed = \c
    \d = \a
    \a = \b
    \b = spare
    \c = spare + 1
    spare = freed
.endm

.macro add_product byte, low, high
; @layer rotate-xor
    mul  \byte, eight
    eor  \low, r0
    eor  \high, r1
.endm

.macro store bytes:vararg
.irp byte, \bytes
    st   Z+, \byte
.endr
.endm

.text
; @entry setup
.global speck64_128_setup
speck64_128_setup:
    speck_setup

; @entry encrypt
.global speck64_128_encrypt
speck64_128_encrypt:
    save 16, 17, 28
; @layer load-store
    movw XL, r24
    movw ZL, r22
    ldi  eight, 8
    offset = 0
.irp byte, x3, x2, x1, x0, y3, y2, y1, y0
    ldd  \byte, Z + offset
    offset = offset + 1
.endr

.rept 26
; @round
    add_y
    add_key
.if x1 % 2 == 0
    mix y0, y1, y2, y3, x1, x3
.else
    mix y1, y2, y3, y0, x2, x0
.endif
.endr

; The last x is stored at once, so the last y can be made in its place, with no copy.
; @round
    add_y
    add_key
    store x3, x2, x1, x0
    add_product y0, x0, x1
    add_product y1, x1, x2
    add_product y2, x2, x3
    add_product y3, x3, x0
    store x3, x2, x1, x0
    clr  r1
    restore 16, 17, 28
    ret
