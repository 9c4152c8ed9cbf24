; What Salsa20 and ChaCha20 share. The context is the 16 input words x, and then
; 16 working words z, each with its lowest byte first.

#include "convention.inc"
#include "arithmetic.inc"

; Stores four letters as word i at Z.
.macro constant_word i, value
.irp byte, 0, 1, 2, 3
    ldi  r18, (\value >> (8 * \byte)) & 0xff
    std  Z + 4 * \i + \byte, r18
.endr
.endm

; Stores the next bytes at X from word i on, and from word j too if that is given.
.macro take_words count, i, j
    .Lbyte = 0
.rept 4 * \count
    ld   r0, X+
    std  Z + 4 * \i + .Lbyte, r0
.ifnb \j
    std  Z + 4 * \j + .Lbyte, r0
.endif
    .Lbyte = .Lbyte + 1
.endr
.endm

.macro clear_word i
.irp byte, 0, 1, 2, 3
    std  Z + 4 * \i + \byte, r1
.endr
.endm

; Points Y to z, and copies x there.
.macro copy_input
; @layer load-store
    movw XL, r24
    movw ZL, r24
    advance Z, 64
    movw YL, ZL
    copy_bytes 64, r18
.endm

; XORs z + x into the data at X, with Y at z. It leaves Z after x.
.macro feed_forward
; @layer feed-forward
    movw ZL, YL
    advance Z, -64
    ldi  r18, 16
1:
.irp addition, add, adc, adc, adc
    ld   r19, Y+
    ld   r0, Z+
    \addition r19, r0
    ld   r0, X
    eor  r0, r19
    st   X+, r0
.endr
    dec  r18
    brne 1b
.endm

; Adds 1 to the counter that starts at word i of x, with Z after x.
.macro step_counter i, bytes
; @layer counter
    sbiw ZL, 64 - 4 * \i
    sec
.rept \bytes
    ld   r0, Z
    adc  r0, r1
    st   Z+, r0
.endr
.endm
