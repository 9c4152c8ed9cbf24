format: 1
id: prince-nibbles
title: PRINCE, nibble-sliced
track: Slicing inside a block
order: 140
minutes: 12
after: [present-two-sboxes, rotations]
sources:
  Papagiannopoulos: Papagiannopoulos, "High-throughput implementations of lightweight ciphers in the AVR ATtiny architecture"
exercises:
  layer:
    title: S-boxes and SR
    start: layer.S
    fragment:
      first: 2
      in: [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15]
      out: [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15]
    levels:
      done: 92
      best: 65
    hints:
    - Build the table with two nested `.irp` over the sixteen values, as for PRESENT.
    - 'After the lookups: `n\i = 2 + (5 * \i) % 16` for each i.'
