; A gate of a circuit that works on 16 bits at once: on both registers of a pair.
; A name stands for either register, and the other is its number with bit 0 flipped.
; `mov` becomes one `movw`, so the copy keeps the order of its source.
.macro gate operation, a, b
.ifc \operation, mov
    movw \a & ~1, \b & ~1
    \a = (\a & ~1) | (\b & 1)
.else
.ifb \b
    \operation \a
    \operation \a ^ 1
.else
    \operation \a, \b
    \operation \a ^ 1, \b ^ 1
.endif
.endif
.endm
