; Arithmetic on 32-bit words. A word is four registers in a row, named after the
; first, which is even and holds the lowest byte. r1 must be zero.

#include "moves.inc"
#include "words.inc"

; Does one instruction to the lowest bytes of two words, and another to the rest.
.macro bytewise first, rest, a, b
    \first \a, \b
.irp byte, 1, 2, 3
    \rest \a + \byte, \b + \byte
.endr
.endm

.macro add_word a, b
    bytewise add, adc, \a, \b
.endm

.macro xor_word a, b
    bytewise eor, eor, \a, \b
.endm

.macro copy_word a, b
    movw \a, \b
    movw \a + 2, \b + 2
.endm

; `pointer` is Y or Z.
.macro load_word word, pointer, offset
.irp byte, 0, 1, 2, 3
    ldd  \word + \byte, \pointer + (\offset) + \byte
.endr
.endm

.macro store_word word, pointer, offset
.irp byte, 0, 1, 2, 3
    std  \pointer + (\offset) + \byte, \word + \byte
.endr
.endm

; As `bytewise`, with the second word in memory. It uses r0.
.macro from_memory first, rest, word, pointer, offset
    ldd  r0, \pointer + (\offset)
    \first \word, r0
.irp byte, 1, 2, 3
    ldd  r0, \pointer + (\offset) + \byte
    \rest \word + \byte, r0
.endr
.endm

; word <<<= n: to the nearest whole byte by moves, and the rest bit by bit. It uses r0.
.macro rotate_word word, n
    .Lbytes = (\n + 3) / 8
    .Lbits = \n - 8 * .Lbytes
.if .Lbytes % 4 == 1
    move_round \word+3, \word+2, \word+1, \word
.elseif .Lbytes % 4 == 2
    move_round \word, \word+2
    move_round \word+1, \word+3
.elseif .Lbytes % 4 == 3
    move_round \word, \word+1, \word+2, \word+3
.endif
.if .Lbits >= 0
.rept .Lbits
    rotate_left \word+3, \word+2, \word+1, \word
.endr
.else
.rept -.Lbits
    rotate_right \word+3, \word+2, \word+1, \word
.endr
.endif
.endm

; pointer += n, for X, Y or Z and any n.
.macro advance pointer, n
.if \n > 0 && \n < 64
    adiw \pointer\()L, \n
.elseif \n < 0 && \n > -64
    sbiw \pointer\()L, -(\n)
.elseif \n != 0
    subi \pointer\()L, lo8(-(\n))
    sbci \pointer\()H, hi8(-(\n))
.endif
.endm

; Copies n bytes from X to Z, counting in the register `count`.
.macro copy_bytes n, count
    ldi  \count, \n
.Lcopy\@:
    ld   r0, X+
    st   Z+, r0
    dec  \count
    brne .Lcopy\@
.endm
