; x = (x >>> 8) + y. Byte 0 of a word is its lowest.

    mov  r0, x0
    mov  x0, x1
    mov  x1, x2
    mov  x2, x3
    mov  x3, r0
    add  x0, y0
    adc  x1, y1
    adc  x2, y2
    adc  x3, y3
