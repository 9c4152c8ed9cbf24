; b = a >> 4

    mov  b, a
    swap b
    andi b, 0x0f
