; @title   Unrolled once round a ring
; @cipher  sosemanuk-128
; @device  atmega328p
; @bytes   64
; @context 512

; Sosemanuk (Berbain et al., LNCS 4986). The register is a ring of 16 words, all in
; reach of one pointer, and after 16 steps it is where it began. Ten words are
; live, four wait for the output, and the other two hold the first two f. The third
; f waits on the stack, and the fourth stays where it is made. The two newest words
; of the register stay in registers too. The set-up is in serpent.inc.
;
;   R1, R2, newest, mux, and a free word  r21:r2      X  the data      Y  the ring

#include "../renaming.inc"
#include "serpent.inc"
#include "alpha.inc"
#include "machine.inc"

R_1    = 2
R_2    = 6                      /* its bytes lie one place down, since <<< 7 is a byte less a bit */
newest = 10
mux    = 14
free   = 18
zero   = 22

; Where s(t+i) lies.
#define RING(i) (4 * ((step + (i)) % 16))
#define R2(byte) (R_2 + ((byte) + 3) % 4)

; `mux` holds s(t+8). It becomes R1, and the old R1's registers then take f.
.macro machine
; @layer machine
    mov  ZL, R_1
    lsr  ZL
    sbc  ZL, ZL
.irp byte, 0, 1, 2, 3
    and  mux + \byte, ZL
.endr
    from_memory eor, eor, mux, Y, RING(1)
    add  mux, R2(0)
.irp byte, 1, 2, 3
    adc  mux + \byte, R2(\byte)
.endr
    multiply R_2, R_1
    rotate_right R_2+3, R_2+2, R_2+1, R_2
    turn R_1, mux
.endm

.macro take_step
; @round
    machine
; @layer combine
    copy_word free, R_1
    add_word free, newest
.irp byte, 0, 1, 2, 3
    eor  free + \byte, R2(\byte)
.endr
.if step % 4 < 2
    store_word free, Y, RING(14)
.elseif step % 4 == 2
.irp byte, 3, 2, 1, 0
    push free + \byte
.endr
.endif
; @layer shift
    copy_word mux, newest
    feed_back newest, RING(0), RING(3)
    store_word newest, Y, RING(10)
    step = step + 1
.endm

; S2 on one byte of each f, from f0 f1 f2 f3 to f2 f3 f4 f1.
.macro substitute_byte f0, f1, f2, f3, f4
; @layer sbox
    mov  \f4, \f0
    and  \f0, \f2
    eor  \f0, \f3
    eor  \f2, \f1
    or   \f3, \f4
    eor  \f3, \f1
    eor  \f4, \f2
    eor  \f2, \f0
    and  \f1, \f0
    eor  \f1, \f4
    and  \f4, \f3
    eor  \f4, \f0
    eor  \f3, \f1
    com  \f1
    eor  \f3, \f4
.endm

; After a group's fourth step, its oldest word is s(t-4).
.macro output
; @layer output-words
    movw ZL, XL
    adiw XL, 16
.irp byte, 0, 1, 2, 3
; @layer combine
    ldd  r23, Y + RING(10) + \byte
    ldd  r24, Y + RING(11) + \byte
    pop  r25
    substitute_byte r23, r24, r25, free+\byte, r1
; @layer output-words
    word = 0
.irp result, r25, free+\byte, r1, r24
    ldd  r0, Y + RING(12 + word) + \byte
    eor  \result, r0
    ldd  r0, Z + 4 * word + \byte
    eor  r0, \result
    std  Z + 4 * word + \byte, r0
    word = word + 1
.endr
.endr
.endm

.text
; @entry setup
.global sosemanuk128_setup
sosemanuk128_setup:
    sosemanuk_setup_entry

; @entry iv
.global sosemanuk128_iv
sosemanuk128_iv:
    sosemanuk_iv_entry

serpent_routines

; @entry encrypt
.global sosemanuk128_encrypt
sosemanuk128_encrypt:
    save ALL_SAVED
; @layer load-store
    movw XL, r22
    movw YL, r24
    clr  zero
.irp byte, 0, 1, 2, 3
    ld   R_1 + \byte, Y+
.endr
.irp byte, 0, 1, 2, 3
    ld   R2(\byte), Y+
.endr
    step = 0
    load_word mux, Y, RING(8)
    load_word newest, Y, RING(9)
.rept 4
.rept 4
    take_step
.endr
    output
.endr
.irp byte, 3, 2, 1, 0
    st   -Y, R2(\byte)
.endr
.irp byte, 3, 2, 1, 0
    st   -Y, R_1 + \byte
.endr
    clr  r1
    restore ALL_SAVED
    ret
