; @title   Plain
; @cipher  katan-64
; @device  atmega328p
; @context 256

; KATAN64 (De Cannière, Dunkelman and Knežević, CHES 2009) as its definition
; reads: one step at a time, and one bit at a time. A feedback bit is held as a
; whole byte, 0x00 or 0xff. The context has a byte for each round, with ka as its
; bit 0 and kb as its bit 1.
;
;   L1  r15:r12, 25 bits      X  the round's key bits      Y  the caller's block
;   L2  r20:r16, 39 bits      Z  the round's IR

#include "../convention.inc"
#include "schedule.inc"

L1    = 12
L2    = 16
fa    = 21
fb    = 22
key   = 23
count = 24
steps = 25
ir    = 11

.macro add_bit sum, register, i
    sbrc \register + \i / 8, \i % 8
    com  \sum
.endm

.macro add_product sum, a, i, b, j
    clr  r0
    add_bit r0, \a, \i
    sbrc \b + \j / 8, \j % 8
    eor  \sum, r0
.endm

; Adds every term of fa and fb but the registers' top bits, which decryption must find.
.macro add_terms
; @layer feedback
    add_bit     fa, L1, 15
    add_product fa, L1, 20, L1, 11
    add_product fa, L1, 9, ir, 0
    add_bit     fb, L2, 25
    add_product fb, L2, 33, L2, 21
    add_product fb, L2, 14, L2, 9
; @layer add-key
    add_bit     fa, key, 0
    add_bit     fb, key, 1
.endm

.macro shift operation, bytes:vararg
.irp byte, \bytes
    \operation \byte
.endr
.endm

; The block is L1, then L2. They meet in its fourth byte.
.macro load
; @layer load-store
    movw XL, r24
    movw YL, r22
.irp byte, L1+2, L1+1, L1, L2+4, L2+3, L2+2, L2+1, L2
    ld   \byte, Y+
.endr
    mov  r0, L2 + 4
    shift rol, r0, L1, L1+1, L1+2, L1+3
    ldi  count, 254
.endm

.section .progmem.data, "a", @progbits
ir_bits:
    register = IR_START
.rept 254
    .byte register >> 7
    next_ir register
.endr

.text
; The extended key waits at the end of the context, and is dealt out from the start.
; @entry setup
.global katan64_setup
katan64_setup:
; @layer key-update
    movw XL, r22
    movw ZL, r24
    subi ZL, lo8(-192)
    sbci ZH, hi8(-192)
    extend_key
    movw XL, r24
    ldi  count, 64
1:  ld   key, Z+
.rept 3
    st   X+, key
    lsr  key
    lsr  key
.endr
    st   X+, key
    dec  count
    brne 1b
    ret

; @entry encrypt
.global katan64_encrypt
katan64_encrypt:
    save 11, 12, 13, 14, 15, 16, 17, 28, 29
    load
; @layer feedback
    ldi  ZL, lo8(ir_bits)
    ldi  ZH, hi8(ir_bits)
1:
; @round
; @layer add-key
    ld   key, X+
; @layer feedback
    lpm  ir, Z+
; @layer loop
    ldi  steps, 3
2:
; @layer feedback
    clr  fa
    clr  fb
    add_bit fa, L1, 24
    add_bit fb, L2, 38
    add_terms
; Each feedback bit enters the other register, through the carry.
; @layer shift
    shift rol, fb, L1, L1+1, L1+2, L1+3
    shift rol, fa, L2, L2+1, L2+2, L2+3, L2+4
; @layer loop
    dec  steps
    brne 2b
    dec  count
    brne 1b
    rjmp store

; @entry decrypt
.global katan64_decrypt
katan64_decrypt:
    save 11, 12, 13, 14, 15, 16, 17, 28, 29
    load
; @layer loop
    add  XL, count
    adc  XH, r1
; @layer feedback
    ldi  ZL, lo8(ir_bits + 254)
    ldi  ZH, hi8(ir_bits + 254)
1:
; @round
; @layer add-key
    ld   key, -X
; @layer feedback
    sbiw ZL, 1
    lpm  ir, Z
; @layer loop
    ldi  steps, 3
2:
; @layer shift
    shift ror, L1+3, L1+2, L1+1, L1
    sbc  fb, fb
    shift ror, L2+4, L2+3, L2+2, L2+1, L2
    sbc  fa, fa
    add_terms
; @layer feedback
    bst  fa, 0
    bld  L1 + 3, 0
    bst  fb, 0
    bld  L2 + 4, 6
; @layer loop
    dec  steps
    brne 2b
    dec  count
    brne 1b

; @layer load-store
store:
    lsl  L2 + 4
    shift ror, L1+3, L1+2, L1+1, L1, L2+4
.irp byte, L2, L2+1, L2+2, L2+3, L2+4, L1, L1+1, L1+2
    st   -Y, \byte
.endr
    restore 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret
