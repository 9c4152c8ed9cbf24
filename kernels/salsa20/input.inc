; Salsa20's input words, for a 16-byte key: constants on the diagonal, the key
; twice, the nonce in words 6 and 7, and the block counter in 8 and 9.

#include "../blocks.inc"

.macro salsa20_setup_entry
; @layer load-store
    movw ZL, r24
    movw XL, r22
    constant_word 0, 0x61707865 ; "expand 16-byte k"
    constant_word 5, 0x3120646e
    constant_word 10, 0x79622d36
    constant_word 15, 0x6b206574
    take_words 4, 1, 11
    ret
.endm

.macro salsa20_iv_entry
; @layer load-store
    movw ZL, r24
    movw XL, r22
    take_words 2, 6
    clear_word 8
    clear_word 9
    ret
.endm
