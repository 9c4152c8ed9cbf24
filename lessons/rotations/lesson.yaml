format: 1
id: rotations
title: 'Rotations: renaming, the carry and mul'
track: The machine
order: 20
minutes: 20
after: [first-instructions]
exercises:
  bytes:
    title: Rotate by renaming
    start: bytes.S
    fragment:
      in: [x0, x1, x2, x3, y0, y1, y2, y3]
      out: [x0, x1, x2, x3]
    levels:
      done: 4
      best: 4
    hints:
    - Write each `mov a, b` as `a = b`.
    - 'In place of r0, invent a symbol: `lowest = x0`, and at the end `x3 = lowest`.'
  five:
    title: Rotate left by 5
    start: five.S
    fragment:
      in: [x0, x1, x2, x3]
      out: [x0, x1, x2, x3]
    levels:
      done: 18
      best: 15
    hints:
    - 'The other way round: rename so that the word is rotated left by 8, then `mov r0, x0` and three times `lsr r0`, `ror x3`, `ror x2`, `ror x1`, `ror x0`.'
    - 'By `mul`: put the product of x0 in r23:r22 and that of x2 in r25:r24. XOR in those of x1 and x3, a byte higher. Then say `x0 = 22` and so on.'
  simon:
    title: Simon's mix
    start: simon.S
    fragment:
      in: [x0, x1, x2, x3, y0, y1, y2, y3]
      out: [x0, x1, x2, x3, y0, y1, y2, y3]
    levels:
      done: 29
      best: 26
    hints:
    - Let the AND spoil the second copy, not the rotated one. Then the rotated one can go on to x <<< 2.
    - Make the second copy with two `movw`, and pair its bytes with those of x <<< 1 one place higher.
