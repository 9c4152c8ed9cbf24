; Three steps of KATAN64's fb, the first in bit 2. Bit i of the register is bit i + 1 of b4..b0.

    mov  fb, b1
    swap fb
    lsr  fb
    and  fb, b1
    swap b2
    and  b2, b4
    eor  fb, b2
    swap b4
    lsr  b4
    eor  fb, b4
    eor  fb, b3
    andi fb, 7
