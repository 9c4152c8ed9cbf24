; b = a >> 4

    mov  b, a
    lsr  b
    lsr  b
    lsr  b
    lsr  b
