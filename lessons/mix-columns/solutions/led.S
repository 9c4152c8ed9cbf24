; LED's MixColumnsSerial on rows a, b, c and d. a0 holds bit 0 of the nibbles of row a.

; row = 2 * row. `\row\()0` is the name of its bit 0.
.macro double row
    eor  \row\()0, \row\()3
    top = \row\()3
    \row\()3 = \row\()2
    \row\()2 = \row\()1
    \row\()1 = \row\()0
    \row\()0 = top
.endm

.macro add_row row, other
.irp bit, 0, 1, 2, 3
    eor  \row\bit, \other\bit
.endr
.endm

; p = 4p + q + 2r + 2s
.macro serial p, q, r, s
    double \p
    add_row \p, \r
    add_row \p, \s
    double \p
    add_row \p, \q
.endm

    serial a, b, c, d
    serial b, c, d, a
    serial c, d, a, b
    serial d, a, b, c
