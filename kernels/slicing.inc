; Moving bits between registers. `scratch` must name a free register from r16 up.

; Exchanges the bits of a and b that lie in `mask`.
.macro exchange a, b, mask
    mov  scratch, \a
    eor  scratch, \b
    andi scratch, \mask
    eor  \a, scratch
    eor  \b, scratch
.endm

; The same for the pairs at a and b, with one copy for both. `scratch` is a pair too.
.macro exchange_pairs a, b, mask
    movw scratch, \a
.irp half, 0, 1
    eor  scratch + \half, \b + \half
    andi scratch + \half, \mask
    eor  \a + \half, scratch + \half
    eor  \b + \half, scratch + \half
.endr
.endm

.macro shift_scratch shift, n
.if \n == 4
    swap scratch
.else
.rept \n
    \shift scratch
.endr
.endif
.endm

; Exchanges the bits of b in `mask` with the bits of a that lie n places higher.
.macro exchange_across a, b, n, mask
    mov  scratch, \a
    shift_scratch lsr, \n
    eor  scratch, \b
    andi scratch, \mask
    eor  \b, scratch
    shift_scratch lsl, \n
    eor  \a, scratch
.endm

; Gives a the two high nibbles, and b the two low ones. Done twice it changes nothing.
.macro pair_nibbles a, b
    exchange_across \b, \a, 4, 0x0f
.endm
