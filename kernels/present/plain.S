; @title   Plain
; @cipher  present-80
; @device  attiny45

; PRESENT as its definition reads: a table for the S-box, the permutation bit by
; bit, and the key stepped between rounds. It is in the class of Eisenbarth et
; al., "Compact Implementation and Performance Evaluation of Block Ciphers in
; ATtiny Devices": small, with both directions, and no round keys in RAM.
;
;   s7:s0  r25:r18  the state      r11:r2  the key register
;   X      the caller's block      Z       points into the S-boxes

#include "../convention.inc"
#include "key.inc"

s0    = 18
s1    = 19
s2    = 20
s3    = 21
s4    = 22
s5    = 23
s6    = 24
s7    = 25
t0    = 12
t1    = 13
t2    = 14
t3    = 15
count = 16                      /* four times the round's number */
table = 17                      /* the low address of the S-box in use */

.text
; The two tables share one aligned run of 32 bytes, so an index never carries.
.balign 32
sbox:
    .byte 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
inverse_sbox:
    .byte 0x5, 0xe, 0xf, 0x8, 0xc, 0x1, 0x2, 0xd, 0xb, 0x4, 0x6, 0x3, 0x0, 0x7, 0x9, 0xa

.macro add_key
; @layer add-key
    eor  s0, k2
    eor  s1, k3
    eor  s2, k4
    eor  s3, k5
    eor  s4, k6
    eor  s5, k7
    eor  s6, k8
    eor  s7, k9
.endm

; result = S(the low nibble of ZL)
.macro look_up result
    andi ZL, 0x0f
    or   ZL, table
    lpm  \result, Z
.endm

; @entry encrypt
.global present80_encrypt
present80_encrypt:
    save 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
; @layer load-store
    rcall load
1:
; @round
    add_key
; @layer sbox
    rcall substitute
; @layer permute
    rcall permute
; @layer key-update
    rcall next_key
; @layer loop
    subi count, -4
    brpl 1b
    rjmp finish

; @entry decrypt
.global present80_decrypt
present80_decrypt:
    save 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
; @layer load-store
    rcall load
; Decryption starts from the last round key.
; @layer key-update
1:  rcall next_key
    subi count, -4
    brpl 1b
    ldi  table, lo8(inverse_sbox)
; @layer loop
    subi count, 4
2:
; @round
    add_key
; The permutation done three times changes nothing, so twice undoes it.
; @layer permute
    rcall permute
    rcall permute
; @layer sbox
    rcall substitute
; @layer key-update
    rcall previous_key
; @layer loop
    subi count, 4
    brne 2b

finish:
    add_key
; @layer load-store
.irp s, s0, s1, s2, s3, s4, s5, s6, s7
    st   -X, \s
.endr
    restore 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    ret

load:
    movw ZL, r24
    load_key Z
    movw XL, r22
.irp s, s7, s6, s5, s4, s3, s2, s1, s0
    ld   \s, X+
.endr
    ldi  ZH, hi8(sbox)
    ldi  table, lo8(sbox)
    ldi  count, 4
    ret

; @layer sbox
substitute:
.irp s, s0, s1, s2, s3, s4, s5, s6, s7
    mov  ZL, \s
    look_up r0
    mov  ZL, \s
    swap ZL
    look_up \s
    swap \s
    or   \s, r0
.endr
    ret

; Deals the bits of a byte out like cards: bit t of each nibble goes to the t-th hand.
.macro deal byte, hand0, hand1, hand2, hand3
.rept 2
.irp hand, \hand0, \hand1, \hand2, \hand3
    lsr  \byte
    ror  \hand
.endr
.endr
.endm

; Bit t of nibble j goes to position 16t + j: the low half of the state makes the
; even bytes, and the high half the odd ones.
; @layer permute
permute:
.irp s, s0, s1, s2, s3
    deal \s, t0, t1, t2, t3
.endr
.irp s, s4, s5, s6, s7
    deal \s, s1, s3, s0, s2
.endr
    mov  s5, s0
    mov  s7, s2
    mov  s0, t0
    mov  s2, t1
    mov  s4, t2
    mov  s6, t3
    ret

; Puts the key's top nibble through the S-box in use.
.macro substitute_key
    mov  ZL, k9
    swap ZL
    look_up r0
    swap r0
    ldi  ZL, 0x0f
    and  k9, ZL
    or   k9, r0
.endm

; The counter belongs on bits 19-15. Before the rotation those are bits 6-2 of k4.
; @layer key-update
next_key:
    eor  k4, count
    rotate_key t0
    substitute_key
    ret

previous_key:
    substitute_key
    ldi  ZL, 3
1:  lsl  k0
.irp k, k1, k2, k3, k4, k5, k6, k7, k8, k9
    rol  \k
.endr
    adc  k0, r1
    dec  ZL
    brne 1b
    movw t0, k8
    movw k8, k6
    movw k6, k4
    movw k4, k2
    movw k2, k0
    movw k0, t0
    eor  k4, count
    ret
