; Eight blocks of eight bytes, to 64 slices and back.

#include "../slicing.inc"

; Slices the blocks at Y into Z, or the reverse. Each column of eight bytes is
; an 8x8 matrix of bits, transposed by exchanging squares of side 4, 2 and 1.
.macro transpose_routine
; @layer caller
    scratch = 26
transpose:
    ldi  r27, 8
1:
.irp row, 0, 1, 2, 3, 4, 5, 6, 7
    ldd  18 + \row, Y + 8 * \row
.endr
.irp a, 18, 19, 20, 21
    exchange_across \a, \a+4, 4, 0x0f
.endr
.irp a, 18, 19, 22, 23
    exchange_across \a, \a+2, 2, 0x33
.endr
.irp a, 18, 20, 22, 24
    exchange_across \a, \a+1, 1, 0x55
.endr
.irp row, 0, 1, 2, 3, 4, 5, 6, 7
    std  Z + 8 * \row, 18 + \row
.endr
    adiw YL, 1
    adiw ZL, 1
    dec  r27
    breq 2f
    rjmp 1b
2:  sbiw YL, 8
    sbiw ZL, 8
    ret
.endm
