; @title   Six words in registers
; @cipher  salsa20-128
; @device  atmega328p
; @bytes   64
; @context 128
; @counter 32 8 le

; Salsa20/20. A quarter-round needs no register for its sums: the first two are
; made where b and c will be, which are then added from memory, and the last two in
; place of b and c once those are stored. That leaves room for three words of the
; diagonal. Words 0 and 5 never leave, and 10 and 15 take turns, once a round.
;
;   r5:r2, r9:r6  words 0, 5      r13:r10  word 10 or 15      r17:r14  d
;   r21:r18  b      r25:r22  c      r26, r27, r30  0, 32 and a count      Y  z

#include "../renaming.inc"
#include "input.inc"
#include "../resident.inc"

word0      = 2
word5      = 6
turning    = 10
d          = 14
zero       = 26
thirty_two = 27
count      = 30

.macro each_resident action
    \action 0, word0
    \action 5, word5
    \action 10, turning
.endm

; The bytes of b and c have names of their own, which rotations change.
.macro name_bytes name, first
.irp byte, 0, 1, 2, 3
    \name\byte = \first + \byte
.endr
.endm

.macro add_bytes s0, s1, s2, s3, t0, t1, t2, t3
; @layer add
    add  \s0, \t0
    adc  \s1, \t1
    adc  \s2, \t2
    adc  \s3, \t3
.endm

.macro rotate_once s0, s1, s2, s3
; @layer rotate
    lsl  \s0
    rol  \s1
    rol  \s2
    rol  \s3
    adc  \s0, zero
.endm

; Adds word i to the rotated sum in `name`, and stores the result.
.macro take_in name, i
.irp byte, 0, 1, 2, 3
; @layer load-store
    ldd  r0, Y + 4 * \i + \byte
; @layer xor
    eor  \name\byte, r0
; @layer load-store
    std  Y + 4 * \i + \byte, \name\byte
.endr
.endm

; The quarter-round on the register a, and on words j, k and l.
.macro quarter a, j, k, l
; @layer load-store
    load_word d, Y, 4*\l

; b ^= (a + d) <<< 7
    name_bytes b, 18
; @layer add
    copy_word 18, \a
    add_word 18, d
    turn b3, b2, b1, b0
; @layer rotate
    rotate_right b3, b2, b1, b0
    take_in b, \j

; c ^= (b + a) <<< 9
    name_bytes c, 22
; @layer add
    copy_word 22, \a
    add_bytes c0, c1, c2, c3, b0, b1, b2, b3
    turn c3, c2, c1, c0
    rotate_once c0, c1, c2, c3
    take_in c, \k

; d ^= (c + b) <<< 13. Times 32, a byte gives both of its parts at once.
    add_bytes b0, b1, b2, b3, c0, c1, c2, c3
.irp byte, 0, 1, 2, 3
; @layer rotate
    mul  b\byte, thirty_two
; @layer xor
    eor  d + (\byte + 1) % 4, r0
    eor  d + (\byte + 2) % 4, r1
.endr
; @layer load-store
    store_word d, Y, 4*\l

; a ^= (d + c) <<< 18
    add_bytes c0, c1, c2, c3, d, d+1, d+2, d+3
    rotate_once c0, c1, c2, c3
    rotate_once c0, c1, c2, c3
; @layer xor
.irp byte, 0, 1, 2, 3
    eor  \a + (\byte + 2) % 4, c\byte
.endr
.endm

.macro replace old, new
; @layer load-store
    store_word turning, Y, 4*\old
    load_word turning, Y, 4*\new
.endm

.text
; @entry setup
.global salsa20_setup
salsa20_setup:
    salsa20_setup_entry

; @entry iv
.global salsa20_iv
salsa20_iv:
    salsa20_iv_entry

; @entry encrypt
.global salsa20_encrypt
salsa20_encrypt:
    save ALL_SAVED
    enter_block
; @layer loop
    clr  zero
    ldi  thirty_two, 32
    ldi  count, 10
1:
; @round
    quarter word0, 4, 8, 12
    quarter word5, 9, 13, 1
    quarter turning, 14, 2, 6
    replace 10, 15
    quarter turning, 3, 7, 11
; @round
    quarter word0, 1, 2, 3
    quarter word5, 6, 7, 4
    quarter turning, 12, 13, 14
    replace 15, 10
    quarter turning, 11, 8, 9
    dec  count
    breq 2f
    rjmp 1b
2:  leave_block 18
    clr  r1
    step_counter 8, 8
    restore ALL_SAVED
    ret
