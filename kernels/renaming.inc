; A register's name is an assembler symbol, so moving a value can be a matter of
; giving its register another name. That costs no instruction.

; Each name takes the register of the next, and the last that of the first.
.macro turn first, others:vararg
    .Lturned = \first
    pass_on \first, \others, .Lturned
.endm

.macro pass_on first, second, others:vararg
    \first = \second
.ifnb \others
    pass_on \second, \others
.endif
.endm
