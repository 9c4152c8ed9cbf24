; @title   Three steps at once
; @cipher  katan-64
; @device  attiny45

; KATAN64 after Papagiannopoulos, "High-throughput implementations of lightweight
; ciphers in the AVR ATtiny architecture". No tap is below bit 9, so the three
; steps of a round can be computed together, from three neighbouring bits at each
; tap. L1 lies 3 bits up in its registers and L2 one bit up: then no such three
; straddle two bytes. The key is extended anew in each call.
;
;   a3:a0  r15:r12  L1      X  the caller's block
;   b4:b0  r20:r16  L2      Z  the next key bits

#include "../convention.inc"
#include "schedule.inc"

a0 = 12
a1 = 13
a2 = 14
a3 = 15
b0 = 16
b1 = 17
b2 = 18
b3 = 19
b4 = 20
fa = 21
fb = 22
ir = 23
count = 24
t = 25
key = 0

.macro shift first, next, lowest, others:vararg
    \first \lowest
.irp byte, \others
    \next \byte
.endr
.endm

.section .noinit, "aw", @nobits
key_bits:
    .skip 64

.text
; @entry encrypt
.global katan64_encrypt
katan64_encrypt:
    save 10, 11, 12, 13, 14, 15, 16, 17
; @layer key-update
    movw r10, r22
    movw XL, r24
    ldi  ZL, lo8(key_bits)
    ldi  ZH, hi8(key_bits)
    extend_key

; @layer load-store
    movw XL, r10
.irp byte, a2, a1, a0, b4, b3, b2, b1, b0
    ld   \byte, X+
.endr
    shift lsl, rol, b0, b1, b2, b3, b4, a0, a1, a2, a3
    rcall shift_l1
    ldi  ir, IR_START
    clr  count

round:
; @round
; @layer loop
    mov  t, count
    andi t, 3
    brne 1f
    ld   key, Z+

; Each term is brought down to bits 2-0.
; @layer fa
1:  mov  t, a3                  ; L1[24], at bit 1
    lsl  ir
    brcc 2f
    ldi  fa, IR_TAPS
    eor  ir, fa
    mov  fa, a1                 ; L1[9], at bit 2, where IR is 1
    lsr  fa
    eor  t, fa
2:  lsr  t
    mov  fa, a2                 ; L1[20] L1[11], at bits 5 and 4
    lsr  fa
    and  fa, a1
    swap fa
    eor  fa, t
    eor  fa, a2                 ; L1[15]
    sbrc key, 0
    com  fa
    andi fa, 7

; @layer fb
    mov  fb, b1                 ; L2[14] L2[9], at bits 5 and 0
    swap fb
    lsr  fb
    and  fb, b1
    mov  t, b2                  ; L2[33] L2[21], at bits 0 and 4
    swap t
    and  t, b4
    eor  fb, t
    mov  t, b4                  ; L2[38], at bit 5
    swap t
    lsr  t
    eor  fb, t
    eor  fb, b3                 ; L2[25]
    sbrc key, 1
    com  fb
    andi fb, 7

; @layer shift
    or   a0, fb
    rcall shift_l1
    shift lsl, rol, b0, b1, b2, b3, b4
    shift lsl, rol, b0, b1, b2, b3, b4
    or   b0, fa
    shift lsl, rol, b0, b1, b2, b3, b4

; @layer loop
    lsr  key
    lsr  key
    inc  count
    cpi  count, 254
    brne round

; @layer load-store
    ldi  count, 3
1:  shift lsr, ror, a3, a2, a1, a0
    dec  count
    brne 1b
    shift lsr, ror, a3, a2, a1, a0, b4, b3, b2, b1, b0
.irp byte, b0, b1, b2, b3, b4, a0, a1, a2
    st   -X, \byte
.endr
    restore 10, 11, 12, 13, 14, 15, 16, 17
    ret

; @layer caller
shift_l1:
.rept 3
    shift lsl, rol, a0, a1, a2, a3
.endr
    ret
