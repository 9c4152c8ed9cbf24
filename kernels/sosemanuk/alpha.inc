; Multiplying and dividing a word by alpha: a shift by a byte, plus four products
; of the byte that falls out. Each product is a page of flash.

; The products of a factor with every byte, in GF(2^8) modulo 0x1a9. They are sums of its doublings.
.macro products factor
    .Ldoubling = \factor
.irp half, low, high
.irp bit, 0, 1, 2, 3
    .Lbit\bit = .Ldoubling
    .Ldoubling = (.Ldoubling << 1) ^ ((.Ldoubling >> 7) * 0x1a9)
.endr
.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    .L\half\n = ((\n & 1) * .Lbit0) ^ (((\n >> 1) & 1) * .Lbit1) ^ (((\n >> 2) & 1) * .Lbit2) ^ ((\n >> 3) * .Lbit3)
.endr
.endr
.irp high, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
.irp low, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    .byte .Lhigh\high ^ .Llow\low
.endr
.endr
.endm

.pushsection .progmem.data, "a", @progbits
.balign 256
times_alpha:
.irp factor, 0x13, 0xcf, 0x9f, 0xe1
    products \factor
.endr
over_alpha:
.irp factor, 0xcd, 0x40, 0x0f, 0x18
    products \factor
.endr
.popsection

; word ^= the word at Y + offset, shifted by a byte in `direction`, with the products from `table`.
.macro add_shifted word, offset, direction, table
    ldd  ZL, Y + \offset + 3 * (1 + \direction) / 2
.irp byte, 0, 1, 2, 3
    ldi  ZH, hi8(\table + 256 * \byte)
    lpm  r0, Z
    eor  \word + \byte, r0
.if \byte - \direction >= 0 && \byte - \direction < 4
    ldd  r0, Y + \offset + \byte - \direction
    eor  \word + \byte, r0
.endif
.endr
.endm

; s(t+10) = s(t+9) ^ s(t+3) / alpha ^ s(t) * alpha, in place of s(t+9)
.macro feed_back word, offset_0, offset_3
    add_shifted \word, \offset_0, 1, times_alpha
    add_shifted \word, \offset_3, -1, over_alpha
.endm
