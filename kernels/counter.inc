; CTR mode on two blocks of 8 bytes. The kernel says where byte j of a block lies
; by defining BYTE(block, j) as a register's number.

; Loads the counter at X and the next one, and leaves the one after that in memory.
.macro load_two_counters
; @layer mode
    adiw XL, 8
    sec
.irp j, 7, 6, 5, 4, 3, 2, 1, 0
    ld   BYTE(0, \j), -X
    mov  BYTE(1, \j), BYTE(0, \j)
    adc  BYTE(1, \j), r1
.endr
    adiw XL, 8
    sec
.irp j, 7, 6, 5, 4, 3, 2, 1, 0
    mov  r0, BYTE(1, \j)
    adc  r0, r1
    st   -X, r0
.endr
.endm

; XORs the two blocks into the 16 bytes at Y.
.macro add_keystream
; @layer mode
.irp block, 0, 1
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    ld   r0, Y
    eor  r0, BYTE(\block, \j)
    st   Y+, r0
.endr
.endr
.endm
