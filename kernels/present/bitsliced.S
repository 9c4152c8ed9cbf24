; @title   Bitsliced, 8 blocks
; @cipher  present-80
; @device  attiny85
; @bytes   64

; Eight blocks at once, after Papagiannopoulos, "High-throughput implementations
; of lightweight ciphers in the AVR ATtiny architecture". A slice is a byte that
; holds the same state bit of all eight blocks. The S-box is then a circuit, and
; the permutation is only a matter of where each slice is stored.
;
;   Y  the slices a round reads     x3:x0    one S-box of all the blocks
;   Z  the slices it writes         r11:r2   the key register, stepped as we go

#include "../convention.inc"
#include "key.inc"
#include "transpose.inc"

x0    = 18
x1    = 19
x2    = 20
x3    = 21
x4    = 22
count = 23                      /* four times the round's number */

; Where state bit i lies: slicing leaves it in the column that it came from.
#define SLICE(i) (7 - (i) / 8 + 8 * ((i) % 8))

; The S-box in 15 instructions, from x3 x2 x1 x0 to x3 x1 x0 x4.
.macro sbox
; @layer sbox
    eor  x1, x2
    mov  x4, x1
    or   x1, x3
    eor  x1, x2
    com  x4
    or   x2, x4
    eor  x2, x0
    eor  x3, x2
    eor  x4, x3
    eor  x3, x1
    and  x0, x3
    eor  x0, x1
    eor  x3, x0
    or   x1, x4
    eor  x1, x2
.endm

; All blocks share the key, so a key bit inverts a whole slice or leaves it.
; Skipping costs as much as not skipping.
.macro add_key_bit slice, i
; @layer add-key
    sbrc k2 + (\i) / 8, (\i) % 8
    com  \slice
.endm

; One round's work on nibble j. Its bit t goes to position 16t + j.
.macro nibble j
; @layer permute
    ldd  x0, Y + SLICE(4 * \j)
    ldd  x1, Y + SLICE(4 * \j + 1)
    ldd  x2, Y + SLICE(4 * \j + 2)
    ldd  x3, Y + SLICE(4 * \j + 3)
    add_key_bit x0, 4*\j
    add_key_bit x1, 4*\j+1
    add_key_bit x2, 4*\j+2
    add_key_bit x3, 4*\j+3
    sbox
    std  Z + SLICE(\j), x4
    std  Z + SLICE(16 + \j), x0
    std  Z + SLICE(32 + \j), x1
    std  Z + SLICE(48 + \j), x3
.endm

; The counter belongs on bits 19-15. Before the rotation those are bits 6-2 of k4.
.macro update_key
; @layer key-update
    eor  k4, count
    rotate_key x0
    mov  ZL, k9
    swap ZL
    andi ZL, 0x0f
    clr  ZH
    subi ZL, lo8(-(key_sbox))
    sbci ZH, hi8(-(key_sbox))
    lpm  x0, Z
    eor  k9, x0
.endm

.section .noinit, "aw", @nobits
other_slices:
    .skip 64

.text
; @entry encrypt
.global present80_encrypt8
present80_encrypt8:
    save 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 28, 29
; @layer key-update
    movw XL, r24
    load_key X

; @layer slice
    movw YL, r22
    ldi  ZL, lo8(other_slices)
    ldi  ZH, hi8(other_slices)
    rcall transpose

; @layer loop
    movw XL, YL
    movw YL, ZL
    ldi  count, 4
round:
; @round
    movw ZL, XL
.irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    nibble \j
.endr
    movw XL, YL                 ; the buffers change places
    movw YL, ZL
    update_key
    subi count, -4
    brmi unslice
    rjmp round

; After an odd number of rounds the slices are back in the caller's buffer.
unslice:
; @layer slice
    movw ZL, YL
    rcall transpose

; The last key is cheaper to add to whole bytes.
; @layer add-key
    ldi  count, 8
1:
.irp k, k9, k8, k7, k6, k5, k4, k3, k2
    ld   x0, Z
    eor  x0, \k
    st   Z+, x0
.endr
    dec  count
    brne 1b
    restore 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 28, 29
    ret

transpose_routine

; For each top nibble x of the key, what turns it into S(x).
key_sbox:
.irp s, 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
    .byte (\s ^ (. - key_sbox)) << 4
.endr
