; ChaCha20's input words: four constants, the key, the block counter and the nonce.

#include "../blocks.inc"

.macro chacha20_setup_entry
; @layer load-store
    movw ZL, r24
    movw XL, r22
    constant_word 0, 0x61707865 ; "expand 32-byte k"
    constant_word 1, 0x3320646e
    constant_word 2, 0x79622d32
    constant_word 3, 0x6b206574
    take_words 8, 4
    ret
.endm

.macro chacha20_iv_entry
; @layer load-store
    movw ZL, r24
    movw XL, r22
    clear_word 12
    take_words 3, 13
    ret
.endm
