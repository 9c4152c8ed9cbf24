format: 1
id: mix-columns
title: MixColumns as XORs, two blocks at once
track: Slicing inside a block
order: 150
minutes: 25
after: [prince-nibbles, rectangle]
sources:
  Bao: Bao, Zhang, Luo and Lin, "Bitsliced Implementations of the PRINCE, LED and RECTANGLE Block Ciphers on AVR 8-Bit Microcontrollers"
exercises:
  prince:
    title: M′ on one group
    start: prince.S
    fragment:
      in: [n0, n1, n2, n3]
      out: [n0, n1, n2, n3]
    levels:
      done: 40
      best: 20
    hints:
    - Keep the loop for r = 0 and 1 only. Its first term can be a `mov` and an `andi`, with no `clr`.
    - Then `eor n2, n0` is p and `eor n3, n1` is q. Make T & 0x55 once, and add it and the right output to each. End with `n0 = 22` and `n1 = 23`.
  led:
    title: MixColumnsSerial
    start: led.S
    fragment:
      first: 2
      in: [a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3]
      out: [a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3]
    levels:
      done: 100
      best: 56
    hints:
    - In `double`, write each `mov a, b` as `a = b`, with a symbol of your own for r0.
    - '`serial` becomes: double p, add r, add s, double p, add q.'
