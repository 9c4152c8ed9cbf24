; An AES round on a state in registers, s0 to s15, with one more called `spare`.
; No byte is ever moved: the registers change names. X points to the next round
; key, ZH to the S-box, and `modulus` holds 0x1b.

#include "../renaming.inc"

; The key is loaded straight into ZL, where the S-box wants its input.
.macro add_key_and_substitute
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
; @layer add-key
    ld   ZL, X+
    eor  ZL, s\i
; @layer sbox
    lpm  s\i, Z
.endr
.endm

.macro shift_rows
    turn s1, s5, s9, s13
    turn s2, s10
    turn s6, s14
    turn s15, s11, s7, s3
.endm

; byte = 2 byte in GF(2^8). Both ways take three cycles.
.macro double byte
    lsl  \byte
    brcc .+2
    eor  \byte, modulus
.endm

; With e = a + c, f = b + d, u = a + b and the sum t = e + f, the column becomes
;   A = a + t + 2u      B = A + u + 2e      C = A + e + 2t      D = B + f + 2t
; which takes three doublings and one copy.
.macro mix_column a, b, c, d
; @layer mix-columns
    eor  \c, \a                 ; e
    eor  \d, \b                 ; f
    eor  \b, \a                 ; u
    mov  spare, \c
    eor  spare, \d              ; t
    eor  \a, spare
    double spare
    eor  \d, spare              ; f + 2t
    eor  spare, \c              ; e + 2t
    double \c
    eor  \c, \b                 ; u + 2e
    double \b
    eor  \a, \b                 ; A
    eor  \c, \a                 ; B
    eor  spare, \a              ; C
    eor  \d, \c                 ; D
    turn \b, \c, spare
.endm

.macro mix_columns
    mix_column s0, s1, s2, s3
    mix_column s4, s5, s6, s7
    mix_column s8, s9, s10, s11
    mix_column s12, s13, s14, s15
.endm

; Puts the state in r25:r10, with r0 to spare.
.macro name_state
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    s\i = 10 + \i
.endr
    spare = 0
.endm

; All of an encryption but its last key addition.
.macro ten_rounds
.irp round, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
; @round
    add_key_and_substitute
    shift_rows
.if \round < 10
    mix_columns
.endif
.endr
.endm
