; LED's round constant: six bits that start at 0. Before each round they move up,
; and the new bit 0 is 1 if the old bits 5 and 4 are equal.

; For an assembler symbol.
.macro next_constant rc
    \rc = ((\rc << 1) & 0x3f) | (((\rc >> 5) ^ (\rc >> 4) ^ 1) & 1)
.endm

; For a register from r16 up, whose top two bits mean nothing. `spare` is free.
.macro step_constant rc, spare
    lsl  \rc
    mov  \spare, \rc
    lsl  \spare
    eor  \spare, \rc
    sbrs \spare, 6
    inc  \rc
.endm

; After the last round it is this, and it can be stepped back.
LAST_CONSTANT = 0x04

.macro step_constant_back rc, spare
    mov  \spare, \rc
    sbrc \spare, 5
    com  \spare
    lsr  \rc
    andi \rc, 0x1f
    sbrs \spare, 0
    ori  \rc, 0x20
.endm
