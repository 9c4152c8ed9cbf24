; PRESENT-80 with the S-box and the permutation merged, after Papagiannopoulos,
; "High-throughput implementations of lightweight ciphers in the AVR ATtiny
; architecture". The permutation sends bit t of a byte's two S-boxes to two
; neighbouring places of output byte 2t or 2t + 1. Table t holds those two bits in
; all four places that they may take, and a mask keeps the right one. The key is
; stepped as the rounds go.
;
;   s7:s0  r25:r18  the state      r11:r2  the key register      Z  a table
;   t3:t0  r15:r12                 X       the caller's block

#include "../convention.inc"
#include "schedule.inc"

.irp n, 0, 1, 2, 3, 4, 5, 6, 7
    s\n = 18 + \n
.endr
.irp n, 0, 1, 2, 3
    t\n = 12 + \n
.endr
count = 16                      /* four times the round's number */
piece = 17

#ifdef TABLES_IN_RAM
#define FETCH ld
.global __do_copy_data
.data
#else
#define FETCH lpm
.section .progmem.data, "a", @progbits
#endif
.balign 256
tables:
.irp t, 0, 1, 2, 3
.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    .Lbit\n = (SBOX(\n) >> \t) & 1
.endr
.irp high, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
.irp low, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    .byte 0xaa * .Lbit\high + 0x55 * .Lbit\low
.endr
.endr
.endr

key_sbox_table

; One byte's share of four output bytes. `place` says which of its half's four bytes it is.
.macro deal byte, key, place, hands:vararg
; @layer add-key
    mov  ZL, \byte
    eor  ZL, \key
; @layer sbox-permute
    table = 0
.irp hand, \hands
    ldi  ZH, hi8(tables + 256 * table)
    FETCH piece, Z
    andi piece, 3 << (2 * \place)
.if \place == 0
    mov  \hand, piece
.else
    or   \hand, piece
.endif
    table = table + 1
.endr
.endm

.text
; @entry encrypt
.global present80_encrypt
present80_encrypt:
    save 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
; @layer load-store
    movw ZL, r24
    load_key Z
    movw XL, r22
.irp s, s7, s6, s5, s4, s3, s2, s1, s0
    ld   \s, X+
.endr
    ldi  count, 4
1:
; @round
.irp n, 0, 1, 2, 3
    deal s0+\n, k2+\n, \n, t0, t1, t2, t3
.endr
.irp n, 0, 1, 2, 3
    deal s4+\n, k6+\n, \n, s1, s3, s0, s2
.endr
; @layer sbox-permute
    mov  s5, s0
    mov  s7, s2
    mov  s0, t0
    mov  s2, t1
    mov  s4, t2
    mov  s6, t3
    update_key count
; @layer loop
    subi count, -4
    brmi 2f
    rjmp 1b
2:
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
; @layer add-key
    eor  s0 + \n, k2 + \n
; @layer load-store
    st   -X, s0 + \n
.endr
    restore 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    ret
