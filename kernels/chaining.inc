; CBC mode over 128 bytes, for a cipher that works on two blocks of 8 bytes at once.
; The kernel says where byte j of a block lies by defining BYTE(block, j) as a
; register's number. `cipher` is a subroutine that keeps r0, X and Y, and Z at the keys.

.macro start_chain passes
; @layer mode
    movw ZL, r24
    movw YL, r22
    movw XL, r20
    ldi  r18, \passes
    mov  r0, r18
.endm

; Each block waits for the one before, so the second lane idles.
.macro cbc_encrypt cipher
    start_chain 16
; @layer mode
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    ld   BYTE(0, \j), X+
.endr
1:
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    ldd  r18, Y + \j
    eor  BYTE(0, \j), r18
.endr
    rcall \cipher
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    st   Y+, BYTE(0, \j)
.endr
    dec  r0
    brne 1b
.irp j, 7, 6, 5, 4, 3, 2, 1, 0
    st   -X, BYTE(0, \j)
.endr
.endm

.macro cbc_decrypt cipher
    start_chain 8
; @layer mode
1:
.irp block, 0, 1
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    ldd  BYTE(\block, \j), Y + 8 * \block + \j
.endr
.endr
    rcall \cipher
.irp block, 0, 1
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    ld   r18, X
    eor  r18, BYTE(\block, \j)
    ld   r19, Y
    st   X+, r19
    st   Y+, r18
.endr
    sbiw XL, 8
.endr
    dec  r0
    breq 2f
    rjmp 1b
2:
.endm
