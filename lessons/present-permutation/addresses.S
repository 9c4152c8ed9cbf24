; Reads 64 slices at Y, and writes them at Z = Y + 64 after the S-boxes and the permutation.

; From x3 x2 x1 x0 to x3 x1 x0 x4.
    x0 = 18
    x1 = 19
    x2 = 20
    x3 = 21
    x4 = 22
.macro sbox
    eor  x1, x2
    mov  x4, x1
    or   x1, x3
    eor  x1, x2
    com  x4
    or   x2, x4
    eor  x2, x0
    eor  x3, x2
    eor  x4, x3
    eor  x3, x1
    and  x0, x3
    eor  x0, x1
    eor  x3, x0
    or   x1, x4
    eor  x1, x2
.endm

; Z = Y + 64
    movw ZL, YL
    subi ZL, lo8(-64)
    sbci ZH, hi8(-64)

.irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
.irp t, 0, 1, 2, 3
    ldd  x\t, Y + 4 * \j + \t
.endr
    sbox
    push x4
    push x0
    push x1
    push x3
.endr

.irp j, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
.irp t, 3, 2, 1, 0
    pop  r0
    std  Z + 16 * \t + \j, r0
.endr
.endr
