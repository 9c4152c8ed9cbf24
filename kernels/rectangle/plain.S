; @title   Plain
; @cipher  rectangle-128
; @device  atmega328p
; @context 208

; RECTANGLE-128 (Zhang et al., ePrint 2014/084) as its definition reads: one round
; for each pass of a loop, with the round keys in RAM. The cipher is defined on
; rows, so its S-boxes are a circuit, and it rotates one bit at a time.
;
;   a0 to a3  r25:r18  the rows, low byte first      X  the next round key      Z  the caller's block

#include "../convention.inc"
#include "schedule.inc"

a0 = 18
a1 = 20
a2 = 22
a3 = 24
t     = 16
count = 17

.macro undo_sub_column x0, x1, x2, x3, t
    mov  \t, \x3
    or   \x3, \x0
    eor  \x3, \x2
    eor  \x1, \x3
    com  \x3
    mov  \x2, \x1
    eor  \x1, \x0
    and  \x0, \x3
    eor  \x0, \t
    eor  \x1, \x0
    mov  \t, \x0
    and  \x0, \x1
    eor  \x0, \x3
    or   \x3, \x1
    eor  \x3, \t
.endm

.macro turn_left row, bits
.rept \bits
    lsl  \row
    rol  \row + 1
    adc  \row, r1
.endr
.endm

.macro turn_right row, bits
.rept \bits
    bst  \row, 0
    lsr  \row + 1
    ror  \row
    bld  \row + 1, 7
.endr
.endm

.macro load
; @layer load-store
    movw XL, r24
    movw ZL, r22
.irp row, a0, a1, a2, a3
    ld   \row + 1, Z+
    ld   \row, Z+
.endr
    ldi  count, 26
.endm

.text
; @entry setup
.global rectangle128_setup
rectangle128_setup:
    save 10, 11, 12, 13, 14, 15, 16, 17
    rectangle_schedule 0
    restore 10, 11, 12, 13, 14, 15, 16, 17
    ret

; @entry encrypt
.global rectangle128_encrypt
rectangle128_encrypt:
    save 16, 17
    load
; @layer loop
    rjmp 2f
1:
; @round
; @layer sbox
    sub_column a0, a1, a2, a3, r0, t
    sub_column a0+1, a1+1, a2+1, a3+1, r0, t
; Left by 12 and 13 is right by 4 and 3.
; @layer shift-rows
    turn_left a1, 1
    turn_right a2, 4
    turn_right a3, 3
2:
; @layer add-key
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    ld   r0, X+
    eor  a0 + \byte, r0
.endr
; @layer loop
    dec  count
    breq 3f
    rjmp 1b
3:  rjmp store

; @entry decrypt
.global rectangle128_decrypt
rectangle128_decrypt:
    save 16, 17
    load
    subi XL, lo8(-208)
    sbci XH, hi8(-208)
    rjmp 2f
1:
; @round
; @layer shift-rows
    turn_right a1, 1
    turn_left a2, 4
    turn_left a3, 3
; @layer sbox
    undo_sub_column a0, a1, a2, a3, r0
    undo_sub_column a0+1, a1+1, a2+1, a3+1, r0
2:
; @layer add-key
.irp byte, 7, 6, 5, 4, 3, 2, 1, 0
    ld   r0, -X
    eor  a0 + \byte, r0
.endr
; @layer loop
    dec  count
    breq store
    rjmp 1b

; @layer load-store
store:
.irp row, a3, a2, a1, a0
    st   -Z, \row
    st   -Z, \row + 1
.endr
    restore 16, 17
    ret
