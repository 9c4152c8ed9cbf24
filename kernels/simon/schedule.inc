; Simon-64/128's key schedule: 44 round keys of 4 bytes, each with its lowest byte first.

#include "../words.inc"

; k(i+4) = ~k(i) ^ 3 ^ z(i) ^ t ^ (t >>> 1), where t = (k(i+3) >>> 3) ^ k(i+1).
; It leaves Z at k(40).
;
;   r21:r18  the newest key, then t      r26:r22  the 40 bits of z3 that are needed
;   Z        k(i)                        r1       keys to go, which ends at zero
.macro simon_schedule
; @layer key-update
    movw ZL, r24
    movw XL, r22
    adiw XL, 16
.irp word, 0, 4, 8, 12
.irp byte, 0, 1, 2, 3
    ld   18 + \byte, -X
    std  Z + \word + \byte, 18 + \byte
.endr
.endr
    ldi  r26, 0b11011011
    ldi  r25, 0b10101100
    ldi  r24, 0b01100101
    ldi  r23, 0b11100000
    ldi  r22, 0b01001000
    ldi  r27, 40
    mov  r1, r27
1:
; @round
.rept 3
    rotate_right r21, r20, r19, r18
.endr
.irp byte, 0, 1, 2, 3
    ldd  r0, Z + 4 + \byte
    eor  18 + \byte, r0
.endr
    mov  r0, r18                ; t ^= t >>> 1, a byte at a time: `eor` keeps the carry
    lsr  r0
.irp t, 21, 20, 19, 18
    mov  r0, \t
    ror  r0
    eor  \t, r0
.endr
    lsl  r22
.irp z, 23, 24, 25, 26
    rol  \z
.endr
    ldi  r27, 0xfc >> 1         ; ~3 ^ z in the lowest byte
    rol  r27
    eor  r18, r27
    com  r19
    com  r20
    com  r21
.irp byte, 0, 1, 2, 3
    ld   r0, Z+
    eor  18 + \byte, r0
    std  Z + 15, 18 + \byte
.endr
    dec  r1
    breq 2f
    rjmp 1b
2:
.endm
