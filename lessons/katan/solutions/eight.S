; Eight steps of KATAN64's fb, the first in bit 7. b0 holds bits 7 to 0 of the register.

    movw r2, b0
    movw r4, b2
    mov  fb, b4
    lsl  r2
    rol  r3
    rol  r4
    rol  r5
    rol  fb
    mov  r6, r3
    lsl  r6
    rol  r4

.rept 2
    lsr  b4
    ror  b3
    ror  b2
    ror  b1
    ror  b0
.endr

    and  r3, b0
    and  r4, b3
    eor  fb, r3
    eor  fb, r4
    eor  fb, b2
