; PRINCE, unrolled, on the registers that CELLS lists. The kernel gives the macros
; `name_cells`, `slice`, `mix`, `shift_rows` and `unshift_rows`.
;
; A key is cheapest just before the S-boxes, where it can be loaded straight into
; ZL. In the backward rounds it comes before the linear layers, so setup puts
; those keys through them beforehand.

.macro add_key_and_substitute
.irp cell, CELLS
; @layer add-key
    ld   ZL, X+
    eor  ZL, \cell
; @layer sbox
    lpm  \cell, Z
.endr
.endm

.macro store_cells
.irp cell, CELLS
    st   X+, \cell
.endr
.endm

; For `prince_schedule`.
.macro keep_cells
    name_cells
.if BLOCKS == 2
    copy_to_second_block
.endif
    slice
    cpi  r24, 6
    brlo 4f
    cpi  r24, 11
    brlo 5f
4:  store_cells
    rjmp 6f
5:  mov  r0, r24                ; `mix` may need it
    unshift_rows
    mix
    mov  r24, r0
    store_cells
6:
.endm

.macro encryption
; @layer sbox
    ldi  ZH, hi8(sbox)
.rept 5
; @round
    add_key_and_substitute
    mix
    shift_rows
.endr
; @round
    add_key_and_substitute
    mix
    ldi  ZH, hi8(inverse_sbox)
.irp cell, CELLS
    mov  ZL, \cell
    lpm  \cell, Z
.endr
.rept 5
; @round
    unshift_rows
    mix
    add_key_and_substitute
.endr
; @layer add-key
.irp cell, CELLS
    ld   ZL, X+
    eor  \cell, ZL
.endr
.endm
