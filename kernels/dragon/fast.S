; @title   Unrolled once round the ring
; @cipher  dragon-128
; @device  atmega328p
; @bytes   128
; @context 166
; @counter 128 8 be

; Dragon-128 (Chen et al., ICISC 2004). After 16 steps the ring is where it began,
; so in a call of 16 every tap has a fixed address. F is in mixing.inc.
;
; M is secret, and must count in constant time. Within a call its upper seven bytes
; change at most once, so both values are laid out beforehand, byte beside byte,
; and each step picks between them by the carry out of the lowest.
;
;   a to f  r25:r2      r1  M's lowest byte      X  the data      Y  near the tap in hand

#include "mixing.inc"

lowest = 1
UPPER  = 152                    /* M's bytes 1 to 7: each before the carry, and after it */

; Moves Y, which is `at` bytes into the context, if it does not reach so many bytes at `offset`.
.macro reach offset, bytes
.if \offset < at || \offset + \bytes > at + 64
    wanted = \offset - \offset % 64
    advance Y, (wanted-at)
    at = wanted
.endif
.endm

; Loads word i of the register, or stores it.
.macro tap instruction, word, i
    offset = (4 * \i - 8 * step) & 127
    reach offset, 4
.irp byte, 0, 1, 2, 3
.ifc \instruction, ldd
    ldd  \word + \byte, Y + offset - at + 3 - \byte
.else
    std  Y + offset - at + 3 - \byte, \word + \byte
.endif
.endr
.endm

; The same, only if it lies in this half of the ring.
.macro tap_in half, word, i
.if ((4 * \i - 8 * step) & 64) == \half
    tap ldd, \word, \i
.endif
.endm

; The half with words 30 and 31 comes last, so that Y is there for the feedback.
.macro taps
; @layer taps
    last = (120 - 8 * step) & 64
.irp half, (64-last), last
    tap_in \half, a, 0
    tap_in \half, b, 9
    tap_in \half, c, 16
    tap_in \half, d, 19
    tap_in \half, e, 30
    tap_in \half, f, 31
.endr
.endm

.macro add_counter
; @layer counter
    mov  ZL, lowest
.if step > 0
    subi ZL, -step              ; leaves the carry flag set if the byte does not wrap
.else
    sec
.endif
    eor  f, ZL
    movw ZL, YL
    sbci ZL, lo8(at - UPPER - 1)
    sbci ZH, hi8(at - UPPER - 1)
    place = 0
.irp byte, f+1, f+2, f+3, e, e+1, e+2, e+3
    ldd  r0, Z + place
    eor  \byte, r0
    place = place + 2
.endr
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
    restore ALL_SAVED
    ret

; @layer caller
apply_f:
    function_f
    ret

; @entry encrypt
.global dragon128_encrypt
dragon128_encrypt:
    save ALL_SAVED
; @layer counter
    movw XL, r22
    movw YL, r24
    at = 0
    movw ZL, r24
    advance Z, COUNTER
    ldd  r19, Z+7
    ldi  r18, 16
    add  r18, r19
    std  Z+7, r18
.irp byte, 0, 1, 2, 3, 4, 5, 6
    ldd  r18, Z + 6 - \byte
    std  Z + UPPER - COUNTER + 2 * \byte, r18
    adc  r18, r1
    std  Z + UPPER - COUNTER + 2 * \byte + 1, r18
    std  Z + 6 - \byte, r18
.endr
    mov  lowest, r19

    step = 0
.rept 16
; @round
    taps
    add_counter
    function_f
; @layer feedback
    tap std, b, 30
    tap std, c, 31
; @layer output
.irp byte, a+3, a+2, a+1, a, e+3, e+2, e+1, e
    ld   r0, X
    eor  r0, \byte
    st   X+, r0
.endr
    step = step + 1
.endr
    clr  r1
    restore ALL_SAVED
    ret
