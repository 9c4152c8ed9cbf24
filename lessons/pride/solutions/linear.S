; PRIDE's linear layer. Row 0 is (w0, w0l), and so on. r2 to r17 are free.

; `bst` keeps a bit in the T flag, and `bld` puts it back.
.macro rotate_right byte
    bst  \byte, 0
    lsr  \byte
    bld  \byte, 7
.endm

.macro spread first, second
    mov  r2, \first
    eor  r2, \second
    swap r2
    eor  \first, r2
    eor  \second, r2
.endm

.macro lambda a, b
    mov  r2, \b
    rotate_right r2
    eor  r2, \a
    eor  \b, r2
    lsl  \a
    adc  \a, r1
    eor  \a, r2
.endm

    spread w0, w0l
    w0 = 19
    w0l = 18
    swap w1l
    lambda w1, w1l
    swap w2
    lambda w2, w2l
    spread w3, w3l
