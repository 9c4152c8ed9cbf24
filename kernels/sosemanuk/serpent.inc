; Sosemanuk-128's key and IV set-up, which are Serpent's key schedule and 24 of its
; rounds. The context is R1 and R2, 72 bytes that start with s1 to s10, the padded
; key, and 25 subkeys. Words have their lowest byte first.
;
;   w0 to w3  r17:r2      t  r21:r18

#include "../convention.inc"
#include "../arithmetic.inc"
#include "circuits.inc"

REGISTER = 8
KEY      = 80
SUBKEYS  = 112

w0 = 2
w1 = 6
w2 = 10
w3 = 14
t  = 18

; An S-box on four words, 16 bits of each at a time.
.macro substitute n
; @layer sbox
.irp half, 0, 2
    x0 = w0 + \half
    x1 = w1 + \half
    x2 = w2 + \half
    x3 = w3 + \half
    x4 = t
    x5 = t + 2
    circuit\n
.endr
.endm

; t = word << n
.macro shifted_copy word, n
    copy_word t, \word
.rept \n
    lsl  t
    rol  t + 1
    rol  t + 2
    rol  t + 3
.endr
.endm

.macro serpent_routines
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
; @layer sbox
sbox\n:
    substitute \n
    ret
.endr

; @layer linear
linear_layer:
    rotate_word w0, 13
    rotate_word w2, 3
    xor_word w1, w0
    xor_word w1, w2
    shifted_copy w0, 3
    xor_word w3, t
    xor_word w3, w2
    rotate_word w1, 1
    rotate_word w3, 7
    xor_word w0, w1
    xor_word w0, w3
    xor_word w2, w3
    copy_word t, w1             ; << 7 is >> 1 and then a byte up, with the bit that fell out
    clr  r0
.irp byte, t+3, t+2, t+1, t, r0
    ror  \byte
.endr
    eor  w2, r0
.irp byte, 1, 2, 3
    eor  w2 + \byte, t + \byte - 1
.endr
    rotate_word w0, 5
    rotate_word w2, 22
    ret

; @layer add-key
add_subkey:
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ld   r0, X+
    eor  w0 + \byte, r0
.endr
    ret

; @layer load-store
store_and_load:
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    st   Z+, w0 + \byte
.endr
    dec  r24
    breq 1f
load_words:
.irp byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ldd  w0 + \byte, Z + \byte
.endr
1:  ret
.endm

.macro sosemanuk_setup_entry
    save ALL_SAVED
; The key is padded with a byte 1, and then zeros.
; @layer load-store
    movw XL, r22
    movw ZL, r24
    advance Z, KEY
    movw YL, ZL
    copy_bytes 16, r18
    ldi  r18, 1
    ldi  r19, 16
1:  st   Z+, r18
    clr  r18
    dec  r19
    brne 1b

; w(i) = (w(i-8) ^ w(i-5) ^ w(i-3) ^ w(i-1) ^ the golden ratio ^ i) <<< 11, with w(i-1) in w0
; @layer key-update
    load_word w0, Y, 28
.irp byte, 0, 1, 2, 3
    ldi  t + \byte, (0x9e3779b9 >> (8 * \byte)) & 0xff
.endr
    clr  r24
2:
; @round
.irp back, 8, 5, 3
    from_memory eor, eor, w0, Y, 4*(8-\back)
.endr
    xor_word w0, t
    eor  w0, r24
    rotate_word w0, 11
    store_word w0, Y, 32
    adiw YL, 4
    inc  r24
    cpi  r24, 100
    brne 2b

; Each four words then go through an S-box, where they lie.
; @layer sbox
    ldi  r24, 25
    rcall load_words
3:
.irp n, 3, 2, 1, 0, 7, 6, 5, 4
    rcall sbox\n
    rcall store_and_load
.if \n == 3
    tst  r24
    breq 4f
.endif
.endr
    rjmp 3b
4:  restore ALL_SAVED
    ret
.endm

.macro rounds sboxes:vararg
.irp n, \sboxes
; @round
; @layer add-key
    rcall add_subkey
; @layer sbox
    rcall sbox\n
; @layer linear
    rcall linear_layer
.endr
.endm

; Stores the four words at these offsets in the context.
.macro collect to0, to1, to2, to3
; @layer load-store
    store_word w0, Y, \to0
    store_word w1, Y, \to1
    store_word w2, Y, \to2
    store_word w3, Y, \to3
.endm

#define S(i) (REGISTER + 4 * ((i) - 1))

.macro sosemanuk_iv_entry
    save ALL_SAVED
; @layer load-store
    movw YL, r24
    movw XL, r24
    advance X, SUBKEYS
    movw ZL, r22
    rcall load_words
    rounds 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3
    collect S(10), S(9), S(8), S(7)
    rounds 4, 5, 6, 7, 0, 1
    collect 0, S(5), 4, S(6)
    rounds 2, 3, 4, 5, 6, 7
; @layer add-key
    rcall add_subkey
    collect S(4), S(3), S(2), S(1)
    restore ALL_SAVED
    ret
.endm
