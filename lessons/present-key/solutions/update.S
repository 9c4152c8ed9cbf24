; Rotates k9..k0 right by 19 bits. k0 is the lowest byte.

.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    k\i = 18 + (\i + 2) % 10
.endr
    mov  r0, k0
.rept 3
    lsr  r0
.irp k, k9, k8, k7, k6, k5, k4, k3, k2, k1, k0
    ror  \k
.endr
.endr
