; @title   Bitsliced, two rounds a load
; @cipher  present-80
; @device  attiny85
; @bytes   64

; Eight blocks at once, as in bitsliced.S, with the key stepped as we go. Four
; S-boxes feed exactly four of the next round, so 16 slices go through two rounds
; between a load and a store. They go back where they came from, which turns the
; layout; after three such double rounds it is as it was.
;
; The circuit has no `com`: it wants some inputs inverted and leaves some outputs
; so. That is free, since a key bit inverts its slice by `sbrc` or by `sbrs`.
;
;   r16-r27, r30, r31, r0, r1  16 slices      r11:r2  the key register      Y  the slices

#include "../convention.inc"
#include "schedule.inc"
#include "transpose.inc"

spare   = 12
next_k4 = 13                    /* k4 with the counter added */
top     = 14                    /* the next round key's top nibble, in its high half */
count   = 15                    /* four times the round's number */

#define INVERTED_IN  0b0011
#define INVERTED_OUT 0b1011
; Bit t of the n-th nibble that is in the registers.
#define CELL(n, t) ((16 + 4 * (n) + (t) + 2 * ((n) / 3)) % 32)
; Where state bit i lies after so many double rounds.
#define SLICE(i) (7 - (i) / 8 + 8 * ((i) % 8))
#define SLOT(i, turns) SLICE((((i) * 65) >> (2 * (turns))) & 63)

; From x3 x2 x1 x0 to x0 x1 x3 x2.
.macro sbox x0, x1, x2, x3
; @layer sbox
    eor  \x2, \x1
    mov  spare, \x3
    and  spare, \x2
    eor  spare, \x1
    or   \x1, \x2
    eor  \x1, \x0
    eor  \x3, \x1
    eor  \x2, \x3
    eor  \x3, spare
    and  \x0, \x3
    eor  \x0, spare
    eor  \x3, \x0
    and  spare, \x2
    eor  \x1, spare
.endm
#define OUTPUT(t) ((0x0132 >> (4 * (t))) & 3)

; Adds bit i of the round key to a slice, or of the next round key if `ahead` is 1.
; That one is the same register, read 19 bits further on, but for the counter and the S-box.
.macro add_key_bit slice, i, ahead
; @layer add-key
    bit = (\i + 16 + 19 * \ahead) % 80
    byte = k0 + bit / 8
.if \ahead && \i >= 60
    byte = top
    bit = \i
.elseif \ahead && byte == k4
    byte = next_k4
.endif
.if ((inverted >> (\i / 16)) ^ (INVERTED_IN >> (\i % 4))) & 1
    sbrs byte, bit % 8
.else
    sbrc byte, bit % 8
.endif
    com  \slice
.endm

; Key and S-box on nibble j, whose bits are in four registers.
.macro nibble j, ahead, x0, x1, x2, x3
    add_key_bit \x0, (4*\j), \ahead
    add_key_bit \x1, (4*\j+1), \ahead
    add_key_bit \x2, (4*\j+2), \ahead
    add_key_bit \x3, (4*\j+3), \ahead
    sbox \x0, \x1, \x2, \x3
.endm

; Two rounds on the state's g-th 16 bits. Output t of their n-th S-box is input n of S-box 4t + g.
.macro group g, turns
; @layer permute
.irp n, 0, 1, 2, 3
.irp t, 0, 1, 2, 3
    x\t = CELL(\n, \t)
    ldd  x\t, Y + SLOT(16 * \g + 4 * \n + \t, \turns)
.endr
    nibble (4*\g+\n), 0, x0, x1, x2, x3
.endr
.irp t, 0, 1, 2, 3
.irp n, 0, 1, 2, 3
    x\n = CELL(\n, OUTPUT(\t))
.endr
    nibble (4*\t+\g), 1, x0, x1, x2, x3
.irp u, 0, 1, 2, 3
    std  Y + SLOT(16 * \g + 4 * \u + \t, \turns), CELL(OUTPUT(\u), OUTPUT(\t))
.endr
.endr
.endm

key_sbox_table

.section .noinit, "aw", @nobits
slices:
    .skip 64

.text
; @entry encrypt
.global present80_encrypt8
present80_encrypt8:
    save 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
; @layer key-update
    movw XL, r24
    load_key X
; @layer slice
    push r22
    push r23
    movw YL, r22
    movw ZL, r22
    rcall transpose

; There are 31 rounds, so the first goes alone, from the caller's buffer to ours.
; @round
; @layer permute
    ldi  YL, lo8(slices)
    ldi  YH, hi8(slices)
    inverted = 0
.irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
.irp t, 0, 1, 2, 3
    ldd  16 + \t, Z + SLICE(4 * \j + \t)
.endr
    nibble \j, 0, 16, 17, 18, 19
.irp t, 0, 1, 2, 3
    std  Y + SLICE(16 * \t + \j), 16 + OUTPUT(\t)
.endr
.endr
    inverted = INVERTED_OUT
; @layer key-update
    ldi  ZL, 4
    mov  count, ZL
    update_key count
    lsl  count
    rcall look_ahead

six_rounds:
.irp turns, 0, 1, 2
; @round
.irp g, 0, 1, 2, 3
    group \g, \turns
.endr
; @layer key-update
    rcall update_key_twice
.endr
; @layer loop
    sbrs count, 7
    rjmp six_rounds

; @layer slice
    pop  ZH
    pop  ZL
    rcall transpose

; The last key is cheaper to add to whole bytes. It also undoes the inversions.
; @layer add-key
.irp k, k2, k3, k4, k5, k8, k9
    com  \k
.endr
    ldi  r17, 8
1:
.irp k, k9, k8, k7, k6, k5, k4, k3, k2
    ld   r16, Z
    eor  r16, \k
    st   Z+, r16
.endr
    dec  r17
    brne 1b
    clr  r1
    restore 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret

; Two steps are a rotation right by 38: left by two bits, and the halves exchanged.
; The first step's counter and S-box were worked out by `look_ahead`.
; @layer key-update
update_key_twice:
    mov  k4, next_k4
    bst  top, 4
    bld  k1, 7
.irp bit, 0, 1, 2
    bst  top, 5 + \bit
    bld  k2, \bit
.endr
    mov  spare, k9
.rept 2
.irp byte, spare, k0, k1, k2, k3, k4, k5, k6, k7, k8, k9
    rol  \byte
.endr
.endr
.irp pair, 0, 2, 4
    movw 16 + \pair, k0 + \pair
.endr
.irp n, 0, 1, 2, 3, 4
    mov  k0 + \n, k5 + \n
    mov  k5 + \n, 16 + \n
.endr
    mov  r16, count             ; the second counter is odd
    lsl  r16
    swap r16
    eor  k2, r16
    ldi  r16, 0x80
    eor  k1, r16
    ldi  r16, 8
    add  count, r16
    substitute_key

look_ahead:
    mov  next_k4, k4
    eor  next_k4, count
    mov  r17, k1
    mov  ZL, k2
    lsl  r17
    rol  ZL
    swap ZL
    mov  top, ZL
    find_in_key_sbox
    lpm  ZL, Z
    eor  top, ZL
    ret

transpose_routine
