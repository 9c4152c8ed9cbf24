; PRESENT-80's key register, kept in r11:r2. Its top eight bytes are the round key.

k0 = 2
k1 = 3
k2 = 4
k3 = 5
k4 = 6
k5 = 7
k6 = 8
k7 = 9
k8 = 10
k9 = 11

; The key lies in memory with its highest byte first.
.macro load_key pointer
.irp k, k9, k8, k7, k6, k5, k4, k3, k2, k1, k0
    ld   \k, \pointer+
.endr
.endm

; Left by 61 bits is right by 19: two bytes by moving pairs, then three single bits.
; `spare` is the low register of a free pair.
.macro rotate_key spare
    movw \spare, k0
    movw k0, k2
    movw k2, k4
    movw k4, k6
    movw k6, k8
    movw k8, \spare
    mov  \spare, k0             ; feeds the low bits round to the top
.rept 3
    lsr  \spare
.irp k, k9, k8, k7, k6, k5, k4, k3, k2, k1, k0
    ror  \k
.endr
.endr
.endm
