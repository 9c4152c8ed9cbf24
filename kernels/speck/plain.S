; @title   Plain
; @cipher  speck-64-128
; @device  atmega328p
; @context 108

; Speck-64/128 as its definition reads: one round for each pass of a loop, with
; the round keys in RAM. Every rotation is carried out, by bytes or bit by bit.
;
;   x3:x0  r21:r18    X  the next round key
;   y3:y0  r25:r22    Z  the caller's block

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
count = 16

.macro load
; @layer load-store
    movw XL, r24
    movw ZL, r22
.irp byte, x3, x2, x1, x0, y3, y2, y1, y0
    ld   \byte, Z+
.endr
    ldi  count, 27
.endm

; a takes b, b takes c, c takes d, and d takes a.
.macro move_bytes a, b, c, d
    mov  r0, \a
    mov  \a, \b
    mov  \b, \c
    mov  \c, \d
    mov  \d, r0
.endm

.macro xor_into_y
; @layer xor
    eor  y0, x0
    eor  y1, x1
    eor  y2, x2
    eor  y3, x3
.endm

.text
; @entry setup
.global speck64_128_setup
speck64_128_setup:
    speck_setup

; @entry encrypt
.global speck64_128_encrypt
speck64_128_encrypt:
    save 16
    load
1:
; @round
; x = (x >>> 8) + y
; @layer rotate
    move_bytes x0, x1, x2, x3
; @layer add
    add  x0, y0
    adc  x1, y1
    adc  x2, y2
    adc  x3, y3
; @layer add-key
.irp x, x0, x1, x2, x3
    ld   r0, X+
    eor  \x, r0
.endr
; y = (y <<< 3) ^ x
; @layer rotate
.rept 3
    rotate_left y3, y2, y1, y0
.endr
    xor_into_y
; @layer loop
    dec  count
    brne 1b
    rjmp store

; @entry decrypt
.global speck64_128_decrypt
speck64_128_decrypt:
    save 16
    load
    subi XL, lo8(-108)          ; there is no addition of a constant: subtract its negative
    sbci XH, hi8(-108)
1:
; @round
    xor_into_y
; @layer rotate
.rept 3
    rotate_right y3, y2, y1, y0
.endr
; @layer add-key
.irp x, x3, x2, x1, x0
    ld   r0, -X
    eor  \x, r0
.endr
; @layer add
    sub  x0, y0
    sbc  x1, y1
    sbc  x2, y2
    sbc  x3, y3
; @layer rotate
    move_bytes x3, x2, x1, x0
; @layer loop
    dec  count
    brne 1b

; @layer load-store
store:
.irp byte, y0, y1, y2, y3, x0, x1, x2, x3
    st   -Z, \byte
.endr
    restore 16
    ret
