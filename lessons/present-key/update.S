; Rotates k9..k0 right by 19 bits. k0 is the lowest byte.

.rept 19
    mov  r0, k0
    lsr  r0
.irp k, k9, k8, k7, k6, k5, k4, k3, k2, k1, k0
    ror  \k
.endr
.endr
