; RECTANGLE's round in few cycles. The rows are the pairs x0 to x3, low byte first,
; and x4 is a free pair. `sixteen` and `thirty_two` hold those numbers, and `zero` 0.
;
; The circuit has no `com`. It wants rows 0, 2 and 3 inverted and leaves all four
; so, and the round keys make up for that.

#include "../gates.inc"
#include "schedule.inc"

; Inverts so many bytes at X.
.macro invert_keys bytes
    ldi  r18, \bytes
1:  ld   r0, X
    com  r0
    st   X+, r0
    dec  r18
    brne 1b
.endm

; Between two rounds row 1 must be inverted. The first key must invert the other
; three instead, and the last all four.
.macro rectangle_setup_entry
    save 10, 11, 12, 13, 14, 15, 16, 17
    rectangle_schedule 1
; @layer key-update
    sbiw XL, 8
    invert_keys 2
    adiw XL, 2
    invert_keys 4
    subi XL, 208
    sbc  XH, r1
    invert_keys 8
    restore 10, 11, 12, 13, 14, 15, 16, 17
    ret
.endm

; From x3 x2 x1 x0 to x4 x3 x2 x0.
.macro sbox
; @layer sbox
    gate mov, x4, x2
    gate eor, x4, x3
    gate and, x3, x1
    gate eor, x3, x0
    gate or,  x0, x1
    gate eor, x1, x2
    gate eor, x2, x3
    gate eor, x0, x4
    gate and, x4, x3
    gate eor, x4, x1
    gate and, x1, x0
    gate eor, x3, x1
.endm

.macro turn_left_once row
    lsl  \row
    rol  \row + 1
    adc  \row, zero
.endm

; to = from <<< 8, times `factor`. A byte's product holds both of its parts.
; With the two bytes named the other way round, there is no rotation by 8.
.macro turn_by_product to, high, low, factor
    mul  \high, \factor
    movw \to, r0
    mul  \low, \factor
    eor  \to + 1, r0
    eor  \to, r1
.endm

; The same, added to what `to` holds.
.macro add_product to, from, factor
    mul  \from + 1, \factor
    eor  \to, r0
    eor  \to + 1, r1
    mul  \from, \factor
    eor  \to + 1, r0
    eor  \to, r1
.endm

.macro fetch_row to
; @layer add-key
    FETCH(\to)
    FETCH(\to + 1)
.endm

.macro add_key
; @layer add-key
.irp byte, x0, x0+1, x1, x1+1, x2, x2+1, x3, x3+1
    FETCH(r0)
    eor  \byte, r0
.endr
.endm

; ShiftRow and the next key. Each row of the key is loaded where the row belongs,
; and the row added to it: so the rows get back to their own registers for nothing.
; The kernel defines FETCH(register) to load the next byte of the keys.
.macro shift_and_add_key
; @layer add-key
    fetch_row x1
    gate eor, x0, x1
; @layer shift-rows
    turn_left_once x2
; @layer add-key
    fetch_row x1
    gate eor, x1, x2
; @layer shift-rows
    fetch_row x2
    add_product x2, x3, sixteen
    fetch_row x3
    add_product x3, x4, thirty_two
.endm

; Gives x0 to x4 the pairs from `first` up.
.macro name_rows first
.irp row, 0, 1, 2, 3, 4
    x\row = \first + 2 * \row
.endr
.endm
; A block's bytes as they lie in memory, and in reverse.
#define BYTES x0+1, x0, x1+1, x1, x2+1, x2, x3+1, x3
#define BYTES_REVERSED x3, x3+1, x2, x2+1, x1, x1+1, x0, x0+1
