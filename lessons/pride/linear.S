; PRIDE's linear layer. Row 0 is (w0, w0l), and so on. r2 to r17 are free.

; `bst` keeps a bit in the T flag, and `bld` puts it back.
.macro rotate_right byte
    bst  \byte, 0
    lsr  \byte
    bld  \byte, 7
.endm

; result = own ^ swap(first ^ second)
.macro spread result, own, first, second
    mov  \result, \first
    eor  \result, \second
    swap \result
    eor  \result, \own
.endm

.macro lambda a, b
    mov  r2, \b
    rotate_right r2
    eor  r2, \a
    mov  r3, r2
    mov  r4, \a
    lsl  r4
    adc  r4, r1
    eor  r2, r4
    eor  r3, \b
    movw \a, r2
.endm

    spread r2, w0l, w0, w0l
    spread r3, w0, w0, w0l
    movw w0, r2
    swap w1l
    lambda w1, w1l
    swap w2
    lambda w2, w2l
    spread r2, w3, w3, w3l
    spread r3, w3l, w3, w3l
    movw w3, r2
