; @title   Six words in registers
; @cipher  chacha20
; @device  atmega328p
; @bytes   64
; @context 128
; @counter 48 4 le

; ChaCha20 (RFC 8439). Loading and storing cost as much as the arithmetic, so every
; register holds a word that can. Words 0 and 1 never leave; words 2 and 3 take
; turns, once a round; and the quarter-rounds are ordered so that the last of a
; round leaves its c for the first of the next. Rotations by bytes are renamings.
;
;   r5:r2, r9:r6  words 0, 1      r13:r10  word 2 or 3      r17:r14  c
;   r21:r18  d      r25:r22 and X  b      r30, r31  16, and a count      Y  z

#include "../renaming.inc"
#include "input.inc"
#include "../resident.inc"

word0   = 2
word1   = 6
turning = 10
c       = 14
sixteen = 30
count   = 31

.macro each_resident action
    \action 0, word0
    \action 1, word1
    \action 2, turning
    \action 10, c
.endm

; `mixed` is b or d, whose bytes have names of their own.
.macro add_and_xor sum, added, mixed
; @layer add
    add  \sum, \added\()0
    adc  \sum + 1, \added\()1
    adc  \sum + 2, \added\()2
    adc  \sum + 3, \added\()3
; @layer xor
    eor  \mixed\()0, \sum
    eor  \mixed\()1, \sum + 1
    eor  \mixed\()2, \sum + 2
    eor  \mixed\()3, \sum + 3
.endm

; b <<<= 4. Times 16, a byte gives both of its parts at once. b0 and b2 share a
; pair, which falls free for the second product.
.macro rotate_by_nibble
; @layer rotate
    mul  b0, sixteen
    movw XL, r0
    mul  b2, sixteen
    movw 22, r0
    mul  b1, sixteen
    eor  XH, r0
    eor  r22, r1
    mul  b3, sixteen
    eor  r23, r0
    eor  XL, r1
    b0 = 26
    b1 = 27
    b2 = 22
    b3 = 23
.endm

; The quarter-round on the registers a and c, and on words j and l.
.macro quarter a, j, l
    b0 = 22
    b2 = 23
    b1 = 24
    b3 = 25
; @layer load-store
.irp byte, 0, 1, 2, 3
    d\byte = 18 + \byte
    ldd  b\byte, Y + 4 * \j + \byte
    ldd  d\byte, Y + 4 * \l + \byte
.endr
    add_and_xor \a, b, d
    turn d0, d2
    turn d1, d3
    add_and_xor c, d, b
    rotate_by_nibble
    turn b3, b2, b1, b0
    add_and_xor \a, b, d
    turn d3, d2, d1, d0
    add_and_xor c, d, b
    turn b3, b2, b1, b0
; @layer rotate
    rotate_right b3, b2, b1, b0
; @layer load-store
.irp byte, 0, 1, 2, 3
    std  Y + 4 * \j + \byte, b\byte
    std  Y + 4 * \l + \byte, d\byte
.endr
.endm

.macro replace register, old, new
; @layer load-store
    store_word \register, Y, 4*\old
    load_word \register, Y, 4*\new
.endm

.text
; @entry setup
.global chacha20_setup
chacha20_setup:
    chacha20_setup_entry

; @entry iv
.global chacha20_iv
chacha20_iv:
    chacha20_iv_entry

; @entry encrypt
.global chacha20_encrypt
chacha20_encrypt:
    save ALL_SAVED
    enter_block
; @layer loop
    ldi  sixteen, 16
    ldi  count, 10
1:
; @round
    quarter turning, 6, 14
    replace c, 10, 8
    quarter word0, 4, 12
    replace c, 8, 9
    quarter word1, 5, 13
    replace c, 9, 11
    replace turning, 2, 3
    quarter turning, 7, 15
; @round
    quarter word1, 6, 12
    replace c, 11, 9
    quarter turning, 4, 14
    replace c, 9, 8
    replace turning, 3, 2
    quarter turning, 7, 13
    replace c, 8, 10
    quarter word0, 5, 15
    dec  count
    breq 2f
    rjmp 1b
2:  leave_block 18
    clr  r1
    step_counter 12, 4
    restore ALL_SAVED
    ret
