; @title   Padded tables, no index
; @cipher  hc128
; @device  atmega1281
; @bytes   64
; @context 4246

; HC-128 (Wu, LNCS 4986). A step reads entries from 12 before its own to 1 after,
; so one pointer reaches them all, if the table does not wrap. Each table has 16
; words of padding before it, which take a copy of its end as its turn begins, and
; a word after it, which takes a copy of its start. The context is
;
;   padding, P, padding, Q, 4 bytes of padding, the key, the step's number
;
;   own, next, t, u  r17:r2      r19:r18  the other table      r20, r21  0 and 4
;   X  the data      Y  the entry 12 back      Z  an entry of the other table

#include "../convention.inc"
#include "../arithmetic.inc"
#include "../renaming.inc"

own   = 2
next  = 6
t     = 10
u     = 14
other = 18
zero  = 20
four  = 21
count = 22
context = 24

P    = 64
Q    = P + 2048 + 64
KEY  = Q + 2048 + 4
STEP = KEY + 16
; The entry n back, from Y.
#define BACK(n) (48 - 4 * (n))

.macro point pointer, offset
    movw \pointer\()L, context
    advance \pointer, \offset
.endm

; Loads a word rotated left by whole bytes, which costs nothing.
.macro load_turned word, offset, bytes
.irp byte, 0, 1, 2, 3
    ldd  \word + (\byte + \bytes) % 4, Y + \offset + \byte
.endr
.endm

; Rotates a word left by n bits, or right by -n.
.macro nudge word, n
.if \n > 0
.rept \n
    lsl  \word
    rol  \word + 1
    rol  \word + 2
    rol  \word + 3
    adc  \word, zero
.endr
.elseif \n == -1
    rotate_right \word+3, \word+2, \word+1, \word
.else
    mov  r0, \word              ; feeds the low bits round to the top
.rept -\n
    lsr  r0
    ror  \word + 3
    ror  \word + 2
    ror  \word + 1
    ror  \word
.endr
.endif
.endm

; a ^= b <<< 8 * bytes
.macro xor_turned a, b, bytes
.irp byte, 0, 1, 2, 3
    eor  \a + (\byte + \bytes) % 4, \b + \byte
.endr
.endm

; Points Z to the entry of the other table that a byte of the entry 12 back chooses.
.macro choose byte, half
    ldd  ZL, Y + BACK(12) + \byte
    mul  ZL, four
    movw ZL, r0
    add  ZL, other
    adc  ZH, other + 1
.if \half
    subi ZH, -4
.endif
.endm

; One step, with this entry in `own`. `way` is 1 for Q, whose rotations go left, and
; -1 for P. The next entry is read for g, and kept for the next step.
.macro step way, mixing
; @round
; @layer update
    load_word next, Y, BACK(-1)
    copy_word u, next
    nudge u, -\way              ; 23 is 24 less 1
    load_turned t, BACK(3), (\way & 3)
    nudge t, 2*\way             ; 10 is 8 and 2
    xor_turned t, u, (-\way & 3)
    add_word own, t
    load_turned t, BACK(10), (\way & 3)
    add_word own, t
.if !\mixing
    store_word own, Y, BACK(0)
.endif
; @layer filter
    choose 0, 0
    load_word t, Z, 0
    choose 2, 1
    from_memory add, adc, t, Z, 0
.if \mixing
; @layer mix
    xor_word own, t
    store_word own, Y, BACK(0)
.else
; @layer output-word
    xor_word t, own
.irp byte, 0, 1, 2, 3
    ld   r0, X
    eor  r0, t + \byte
    st   X+, r0
.endr
.endif
; @layer loop
    adiw YL, 4
    turn own, next
.endm

; So many pairs of steps as `count` says. After two, the names are back on their registers.
.macro steps way, mixing
; @layer loop
    load_word own, Y, BACK(0)
.Lpair\@:
    step \way, \mixing
    step \way, \mixing
    dec  count
    breq .Ldone\@
    rjmp .Lpair\@
.Ldone\@:
.endm

; Begins a table's turn: its padding takes the 16 words that end at `end`.
.macro pad table, end
; @layer padding
    point X, \end-64
    point Z, \table-64
    rcall copy_padding
.endm

; The table's first entry is copied to the word after its last, with Y so many steps from the end.
.macro wrap steps_left
    movw ZL, YL
    advance Z, BACK(0)+4*\steps_left-2048
    load_word t, Z, 0
    advance Z, 2048
    store_word t, Z, 0
.endm

.macro mix_table table, opposite, way
; @layer loop
    pad \table, \table+2048
    point Z, \opposite
    movw other, ZL
    point Y, \table-BACK(0)
    ldi  count, 255
    rcall 1f
    wrap 2
    ldi  count, 1
    rcall 1f
    rjmp 2f
1:  steps \way, 1
    ret
2:
.endm

.macro start
    save ALL_SAVED
; @layer loop
    clr  zero
    ldi  four, 4
.endm

.text
; @entry setup
.global hc128_setup
hc128_setup:
; @layer load-store
    movw XL, r22
    point Z, KEY
    copy_bytes 16, count
    ret

; W(0) to W(255) are made in Q's place, and then dropped.
; @entry iv
.global hc128_iv
hc128_iv:
    start
; @layer load-store
    point Z, KEY
    movw other, ZL
    point Z, Q
.irp source, other, other, r22, r22
    movw XL, \source
    copy_bytes 16, r28
.endr
; @layer expand
    ldi  other, 16              ; here it counts the words
    clr  other + 1
    point Y, Q
    ldi  count, hi8(256)
    rcall expand
    pad P, Q+1024
    point Y, P-64
    ldi  count, hi8(768)
    rcall expand
    pad Q, P+2048
    point Y, Q-64
    ldi  count, hi8(1280)
    rcall expand
    mix_table P, Q, -1
    mix_table Q, P, 1
; @layer load-store
    point Z, STEP
    st   Z+, zero
    st   Z, zero
    clr  r1
    restore ALL_SAVED
    ret

; @layer caller
copy_padding:
    copy_bytes 64, r23
    ret

; Makes words until their number is 256 times `count`, with Y at the word 16 back.
; Each function rotates one copy of its word step by step, and takes each term as it passes.
; @layer expand
expand:
    load_word t, Y, 4*1         ; f1: >>> 7, >>> 18, >> 3
    copy_word u, t
    nudge u, 1
    nudge t, -2
    xor_turned u, t, 3
    lsr  t + 3
    ror  t + 2
    ror  t + 1
    ror  t
    ldi  ZL, 0x1f
    and  t + 3, ZL
    xor_turned t, u, 3
    from_memory add, adc, t, Y, 0
    from_memory add, adc, t, Y, 4*9

    load_word u, Y, 4*14        ; f2: >>> 17, >> 10, >>> 19
    nudge u, -1
    copy_word own, u
    nudge u, -1
    eor  own + 2, u + 1
    eor  own + 3, u + 2
    mov  ZL, u + 3
    andi ZL, 0x3f
    eor  own, ZL
    nudge u, -1
    xor_word own, u
    add  t, own + 2
    adc  t + 1, own + 3
    adc  t + 2, own
    adc  t + 3, own + 1

    add  t, other
    adc  t + 1, other + 1
    adc  t + 2, zero
    adc  t + 3, zero
    adiw YL, 4
    store_word t, Y, 60
    subi other, lo8(-1)
    sbci other + 1, hi8(-1)
    cpse other + 1, count
    rjmp expand
    ret

.macro run_table table, opposite, way
; @layer loop
    advance Y, \table-BACK(0)
    point Z, \opposite
    movw other, ZL
    sbrs r23, 0
    rjmp 1f
    wrap 16
1:  ldi  count, 8
    steps \way, 0
.endm

; The step's number is kept in bytes: four for each step.
; @entry encrypt
.global hc128_encrypt
hc128_encrypt:
    start
; @layer loop
    point Z, STEP
    ld   YL, Z
    ldd  YH, Z+1
    movw other, YL
    subi other, lo8(-64)
    sbci other + 1, hi8(-64)
    st   Z, other
    std  Z+1, other + 1
    movw next, r22
    bst  YH, 3                  ; it is Q's turn
    andi YH, 7
    sbiw YL, 0
    brne 3f
    brts 2f
    pad P, P+2048
    rjmp 3f
2:  pad Q, Q+2048
3:  movw XL, next
    andi other + 1, 7           ; r23 is 1 if the table ends with this call
    or   other, other + 1
    ldi  r23, 1
    breq 4f
    clr  r23
4:  add  YL, context
    adc  YH, context + 1
    brtc 5f
    rjmp 6f
5:  run_table P, Q, -1
    rjmp 7f
6:  run_table Q, P, 1
7:  clr  r1
    restore ALL_SAVED
    ret
