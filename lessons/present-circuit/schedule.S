; PRESENT's S-box on eight nibbles: x0 holds their lowest bits, and y0 those of the results.

; result = first OPERATION second
.macro gate result, operation, first, second
    mov  \result, \first
    \operation \result, \second
.endm

    a = 2
    b = 3
    c = 4
    d = 5
    e = 6
    f = 7
    g = 8
    h = 9
    i = 10
    n = 11

    gate a, eor, x1, x2
    gate b, or, a, x3
    gate c, eor, b, x2
    mov  n, a
    com  n
    gate d, or, x2, n
    gate e, eor, d, x0
    gate f, eor, x3, e
    gate y0, eor, n, f
    gate g, eor, f, c
    gate h, and, x0, g
    gate y1, eor, h, c
    gate y3, eor, g, y1
    gate i, or, c, y0
    gate y2, eor, i, e
