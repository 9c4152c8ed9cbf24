; @title   Bitsliced, CBC
; @cipher  led-128
; @device  atmega128
; @mode    cbc
; @bytes   128
; @context 32

; Scenario 1 of Bao et al.: slicing the key, and CBC over 128 bytes in both
; directions. The layers are in bitsliced.inc and layers.inc.
;
;   r17:r2  two blocks, sliced      X  the chain      Y  the data      Z  the next half of the key

#include "bitsliced.inc"
#include "../chaining.inc"

.text
; @entry setup
.global led128_setup
led128_setup:
    led_setup_entry

; @entry encrypt
.global led128_cbc_encrypt
led128_cbc_encrypt:
    save ALL_SAVED
    cbc_encrypt forward
; @layer mode
    rjmp finish

; @entry decrypt
.global led128_cbc_decrypt
led128_cbc_decrypt:
    save ALL_SAVED
    cbc_decrypt backward
finish:
    restore ALL_SAVED
    ret

; @layer loop
forward:
    rounds 1, ld
    sbiw ZL, 16
    ret

backward:
    rounds -1, ld
    sbiw ZL, 16
    ret

slicing_routines
