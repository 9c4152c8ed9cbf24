; RECTANGLE-128's key schedule: 26 round keys of four rows, each with its low byte first.

; The S-box on 8 columns, in place: x0 is row 0. It needs two more registers.
.macro sub_column x0, x1, x2, x3, t, u
    mov  \t, \x2
    eor  \x2, \x1
    com  \x1
    mov  \u, \x0
    and  \x0, \x1
    or   \x1, \x3
    eor  \x1, \u
    eor  \x3, \t
    eor  \x0, \x3
    and  \x3, \x1
    eor  \x3, \x2
    or   \x2, \x0
    eor  \x2, \x1
    eor  \x1, \t
.endm

; The key register is four rows of 32 bits, in r25:r10. Row 1 of each round key
; is stored inverted if `inverting` is 1. It leaves X after the last.
.macro rectangle_schedule inverting
; @layer key-update
    movw XL, r24
    movw ZL, r22
.irp row, 10, 14, 18, 22
.irp byte, 3, 2, 1, 0
    ld   \row + \byte, Z+
.endr
.endr
    ldi  ZL, 1                  ; the round constant
    rjmp 2f
1:
; @round
    sub_column r10, r14, r18, r22, r0, ZH
; (R0, R1, R2, R3) = ((R0 <<< 8) ^ R1, R2, (R2 <<< 16) ^ R3, R0)
.irp byte, 0, 1, 2, 3
    eor  14 + \byte, 10 + (\byte + 3) % 4
    eor  22 + \byte, 18 + (\byte + 2) % 4
.endr
.irp pair, 0, 2
    movw r0, 10 + \pair
    movw 10 + \pair, 14 + \pair
    movw 14 + \pair, 18 + \pair
    movw 18 + \pair, 22 + \pair
    movw 22 + \pair, r0
.endr
    eor  r10, ZL
    lsl  ZL                     ; the new bit is the old bit 4 ^ bit 2
    sbrc ZL, 3
    subi ZL, 0x20
    sbrc ZL, 5
    inc  ZL
    andi ZL, 0x1f
2:
.irp byte, 10, 11, 14, 15, 18, 19, 22, 23
.if \inverting && \byte / 2 == 7
    mov  r0, \byte
    com  r0
    st   X+, r0
.else
    st   X+, \byte
.endif
.endr
    cpi  ZL, 0x1a               ; the constant after the last
    brne 1b
    clr  r1
.endm
