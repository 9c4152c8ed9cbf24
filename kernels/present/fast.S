; @title   Tables that also permute
; @cipher  present-80
; @device  atmega328p
; @context 256

; PRESENT-80 with round keys in RAM. Write a state bit's number as six bits, i5 to
; i0: three choose its register, and three its place there. The permutation turns
; the number right by two. A byte's table can do the S-boxes and rearrange the
; three bits of the place for nothing, so all that is left to do is to trade bits
; of the place for bits of the register. Two rounds need three such trades:
;
;                   register    place
;   an odd round    i5 i4 i3    i2 i1 i0     S-boxes on i1 i0, then i1 for i3
;   an even round   i5 i4 i1    i3 i0 i2     S-boxes on i3 i2, then i3 i2 for i5 i4
;   and so          i3 i2 i1    i0 i5 i4     which is the number turned by four
;
; A trade of bits that already lie in the same places needs no shift. So the even
; tables twist each byte: they XOR the place with i5 i4. The odd tables take the
; twist that is left, and setup lays each key out as its round needs it.
;
;   s7:s0  r25:r18    X  the next round key    Y  the caller's block    Z  a table

#include "../convention.inc"
#include "../slicing.inc"
#include "schedule.inc"

s0      = 18
scratch = 30

; Where bit i of the state lies, as 8 * register + place.
#define ODD(i)   ((i) ^ ((i) >> 4))
#define EVEN(i)  ((((i) & 12) << 2) | (((i) & 32) >> 2) | (((i) & 2) << 1) | (((i) & 16) >> 3) | ((i) & 1))

; Moves bit t of a nibble to place t ^ twist, or to place 2t.
#define PLACED(x, t, place) ((((x) >> (t)) & 1) << (place))
#define TWIST(x, twist) (PLACED(x, 0, twist) | PLACED(x, 1, 1 ^ twist) | PLACED(x, 2, 2 ^ twist) | PLACED(x, 3, 3 ^ twist))
#define SPREAD(x) (PLACED(x, 0, 0) | PLACED(x, 1, 2) | PLACED(x, 2, 4) | PLACED(x, 3, 6))

.section .progmem.data, "a", @progbits
.balign 256
odd_tables:
.irp twist, 0, 1, 2, 3
.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    .Lin = TWIST(\n, \twist)
    .Lout = SBOX(.Lin)
    .Lodd\n = SPREAD(.Lout)
.endr
.irp high, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
.irp low, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    .byte (.Lodd\high << 1) | .Lodd\low
.endr
.endr
.endr

; From the top, a byte holds the high halves a and b of two nibbles, then their low halves c and d.
even_tables:
.irp twist, 0, 1, 2, 3
.irp high, 0, 1, 2, 3
.irp low, 0, 1, 2, 3
    .Lout = SBOX(4 * \high + \low)
    .Leven\high\low = TWIST(.Lout, \twist)
.endr
.endr
.irp a, 0, 1, 2, 3
.irp b, 0, 1, 2, 3
.irp c, 0, 1, 2, 3
.irp d, 0, 1, 2, 3
    .byte (.Leven\a\c << 4) | .Leven\b\d
.endr
.endr
.endr
.endr
.endr

key_sbox_table

; The key is loaded straight into ZL, where the table wants its input.
; Each pair of registers has its own table, unless `step` is 0.
.macro add_key_and_substitute tables, step
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
; @layer add-key
    ld   ZL, X+
    eor  ZL, s0 + \n
; @layer sbox
.if \n == 0 || (\step && \n % 2 == 0)
    ldi  ZH, hi8(\tables + 128 * \n)
.endif
    lpm  s0 + \n, Z
.endr
.endm

.macro two_rounds twisted
; @round
    add_key_and_substitute odd_tables, \twisted
; @layer permute
.irp n, 0, 2, 4, 6
    exchange_across s0+\n, s0+\n+1, 4, 0x0f
.endr
; @round
    add_key_and_substitute even_tables, 1
    exchange_pairs s0, s0+4, 0xcc
    exchange_pairs s0+2, s0+6, 0xcc
    exchange_pairs s0, s0+2, 0xaa
    exchange_pairs s0+4, s0+6, 0xaa
.endm

; Stores the round key at X, laid out for an `odd` or an `even` round.
.macro store_key layout
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
.irp bit, 0, 1, 2, 3, 4, 5, 6, 7
.ifc \layout, odd
    place = ODD(8 * \n + \bit)
.else
    place = EVEN(8 * \n + \bit)
.endif
    bst  k2 + \n, \bit
    bld  s0 + place / 8, place % 8
.endr
.endr
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
    st   X+, s0 + \n
.endr
.endm

.text
; @entry setup
.global present80_setup
present80_setup:
    save 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16
; @layer key-update
    movw XL, r22
    load_key X
    movw XL, r24
    clr  r16
    rcall store_plain
1:  rcall next_key
    store_key even
    rcall next_key
    store_key odd
    cpi  r16, 4 * 30
    breq 2f
    rjmp 1b
2:  rcall next_key
    rcall store_plain
    restore 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16
    ret

next_key:
; @round
    subi r16, -4
    update_key r16
    ret

store_plain:
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
    st   X+, k2 + \n
.endr
    ret

; @entry encrypt
.global present80_encrypt
present80_encrypt:
    save 28, 29
; @layer load-store
    movw XL, r24
    movw YL, r22
.irp n, 7, 6, 5, 4, 3, 2, 1, 0
    ld   s0 + \n, Y+
.endr
    two_rounds 0
.rept 14
    two_rounds 1
.endr

; No table follows the last round, so it trades i1 i0 for i4 i3 and leaves no twist.
; @round
    add_key_and_substitute odd_tables, 1
; @layer permute
.irp n, 0, 1, 4, 5
    exchange_across s0+\n, s0+\n+2, 4, 0x0f
.endr
.irp n, 0, 2, 4, 6
    exchange_across s0+\n, s0+\n+1, 2, 0x33
.endr
.irp n, 0, 4, 1, 5, 2, 6, 3, 7
; @layer add-key
    ld   r0, X+
    eor  r0, s0 + \n
; @layer load-store
    st   -Y, r0
.endr
    restore 28, 29
    ret
