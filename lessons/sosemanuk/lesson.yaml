format: 1
id: sosemanuk
title: Sosemanuk's short multiplication
track: Shift registers and words
order: 200
minutes: 15
after: [rotations]
exercises:
  product:
    title: The low half of a product
    start: product.S
    fragment:
      in: [a0, a1, a2, a3]
      out: [p0, p1, p2, p3]
    levels:
      done: 62
      best: 41
    hints:
    - Guard each line of the macro with `.if`, so that nothing is emitted for a byte above 3.
    - The products of a0 and of a2 with 0x07 fill the four bytes between them. Do those first, with `movw`.
