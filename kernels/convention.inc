; avr-gcc's calling convention: a routine gives r2-r17, r28 and r29 back as it found them.

; Pushes the registers with these numbers.
.macro save registers:vararg
.irp register, \registers
    push \register
.endr
.endm

; Pops them. Name them in the order of `save`.
.macro restore first, others:vararg
.ifnb \others
    restore \others
.endif
    pop  \first
.endm

; For a routine that needs them all.
#define ALL_SAVED 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
