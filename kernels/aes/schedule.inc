; AES-128's key schedule: 11 round keys of 16 bytes, in the order of FIPS 197.

#include "sbox.inc"

; Adds the word four places back to the word in r21:r18, and stores the sum.
.macro next_word
.irp byte, 18, 19, 20, 21
    ld   r0, Y+
    eor  \byte, r0
    std  Y+15, \byte
.endr
.endm

;   r21:r18  the newest word      Y  the word four places back      r22  the round constant
.macro aes_schedule
; @layer key-update
    movw XL, r22
    movw YL, r24
.irp word, 0, 4, 8, 12
.irp byte, 0, 1, 2, 3
    ld   18 + \byte, X+
    std  Y + \word + \byte, 18 + \byte
.endr
.endr
    ldi  ZH, hi8(sbox)
    ldi  r22, 1
1:
; @round
    mov  r23, r18               ; rotate the word and substitute it
    mov  ZL, r19
    lpm  r18, Z
    mov  ZL, r20
    lpm  r19, Z
    mov  ZL, r21
    lpm  r20, Z
    mov  ZL, r23
    lpm  r21, Z
    eor  r18, r22
    ldi  r23, 4
2:  next_word
    dec  r23
    brne 2b
    lsl  r22
    brcc 3f
    ldi  r22, 0x1b
3:  cpi  r22, 0x6c
    brne 1b
.endm
