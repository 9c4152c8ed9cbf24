; @title    Bitsliced, CTR
; @cipher   led-128
; @device   atmega128
; @mode     ctr
; @bytes    16
; @context  32
; @schedule flash

; Scenario 2 of Bao et al.: CTR over 16 bytes, with the key in flash.
; The layers are in bitsliced.inc and layers.inc.
;
;   r17:r2  both counters, sliced      Y  the data      Z  the next half of the key

#include "bitsliced.inc"
#include "../counter.inc"

.text
; @entry encrypt
.global led128_ctr
led128_ctr:
    save ALL_SAVED
; @layer mode
    movw ZL, r24
    movw YL, r22
    movw XL, r20
    load_two_counters
    rounds 1, lpm
    add_keystream
    restore ALL_SAVED
    ret

slicing_routines

; @entry setup
.global led128_setup
led128_setup:
    led_setup_entry
