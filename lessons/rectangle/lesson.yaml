format: 1
id: rectangle
title: RECTANGLE and movw
track: Slicing inside a block
order: 130
minutes: 15
after: [present-circuit]
sources:
  Bao: Bao, Zhang, Luo and Lin, "Bitsliced Implementations of the PRINCE, LED and RECTANGLE Block Ciphers on AVR 8-Bit Microcontrollers"
exercises:
  sbox:
    title: The S-box layer
    start: sbox.S
    fragment:
      in: [a0, a0h, a1, a1h, a2, a2h, a3, a3h]
      out: [a0, a0h, a1, a1h, a2, a2h, a3, a3h]
    levels:
      done: 27
      paper: 26
      best: 26
    from: Bao
    hints:
    - 'Write a macro that does one gate to a register and to the one after it: `\a + 1`. With `+ 1`, name the spare registers by bare numbers, 2 and 4.'
    - The two `mov` become `movw r2, a2` and `movw r4, a0`.
  shift:
    title: ShiftRow
    start: shift.S
    fragment:
      in: [a1, a1h, a2, a2h, a3, a3h]
      out: [a1, a1h, a2, a2h, a3, a3h]
    levels:
      done: 24
      paper: 20
      best: 18
    from: Bao
    hints:
    - 'For 12: `swap` both, then exchange their high nibbles, under `0xf0`.'
    - 'For 13 by `mul`: times 32, the high byte gives the new low and high bytes in r0 and r1. The low byte gives them the other way round.'
