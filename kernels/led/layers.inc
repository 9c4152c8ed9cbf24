; LED on two bitsliced blocks, laid out as ../planes.inc says: the key, and MixColumnsSerial.

#include "../convention.inc"
#include "../planes.inc"
#include "../renaming.inc"
#include "constants.inc"

NIBBLE_STRIDE = 8

#define BYTE(block, j) (PLANE(2 - 2 * ((j) & 1) + (block)) + (j) / 2)

; The bits of a register that belong to columns 0 and 1.
COLUMN_0 = 0xc0
COLUMN_1 = 0x30

; p0 to p3 name the planes' first registers.
.macro name_planes
.irp b, 0, 1, 2, 3
    p\b = PLANE(\b)
.endr
.endm

; Within MixColumnsSerial, row21 names bit 1 of row 2.
; Doubling a row in GF(16) is one XOR, and its planes change names.
.macro double a
    eor  row\a\()0, row\a\()3
    turn row\a\()3, row\a\()2, row\a\()1, row\a\()0
.endm

.macro halve a
    turn row\a\()0, row\a\()1, row\a\()2, row\a\()3
    eor  row\a\()0, row\a\()3
.endm

.macro add_row a, other
.irp b, 0, 1, 2, 3
    eor  row\a\b, row\other\b
.endr
.endm

; a = 4a + b + 2c + 2d, as 2(2a + c + d) + b
.macro serial a, b, c, d
    double \a
    add_row \a, \c
    add_row \a, \d
    double \a
    add_row \a, \b
.endm

.macro unserial a, b, c, d
    add_row \a, \b
    halve \a
    add_row \a, \c
    add_row \a, \d
    halve \a
.endm

; Each row is doubled or halved twice, so the planes end two names on.
.macro mix_columns direction
; @layer mix-columns
.irp r, 0, 1, 2, 3
.irp b, 0, 1, 2, 3
    row\r\b = p\b + \r
.endr
.endr
.if \direction > 0
    serial 0, 1, 2, 3
    serial 1, 2, 3, 0
    serial 2, 3, 0, 1
    serial 3, 0, 1, 2
.else
    unserial 3, 0, 1, 2
    unserial 2, 3, 0, 1
    unserial 1, 2, 3, 0
    unserial 0, 1, 2, 3
.endif
    turn p0, p2
    turn p1, p3
.endm

; The context is the two halves of the key, each sliced as two equal blocks.
.macro led_setup_entry
    save ALL_SAVED
; @layer key-update
    movw XL, r24
    movw YL, r22
    ldi  r24, 2
1:
.irp j, 0, 1, 2, 3, 4, 5, 6, 7
    ld   BYTE(0, \j), Y+
    mov  BYTE(1, \j), BYTE(0, \j)
.endr
    rcall slice
    store_planes
    dec  r24
    brne 1b
    restore ALL_SAVED
    ret
.endm
