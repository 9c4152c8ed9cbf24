import { layered } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { fromMeiser } from '../../library/meiser.ts';

export default {
  title: 'LEX',
  design: 'Biryukov, eSTREAM, 2005',
  about: [
    'AES rounds run on one block without end, and after each of them four bytes of the state leak out as keystream. Ten rounds give 40 bytes, where AES itself gives 16.',
    "So it costs what an AES round costs. Its designer's code exists in two versions with unrelated keystreams; the published AVR figures and our kernels are of version 1.",
  ],
  standing: {
    warning: true,
    text: "It is broken: Dunkelman and Keller's attack recovers the key, and kept it out of eSTREAM's portfolio. It is here for study only.",
  },
  diagram: layered(
    'An odd round. Each line is a byte, with byte 0 at the left; even rounds leak four others.',
    16,
    [
      ['SubBytes', Array(16).fill('S')],
      ['ShiftRows', (byte) => (13 * byte) % 16],
      ['MixColumns', Array(4).fill('M')],
      ['AddRoundKey', ['⊕ round key']],
      ['Leak, in order', ['4', '', '2', '', '', '', '', '', '3', '', '1', '', '', '', '', '']],
    ],
  ),
  ...fromMeiser({
    cipher: 'lex-128-v1',
    fast: { setup: 1484, iv: 5216, cycles: 137.55, flash: 6606, ram: 304 },
    small: { setup: 1575, iv: 5595, cycles: 149.08, flash: 1598 },
    c: { cycles: 201.53 },
    limit: 80,
    aim: 60,
  }),
} satisfies Facts;
