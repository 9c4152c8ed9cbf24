; The start and the end of a fast block of Salsa20 or ChaCha20, in which some words
; of z stay in registers. The macro `each_resident` runs another with each such
; word's number and its register. It needs blocks.inc.

.macro find_resident i, register
.if \i == word
    found = \register
.endif
.endm

; Points Y to z, and copies x there or into the registers. The caller's data pointer goes on the stack.
.macro enter_block
; @layer load-store
    push r22
    push r23
    movw XL, r24
    movw YL, r24
    advance Y, 64
    word = 0
.rept 16
    found = 0
    each_resident find_resident
.irp byte, 0, 1, 2, 3
.if found
    ld   found + \byte, X+
.else
    ld   r0, X+
    std  Y + 4 * word + \byte, r0
.endif
.endr
    word = word + 1
.endr
.endm

; XORs z + x into the data. `spare` is a register that holds no word. It leaves Z after x.
.macro leave_block spare
; @layer feed-forward
    pop  XH
    pop  XL
    movw ZL, YL
    advance Z, -64
    word = 0
.rept 16
    found = 0
    each_resident find_resident
.irp byte, 0, 1, 2, 3
.if found
    sum = found + \byte
.else
    sum = \spare
    ldd  sum, Y + 4 * word + \byte
.endif
    ld   r0, Z+
.if \byte == 0
    add  sum, r0
.else
    adc  sum, r0
.endif
    ld   r0, X
    eor  r0, sum
    st   X+, r0
.endr
    word = word + 1
.endr
.endm
