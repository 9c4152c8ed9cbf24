; Each register takes the value of the next, and the last that of the first, by way of r0.
.macro move_round first, others:vararg
    mov  r0, \first
    move_on \first, \others, r0
.endm

.macro move_on first, second, others:vararg
    mov  \first, \second
.ifnb \others
    move_on \second, \others
.endif
.endm
