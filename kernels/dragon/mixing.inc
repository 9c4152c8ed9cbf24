; Dragon-128's function F, and its set-up. The context is the register B as a ring
; of 32 words, then M, then the key. In memory a word has its highest byte first.
;
;   a to f  r25:r2, each with its lowest byte first      Z  points into an S-box

#include "../convention.inc"
#include "../arithmetic.inc"
#include "sboxes.inc"

a = 2
b = 6
c = 10
d = 14
e = 18
f = 22

COUNTER = 128
KEY     = 136

; word ^= table[index], a page for each byte. ZH is left on the last page, so the
; next lookup goes through the pages the other way, and need not set it.
.macro look_up word, table, index
    mov  ZL, \index
.rept 4
.if page != \table * 4 + byte
    page = \table * 4 + byte
    ldi  ZH, hi8(sboxes + 256 * page)
.endif
    lpm  r0, Z
    eor  \word + byte, r0
    byte = byte + way
.endr
    way = -way
    byte = byte + way
.endm

; Three words each take three lookups in the table `usual`, and then one in the other.
.macro sbox_row usual, to1, from1, to2, from2, to3, from3
.irp n, 0, 1, 2, 3
.if \n != 0
    look_up \to1, \usual, \from1+\n
.endif
.if \n != 1
    look_up \to2, \usual, \from2+\n
.endif
.if \n != 2
    look_up \to3, \usual, \from3+\n
.endif
.endr
    look_up \to1, (1-\usual), \from1
    look_up \to2, (1-\usual), \from2+1
    look_up \to3, (1-\usual), \from3+2
.endm

.macro function_f
; @layer pre-mix
    xor_word b, a
    xor_word d, c
    xor_word f, e
    add_word c, b
    add_word e, d
    add_word a, f
; @layer sbox
    page = -1
    byte = 0
    way = 1
    sbox_row 0, d, a, f, c, b, e
    sbox_row 1, a, b, c, d, e, f
; @layer post-mix
    add_word d, a
    add_word f, c
    add_word b, e
    xor_word c, b
    xor_word e, d
    xor_word a, f
.endm

; Does `mov` or `eor` to some words from those at Z, or stores them there.
.macro words_at_z operation, words:vararg
.irp word, \words
.irp byte, 3, 2, 1, 0
.ifc \operation, st
    st   Z+, \word + \byte
.else
.ifc \operation, mov
    ld   \word + \byte, Z+
.else
    ld   r0, Z+
    eor  \word + \byte, r0
.endif
.endif
.endr
.endr
.endm

; Points Z to word i of the ring at Y, whose word 0 lies XL bytes in.
.macro find_word i
    mov  ZL, XL
    subi ZL, -4 * \i
    andi ZL, 127
    clr  ZH
    add  ZL, YL
    adc  ZH, YH
.endm

.macro dragon_setup_entry
; @layer load-store
    movw XL, r22
    movw ZL, r24
    advance Z, KEY
    copy_bytes 16, r18
    ret
.endm

; Stores a byte of each half of a block W: those in `first` and `second`, plus two more if given.
.macro place_in block, first, second, plus_first, plus_second
    place_byte 16*\block, \first, \plus_first
    place_byte 16*\block+8, \second, \plus_second
.endm

.macro place_byte offset, byte, plus
    mov  r0, \byte
.ifnb \plus
    eor  r0, \plus
.endif
.if \offset < 64
    std  Y + \offset, r0
.else
    std  Z + \offset - 64, r0
.endif
.endm

; It calls the subroutine `apply_f`, and leaves the ring's word 0 at its start.
.macro dragon_iv_entry
    save ALL_SAVED
; The key's halves are k and l, and the IV's v and w. A prime exchanges them.
; @layer load
    k = 2
    l = 3
    v = 4
    w = 5
    movw YL, r24
    ldi  r18, 8
1:  movw ZL, YL
    advance Z, KEY
    ld   k, Z
    ldd  l, Z+8
    movw ZL, r22
    ld   v, Z+
    ldd  w, Z+7
    movw r22, ZL
    movw ZL, YL
    advance Z, 64
    place_in 0, k, l
    place_in 1, l, k, w, v
    place_in 2, v, w
    place_in 3, k, l, w, v
    place_in 4, l, k
    place_in 5, k, l, v, w
    place_in 6, w, v
    place_in 7, l, k, v, w
    adiw YL, 1
    dec  r18
    brne 1b

; @layer loop
    movw YL, r24
.irp byte, 0, 1, 2, 3
    ldi  e + \byte, (0x00004472 >> (8 * \byte)) & 0xff
    ldi  f + \byte, (0x61676f6e >> (8 * \byte)) & 0xff
.endr
    clr  XL                     ; 16 passes take it once round a byte, and twice round the ring
2:
; @round
; @layer taps
    find_word 0
    words_at_z mov, a, b, c, d
    find_word 24
    words_at_z eor, a, b, c, d
    find_word 28
    words_at_z eor, a, b, c, d
    rcall apply_f
; @layer feedback
    find_word 16
    words_at_z eor, a, b, c, d
    find_word 28
    words_at_z st, a, b, c, d
; @layer loop
    subi XL, 16
    breq 3f
    rjmp 2b
; @layer load-store
3:  movw ZL, YL
    advance Z, COUNTER
    words_at_z st, e, f
.endm
