import { layered } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { cyclesPerBlock, entryFlash } from '../../library/measures.ts';
import { BAO } from '../../library/sources.ts';

export default {
  title: 'LED',
  design: 'Guo, Peyrin, Poschmann and Robshaw, CHES 2011, as revised in ePrint 2012/600',
  about: [
    "AES in small: a 4 × 4 array of nibbles goes through constants, PRESENT's S-box, a turn of each row, and a matrix on each column. There is no key schedule. The key, or each half of it in turn, is added after every fourth round, and LED-128 has 48.",
    'The matrix is four repeats of a cheap step. Bitsliced, a doubling in GF(16) is one XOR and a renaming. For a single block, tables that merge the S-box with the matrix do better.',
  ],
  standing: {
    text: 'A research design, in no standard. An older version, whose constants leave out the key size, gives other ciphertexts.',
  },
  diagram: layered('One round. Each line is a nibble, column by column from the left.', 16, [
    ['AddConstants', ['⊕ size', '⊕ rc', '', '']],
    ['SubCells', Array(16).fill('S')],
    ['ShiftRows', (cell) => (13 * cell) % 16],
    ['MixColumnsSerial', Array(4).fill('M')],
  ]),
  published: [
    {
      title: 'Bitsliced, one block',
      cipher: 'led-128',
      device: 'atmega128',
      cycles: 11_274,
      counted: 'No register saving, CBC',
      source: BAO,
      rerun: true,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'LED-128',
      kernel: 'led/fast.S',
      counted: 'No register saving, CBC',
      source: BAO,
      figures: [{ measure: cyclesPerBlock(), published: 11_274, limit: 11_274, aim: 7500 }],
    },
    {
      kind: 'best',
      title: 'LED-128, 2 blocks',
      kernel: 'led/fast-2.S',
      counted: 'No register saving, CTR, keys in flash',
      source: BAO,
      figures: [
        { measure: cyclesPerBlock(), published: 6626, limit: 6626, aim: 5000 },
        { measure: entryFlash(), published: 1480 },
      ],
    },
  ],
  scenarios: [
    { scenario: 1, cipher: 'led-128', flash: 2374, ram: 232, cycles: 362_889, kernel: 'led/bitsliced-cbc.S' },
    { scenario: 2, cipher: 'led-128', flash: 1480, cycles: 13_254, kernel: 'led/bitsliced-ctr.S' },
  ],
} satisfies Facts;
