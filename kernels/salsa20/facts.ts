import { layered } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { CYCLES_PER_BYTE } from '../../library/measures.ts';
import { fromMeiser } from '../../library/meiser.ts';
import { HUTTER } from '../../library/sources.ts';

const { published, comparisons } = fromMeiser({
  cipher: 'salsa20-128',
  fast: { setup: 199, iv: 60, cycles: 278.31, flash: 2984, ram: 280 },
  small: { cycles: 287.5, flash: 1452 },
  c: { cycles: 764.72 },
  limit: 230,
  aim: 170,
});
const later = { counted: 'Long messages', source: HUTTER };

export default {
  title: 'Salsa20',
  design: 'Bernstein, eSTREAM, 2005',
  about: [
    'Sixteen words hold constants, the key, a nonce and a counter. Twenty rounds of additions, rotations and XORs stir a copy of them, the original is added back, and that is 64 bytes of keystream. Any block can be had at once by its counter.',
    'It needs no table and almost no set-up. But its 64 bytes of state do not fit in the registers, so loads and stores take over a third of the time, and none of its rotations is by whole bytes.',
  ],
  standing: {
    text: "Unbroken. eSTREAM's portfolio has the 12-round version, whose vectors differ. It does not authenticate, and its 64-bit nonce is too short to choose at random.",
  },
  diagram: layered(
    'A quarter-round. Each line is a word of 32 bits.',
    4,
    [
      ['Line 1', ['', '⊕ (a+d) <<< 7', '', '']],
      ['Line 2', ['', '', '⊕ (b+a) <<< 9', '']],
      ['Line 3', ['', '', '', '⊕ (c+b) <<< 13']],
      ['Line 4', ['⊕ (d+c) <<< 18', '', '', '']],
    ],
    [...'abcd'],
  ),
  published: [...published, { title: 'NaCl', cipher: 'salsa20-256', cycles: 268, ...later }],
  comparisons: [
    ...comparisons,
    {
      kind: 'best',
      title: 'Salsa20, against NaCl',
      kernel: 'salsa20/fast.S',
      ...later,
      counted: 'Long messages, and a key of 256 bits where ours has 128',
      figures: [{ measure: CYCLES_PER_BYTE, published: 268 }],
    },
  ],
} satisfies Facts;
