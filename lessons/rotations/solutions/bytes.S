; x = (x >>> 8) + y. Byte 0 of a word is its lowest.

    lowest = x0
    x0 = x1
    x1 = x2
    x2 = x3
    x3 = lowest
    add  x0, y0
    adc  x1, y1
    adc  x2, y2
    adc  x3, y3
