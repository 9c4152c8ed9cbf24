; @title   Bitsliced, CBC
; @cipher  prince
; @device  atmega128
; @mode    cbc
; @bytes   128
; @context 192

; Scenario 1 of Bao et al.: the key schedule, and CBC over 128 bytes in both
; directions. Decryption is the same cipher with the round keys in reverse. The
; layers are in bitsliced.inc.
;
;   r17:r2  two blocks, sliced      X  the chain      Y  the data      Z  the next round key

#include "bitsliced.inc"
#include "../chaining.inc"

.text
; @entry setup
.global prince_setup
prince_setup:
    prince_setup_entry

; @entry encrypt
.global prince_cbc_encrypt
prince_cbc_encrypt:
    save ALL_SAVED
    cbc_encrypt forward
; @layer mode
    rjmp finish

; @entry decrypt
.global prince_cbc_decrypt
prince_cbc_decrypt:
    save ALL_SAVED
    cbc_decrypt backward
finish:
    restore ALL_SAVED
    ret

; @layer loop
forward:
    clr  back
    rcall cipher
    subi ZL, 192
    sbc  ZH, r1
    ret

backward:
    ldi  back, 32
    subi ZL, lo8(-176)
    sbci ZH, hi8(-176)
    rcall cipher
    adiw ZL, 16
    ret

cipher:
    rounds ld
    ret

slicing_routines
