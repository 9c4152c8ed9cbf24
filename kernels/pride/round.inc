; PRIDE's key and linear layer. A row is a pair of registers, named after the one
; that holds its high byte. w0 to w3 are the state, t is a free pair.

#include "../gates.inc"
#include "../renaming.inc"

; The round key. Its low bytes lie where `subi` reaches them.
u0 = 8
u1 = 16
u2 = 9
u3 = 17
u4 = 10
u5 = 28
u6 = 11
u7 = 29

w0 = 18
w1 = 20
w2 = 22
w3 = 24
t  = 12

; Reads the block at X with the whitening key at Z, and then the key that follows it.
.macro load
; @layer load-store
    movw ZL, r24
    movw XL, r22
.irp byte, w0, w0^1, w1, w1^1, w2, w2^1, w3, w3^1
; @layer load-store
    ld   \byte, X+
; @layer whiten
    ld   t, Z+
    eor  \byte, t
.endr
; @layer key-update
.irp i, 0, 1, 2, 3, 4, 5, 6, 7
    ldd  u\i, Z + \i
.endr
.endm

.macro store
.irp byte, w3^1, w3, w2^1, w2, w1^1, w1, w0^1, w0
; @layer whiten
    ld   t, -Z
    eor  \byte, t
; @layer load-store
    st   -X, \byte
.endr
.endm

; Takes the key on by so many rounds.
.macro update_key rounds
; @layer key-update
    subi u1, (-193 * \rounds) & 0xff
    subi u3, (-165 * \rounds) & 0xff
    subi u5, (-81 * \rounds) & 0xff
    subi u7, (-197 * \rounds) & 0xff
.endm

.macro add_key
; @layer add-key
    eor  w0, u0
    eor  w0 ^ 1, u1
    eor  w1, u2
    eor  w1 ^ 1, u3
    eor  w2, u4
    eor  w2 ^ 1, u5
    eor  w3, u6
    eor  w3 ^ 1, u7
.endm

.macro rotate_right byte
    bst  \byte, 0
    lsr  \byte
    bld  \byte, 7
.endm

; Adds the swapped sum of a row's two bytes to both. It is L3, and L0 but for the bytes' order.
.macro spread row
    mov  t, \row
    eor  t, \row ^ 1
    swap t
    eor  \row, t
    eor  \row ^ 1, t
.endm

; (a, b) = (w ^ (a <<< 1), w ^ b), where w = a ^ (b >>> 1)
.macro lambda a, b
    mov  t, \b
    rotate_right t
    eor  t, \a
    eor  \b, t
    lsl  \a
    adc  \a, r1
    eor  \a, t
.endm

.macro l1_l2_l3
    swap w1 ^ 1
    lambda w1, w1^1
    swap w2
    lambda w2, w2^1
    spread w3
.endm
