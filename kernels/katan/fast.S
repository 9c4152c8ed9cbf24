; @title   Eight steps at once
; @cipher  katan-64
; @device  attiny45
; @context 192

; No tap of KATAN64 is below bit 9, so a byte of feedback can be made in one pass.
; Each register is then a stream of bytes, and a tap is a window of 8 bits on it.
; Windows that lie a whole number of bytes apart are the same window, some passes
; later. So each is cut once, from the two newest bytes, and kept until it is due.
; A name says where a window starts: b2 is L2's bits 9-2, and b10 its bits 17-10.
;
;   fa = a17 ^ a8  ^ (a13 & a4)  ^ (a2 & IR) ^ ka         X  ka and kb, a bit a step
;   fb = b31 ^ b18 ^ (b26 & b14) ^ (b7 & b2) ^ kb         Z  IR, a bit a step
;
; 96 passes are six steps too many, so the output is read six bits up.

#include "../convention.inc"
#include "../renaming.inc"
#include "schedule.inc"

; Gives the names the registers from `first` up.
.macro name first, names:vararg
    next = \first
.irp one, \names
    \one = next
    next = next + 1
.endr
.endm

name 10, b7, b15, b23, b31, b2, b10, b18, b26, b0, b8
name 20, a0, a8, a9, a17, a13, a5
name 6, b6, b14, t
count = 9

; Moves the 16 bits of high:low so that `window`, a copy of one of them, starts n bits further up.
.macro slide_up high, window, n
.rept \n
    lsr  \high
    ror  \window
.endr
.endm

; Cuts b7, b6 and b2, and spends b8.
.macro cut_l2
; @layer windows
    turn b31, b23, b15, b7
    turn b26, b18, b10, b2
    turn b14, b6
    mov  t, b0
    mov  b7, b8
    lsl  t
    rol  b7
    mov  b6, b7
    lsl  t
    rol  b6
    mov  b2, b0
    slide_up b8, b2, 2
.endm

; One window slides through a1, a2, a4 and a5, and is used as it passes each.
; fa takes the register of b8, and fb that of a8.
.macro pass
; @round
    cut_l2
; @layer fa
    ld   b8, X+
    eor  b8, a8
    eor  b8, a17
; @layer windows
    turn a17, a9
    mov  a5, a0
    slide_up a8, a5, 1
    mov  a9, a5
    slide_up a8, a5, 1
; @layer fa
    lpm  t, Z+
    and  t, a5
    eor  b8, t
; @layer windows
    slide_up a8, a5, 2
; @layer fa
    and  a13, a5
    eor  b8, a13
; @layer windows
    slide_up a8, a5, 1
    turn a13, a5
; @layer fb
    ld   a8, X+
    eor  a8, b31
    eor  a8, b18
    and  b14, b26
    eor  a8, b14
    mov  t, b7
    and  t, b2
    eor  a8, t
    turn b8, b0
    turn a8, a0
.endm

; Each round's IR three times, the first step's bit highest.
.section .progmem.data, "a", @progbits
ir_bytes:
    register = IR_START
.rept 32
    bits = 0
.rept 8
    bits = (bits << 3) | ((register >> 7) * 7)
    next_ir register
.endr
    .byte bits >> 16, (bits >> 8) & 0xff, bits & 0xff
.endr

.text
; The extended key waits at the end of the context. Its bits are dealt out from
; the start, each three times, to bytes of ka and of kb in turn.
; @entry setup
.global katan64_setup
katan64_setup:
; @layer key-update
    movw XL, r22
    movw ZL, r24
    subi ZL, lo8(-128)
    sbci ZH, hi8(-128)
    extend_key
    movw XL, r24
    ldi  r22, 64                ; bytes of the key to go
    ldi  r23, 8                 ; steps until ka and kb are full
1:  ld   r20, Z+
    ldi  r24, 4
2:
.rept 3
    bst  r20, 0
    lsl  r18
    bld  r18, 0
    bst  r20, 1
    lsl  r19
    bld  r19, 0
    dec  r23
    brne 3f
    st   X+, r18
    st   X+, r19
    ldi  r23, 8
3:
.endr
    lsr  r20
    lsr  r20
    dec  r24
    brne 2b
    dec  r22
    brne 1b
    ret

; @entry encrypt
.global katan64_encrypt
katan64_encrypt:
    save 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
; @layer load-store
    movw XL, r24
    movw YL, r22
; L1 is the top 25 bits of the block, so a17 and a9 are its first two bytes as they stand.
    ldd  a17, Y+0
    ldd  a9, Y+1
    ldd  a8, Y+2
    ldd  b0, Y+3
    mov  a0, a8
    mov  a8, a9
    mov  t, b0
    lsl  t
    rol  a0
    rol  a8
    mov  a13, a9
    mov  t, a17
    slide_up t, a13, 4
.irp byte, 4, 5, 6, 7
    turn b8, b0
    ldd  b0, Y + \byte
.if \byte < 7
    cut_l2
.endif
.endr
; @layer loop
    ldi  ZL, 22
    mov  count, ZL
; @layer fa
    ldi  ZL, lo8(ir_bytes)
    ldi  ZH, hi8(ir_bytes)
; @layer loop

; After four passes every name is back on its register.
1:
.rept 4
    pass
.endr
    dec  count
    breq 2f
    rjmp 1b

; The last six bytes of L2 and four of L1 make the output. Each has two still in registers.
2:
.irp left, 7, 6, 5, 4, 3, 2, 1, 0
    pass
; @layer load-store
.if \left >= 2 && \left < 6
    push b0
.endif
.if \left >= 2 && \left < 4
    push a0
.endif
.endr
.irp byte, a9, b2, a17, b10, b18, b26
    pop  \byte
.endr
.rept 2
    lsl  b0
.irp byte, b8, b2, b10, b18, b26
    rol  \byte
.endr
.endr
    bst  a0, 6
    bld  b26, 7
    lsl  a0
    rol  a8
    rol  a9
    rol  a17
.irp byte, a17, a9, a8, b26, b18, b10, b2, b8
    st   Y+, \byte
.endr
    restore 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    ret
