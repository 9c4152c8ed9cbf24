; PRESENT's S-box on eight nibbles: x0 holds their lowest bits, and y0 those of the results.

    eor  x1, x2
    mov  y0, x1
    or   x1, x3
    eor  x1, x2
    com  y0
    or   x2, y0
    eor  x2, x0
    eor  x3, x2
    eor  y0, x3
    eor  x3, x1
    and  x0, x3
    eor  x0, x1
    eor  x3, x0
    or   x1, y0
    eor  x1, x2
    y1 = x0
    y2 = x1
    y3 = x3
