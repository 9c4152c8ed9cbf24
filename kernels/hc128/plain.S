; @title   Plain
; @cipher  hc128
; @device  atmega1281
; @bytes   16
; @context 4114

; HC-128 (Wu, LNCS 4986) as its definition reads: each entry is found by its index
; modulo 512. The context is the tables P and Q, the key, and the step's number.
;
;   sum, t, u  r13:r2      r17:r16  the step's number      r19:r18  the context
;   X  the data            Z  an entry                     r25:r24  an entry's index, 0 to 1023

#include "../convention.inc"
#include "../arithmetic.inc"

sum     = 2
t       = 6
u       = 10
step    = 16
context = 18
count   = 20
index   = 24

KEY  = 4096
STEP = 4112

; Loads the entry n before this step's, in the same table.
.macro entry word, n
    movw index, step
    subi index, lo8(\n)
    sbci index + 1, hi8(\n)
    bst  step + 1, 1
    bld  index + 1, 1
    rcall find
    load_word \word, Z, 0
.endm

; The expansion runs round both tables as one ring of 1024 words, with W(256) at its start.
.macro earlier word, n
    movw index, step
    subi index, \n
    sbci index + 1, 1
    rcall find
    load_word \word, Z, 0
.endm

; sum += (t >>> first) ^ (t >>> second) ^ (t >> third), which leaves t spoilt.
.macro add_function first, second, third
    copy_word u, t
    rotate_word u, 32-\first
    copy_word 20, t
    rotate_word 20, 32-\second
    xor_word u, 20
.rept \third
    lsr  t + 3
    ror  t + 2
    ror  t + 1
    ror  t
.endr
    xor_word u, t
    add_word sum, u
.endm

.macro find_field offset
    movw ZL, context
    advance Z, \offset
.endm

.macro next_step
    subi step, lo8(-1)
    sbci step + 1, hi8(-1)
.endm

.text
; @entry setup
.global hc128_setup
hc128_setup:
; @layer load-store
    movw XL, r22
    movw context, r24
    find_field KEY
    copy_bytes 16, count
    ret

; @entry iv
.global hc128_iv
hc128_iv:
    save ALL_SAVED
; W(0) to W(15) are the key twice and the IV twice.
; @layer load-store
    movw context, r24
    find_field KEY
    movw r24, ZL
    find_field 4*768
.irp source, r24, r24, r22, r22
    movw XL, \source
    copy_bytes 16, count
.endr

; @layer expand
    ldi  step, 16
    clr  step + 1
1:  earlier sum, 16
    earlier t, 7
    add_word sum, t
    earlier t, 15
    add_function 7, 18, 3
    earlier t, 2
    add_function 17, 19, 10
    add  sum, step
    adc  sum + 1, step + 1
    adc  sum + 2, r1
    adc  sum + 3, r1
    earlier t, 0
    store_word sum, Z, 0
    next_step
    cpi  step + 1, hi8(1280)
    breq 2f
    rjmp 1b

; The mixing is 1024 steps that keep their output in the table.
; @layer mix
2:  clr  step + 1
3:  rcall take_step
    store_word sum, Y, 0
    next_step
    cpi  step + 1, hi8(1024)
    brne 3b
    rjmp finish

; @entry encrypt
.global hc128_encrypt
hc128_encrypt:
    save ALL_SAVED
; @layer load-store
    movw XL, r22
    movw context, r24
    find_field STEP
    ld   step, Z
    ldd  step + 1, Z+1
; @layer loop
    ldi  count, 4
1:  rcall take_step
; @layer output-word
.irp byte, 0, 1, 2, 3
    ld   r0, X
    eor  r0, sum + \byte
    st   X+, r0
.endr
; @layer loop
    next_step
    dec  count
    brne 1b

; @layer load-store
finish:
    find_field STEP
    st   Z, step
    std  Z+1, step + 1
    restore ALL_SAVED
    ret

; Points Z to the entry whose index, modulo 1024, is in r25:r24. P comes first, then Q.
; @layer caller
find:
    andi index + 1, 3
    movw ZL, index
.rept 2
    lsl  ZL
    rol  ZH
.endr
    add  ZL, context
    adc  ZH, context + 1
    ret

; sum = (t <<< near) ^ (u <<< far), plus the entry ten back <<< byte
.macro function_g near, far, byte
    rotate_word t, \near
    rotate_word u, \far
    xor_word t, u
    entry sum, 10
    rotate_word sum, \byte
.endm

; Updates this step's entry, to which it points Y, and leaves the output in `sum`.
take_step:
; @round
; @layer update
    entry t, 3
    entry u, 511
    sbrc step + 1, 1
    rjmp 1f
    function_g 22, 9, 24        ; P's rotations go right by 10, 23 and 8
    rjmp 2f
1:  function_g 10, 23, 8
2:  add_word sum, t
    entry t, 0
    add_word sum, t
    store_word sum, Z, 0
    movw YL, ZL

; Bytes 0 and 2 of the entry twelve back choose one word in each half of the other table.
; @layer filter
    entry u, 12
    mov  index, u
    mov  index + 1, step + 1
    com  index + 1
    andi index + 1, 2
    rcall find
    load_word t, Z, 0
    mov  index, u + 2
    inc  index + 1
    rcall find
    from_memory add, adc, t, Z, 0
; @layer output-word
    xor_word sum, t
    ret
