; Speck-64/128's key schedule: 27 round keys of 4 bytes, each with its lowest byte first.

#include "../words.inc"

; The schedule is the cipher's own round, with the round's number for a key.
; The words l wait in the context, in the places of round keys yet to come:
; l(i) lies where k(i+1) will, and the last three are never read.
;
;   r21:r18  k      r25:r22  l, rotated by where it is read      Z  k's place
.macro speck_setup
; @layer key-update
    movw ZL, r24
    movw XL, r22
.irp word, 12, 8, 4, 0
.irp byte, 3, 2, 1, 0
    ld   18 + \byte, X+
    std  Z + \word + \byte, 18 + \byte
.endr
.endr
    clr  r26
1:
; @round
    ldd  r22, Z+5
    ldd  r23, Z+6
    ldd  r24, Z+7
    ldd  r25, Z+4
    add  r22, r18
    adc  r23, r19
    adc  r24, r20
    adc  r25, r21
    eor  r22, r26
    cpi  r26, 23
    brsh 2f
.irp byte, 0, 1, 2, 3
    std  Z + 16 + \byte, 22 + \byte
.endr
2:
.rept 3
    rotate_left r21, r20, r19, r18
.endr
    adiw ZL, 4
.irp byte, 0, 1, 2, 3
    eor  18 + \byte, 22 + \byte
    std  Z + \byte, 18 + \byte
.endr
    inc  r26
    cpi  r26, 26
    brne 1b
    ret
.endm
