; @title    Bitsliced, CTR
; @cipher   prince
; @device   atmega128
; @mode     ctr
; @bytes    16
; @context  192
; @schedule flash

; Scenario 2 of Bao et al.: CTR over 16 bytes, with the round keys in flash.
; The layers are in bitsliced.inc.
;
;   r17:r2  both counters, sliced      Y  the data      Z  the next round key

#include "bitsliced.inc"
#include "../counter.inc"

.text
; @entry encrypt
.global prince_ctr
prince_ctr:
    save ALL_SAVED
; @layer mode
    movw ZL, r24
    movw YL, r22
    movw XL, r20
    load_two_counters
    rounds lpm
    add_keystream
    restore ALL_SAVED
    ret

slicing_routines

; @entry setup
.global prince_setup
prince_setup:
    prince_setup_entry
