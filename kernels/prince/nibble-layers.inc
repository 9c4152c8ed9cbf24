; PRINCE's layers on registers that each hold two nibbles of the state, from two
; blocks or from one. One lookup in a page of flash does both S-boxes.
; `scratch` and `spare` name free registers from r16 up.

.macro byte_table entries:vararg
.irp high, \entries
.irp low, \entries
    .byte 16 * \high + \low
.endr
.endr
.endm

.pushsection .progmem.data, "a", @progbits
.balign 256
sbox:
    byte_table 0xb, 0xf, 0x3, 0x2, 0xa, 0xc, 0x9, 0x1, 0x6, 0x7, 0x8, 0x0, 0xe, 0x5, 0xd, 0x4
inverse_sbox:
    byte_table 0xb, 0x7, 0x3, 0x2, 0xf, 0xd, 0x8, 0x9, 0xa, 0x6, 0x4, 0x0, 0x5, 0xe, 0xc, 0x1
.popsection

; M' on a group (a, b, c, d). Its nibble r becomes the sum T of all four, plus one
; bit of each: of nibble c, the bit e(r + c), where e(k) = 8 >> ((k + offset) % 4).
; With p = a ^ c and q = b ^ d, exchange the odd e of a and b, and of p and q. Then
;   A = T ^ a ^ (p & (e2 | e3))     C = A ^ p
;   B = T ^ b ^ (q & (e0 | e3))     D = B ^ q
; `high` and `low` are the offsets of the groups in the two halves of the registers.
.macro mix_group a, b, c, d, high, low
; @layer mix-columns
.irp k, 0, 1, 2, 3
    e\k = (0x80 >> ((\k + \high) % 4)) | (8 >> ((\k + \low) % 4))
.endr
    eor  \c, \a
    eor  \d, \b
    mov  spare, \c
    eor  spare, \d
    mov  scratch, \a
    eor  scratch, \b
    andi scratch, e1 | e3
    eor  scratch, spare
    eor  \a, scratch
    eor  \b, scratch
    andi spare, e1 | e3
    eor  \c, spare
    eor  \d, spare
    mov  scratch, \c
    andi scratch, e2 | e3
    eor  \a, scratch
    mov  scratch, \d
    andi scratch, e0 | e3
    eor  \b, scratch
    eor  \c, \a
    eor  \d, \b
.endm
