; One step of PRESENT-80's key register, for kernels that have Z to spare.

#include "key.inc"

; The S-box, for tables that the assembler works out: each word holds eight of its nibbles.
#define SBOX(x) ((((1 - (x) / 8) * 0xda09b65c + (x) / 8 * 0x21748fe3) >> (4 * ((x) % 8))) & 15)

; For each top nibble x of the key, what turns it into S(x).
.macro key_sbox_table
.pushsection .progmem.key_sbox, "a", @progbits
.balign 16
key_sbox:
.rept 16
    .byte (SBOX(. - key_sbox) ^ (. - key_sbox)) << 4
.endr
.popsection
.endm

; Z = the table's entry for the high nibble of ZL
.macro find_in_key_sbox
    swap ZL
    andi ZL, 0x0f
    subi ZL, lo8(-(key_sbox))
    ldi  ZH, hi8(key_sbox)
.endm

.macro substitute_key
    mov  ZL, k9
    find_in_key_sbox
    lpm  ZL, Z
    eor  k9, ZL
.endm

; `count` is four times the round's number. It belongs on bits 19-15, and before
; the rotation those are bits 6-2 of k4.
.macro update_key count
; @layer key-update
    eor  k4, \count
    rotate_key 30
    substitute_key
.endm
