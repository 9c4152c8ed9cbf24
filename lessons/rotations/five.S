; x <<<= 5, with x0 to x3 in r18 to r21

.macro rotate_once b0, b1, b2, b3
    lsl  \b0
    rol  \b1
    rol  \b2
    rol  \b3
    adc  \b0, r1
.endm

.rept 5
    rotate_once x0, x1, x2, x3
.endr
