import { layered } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { cyclesPerBlock, entryFlash } from '../../library/measures.ts';
import { BAO, felics } from '../../library/sources.ts';

export default {
  title: 'RECTANGLE',
  design: 'Zhang, Bao, Lin, Rijmen, Yang and Verbauwhede, Science China Information Sciences, 2015',
  about: [
    'The block is four rows of 16 bits. Each of 25 rounds adds a key, puts each column through a 4-bit S-box, and rotates three of the rows. A last key follows.',
    'It is defined in bitsliced form, so the S-boxes are a short circuit on whole rows and nothing needs slicing. What is left to tune is the circuit, and the rotations by 12 and 13, which multiplication does fastest.',
  ],
  standing: {
    text: 'A research design, in no standard. Its first version had another key schedule, and gives other ciphertexts.',
  },
  diagram: layered(
    'One round. Each line is a row of 16 bits.',
    4,
    [
      ['AddRoundKey', ['⊕ round key']],
      ['SubColumn', ['S on each of the 16 columns']],
      ['ShiftRow', ['', '<<< 1', '<<< 12', '<<< 13']],
    ],
    ['A0', 'A1', 'A2', 'A3'],
  ),
  published: [
    {
      title: 'One block',
      cipher: 'rectangle-128',
      cycles: 1820,
      flash: 230,
      counted: 'C call, round keys prepared',
      source: felics('v07'),
      rerun: true,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'RECTANGLE-128',
      kernel: 'rectangle/fast.S',
      counted: 'C call, round keys prepared',
      source: felics('v07'),
      figures: [
        { measure: cyclesPerBlock(), published: 1820, limit: 1820, aim: 1650 },
        { measure: entryFlash(), published: 230 },
      ],
    },
    {
      kind: 'best',
      title: 'RECTANGLE-128, against 2 blocks',
      kernel: 'rectangle/fast.S',
      counted: 'No register saving, CTR, keys in flash',
      source: BAO,
      figures: [
        { measure: cyclesPerBlock(), published: 3405 / 2 },
        { measure: entryFlash(), published: 582 },
      ],
    },
  ],
  scenarios: [
    { scenario: 1, cipher: 'rectangle-128', flash: 682, ram: 310, cycles: 60_298, kernel: 'rectangle/cbc.S' },
    { scenario: 2, cipher: 'rectangle-128', flash: 582, cycles: 3405, kernel: 'rectangle/ctr.S' },
    { scenario: 2, cipher: 'rectangle-128', flash: 428, cycles: 3995, kernel: 'rectangle/ctr-small.S' },
  ],
} satisfies Facts;
