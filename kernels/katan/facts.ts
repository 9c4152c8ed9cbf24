import { wired } from '../../library/diagram.ts';
import { type Facts, reproducing } from '../../library/facts.ts';
import {
  cyclesPerBlock,
  DATA_RAM,
  entryFlash,
  KEYED_BLOCK,
  meanRoundCost,
  roundCost,
} from '../../library/measures.ts';
import { PAPAGIANNOPOULOS } from '../../library/sources.ts';

export default {
  title: 'KATAN',
  design: 'De Cannière, Dunkelman and Knežević, CHES 2009',
  about: [
    'The block is two shift registers, L1 and L2. A step computes one bit from a few taps of each, and shifts it into the other. KATAN64 takes three steps in each of 254 rounds, with two key bits and one irregular bit, IR, for the round.',
    'It is made to be tiny in hardware, and a bit at a time it is very slow in software. But no tap lies near the point where bits enter, so several steps can be computed at once: three in the published kernel, and a whole byte in ours.',
  ],
  standing: { text: 'A research design, in no standard. Its 80-bit key is too small for new designs.' },
  diagram: wired(
    'One step of KATAN64. Both registers then move up by one bit.',
    {
      l1: [1, 0, 'L1: 25 bits'],
      fa: [1, 1.5, '[24] ⊕ [15] ⊕ [20]·[11] ⊕ [9]·IR'],
      xa: [1, 3, '⊕'],
      ka: [0, 3, '(ka)'],
      a: [1, 3.7, ''],
      to2: [5, 5.4, '(new L2[0])'],
      l2: [5, 0, 'L2: 39 bits'],
      fb: [5, 1.5, '[38] ⊕ [25] ⊕ [33]·[21] ⊕ [14]·[9]'],
      xb: [5, 3, '⊕'],
      kb: [6, 3, '(kb)'],
      b: [5, 3.7, ''],
      to1: [1, 5.4, '(new L1[0])'],
    },
    ['l1|fa|xa|a/to2', 'l2|fb|xb|b/to1', 'ka-xa', 'kb-xb'],
  ),
  published: [
    {
      title: 'Three steps at once',
      cipher: 'katan-64',
      device: 'attiny45',
      cycles: 23_671,
      flash: 380,
      ram: 96,
      counted: 'No register saving',
      source: PAPAGIANNOPOULOS,
    },
    {
      title: 'Eisenbarth et al.',
      cipher: 'katan-64',
      cycles: 72_063,
      flash: 338,
      counted: 'Not stated',
      source: PAPAGIANNOPOULOS,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'KATAN64',
      kernel: 'katan/fast.S',
      counted: 'ATtiny45',
      source: PAPAGIANNOPOULOS,
      figures: [
        { measure: cyclesPerBlock(), published: 23_671, limit: 10_000, aim: 6000 },
        { measure: entryFlash(), published: 380 },
        { measure: DATA_RAM, published: 96 },
      ],
    },
    {
      kind: 'best',
      title: 'KATAN64, with the key set-up',
      kernel: 'katan/fast.S',
      counted: 'ATtiny45. It may extend the key in each call',
      source: PAPAGIANNOPOULOS,
      figures: [{ measure: KEYED_BLOCK, published: 23_671 }],
    },
    {
      kind: 'design',
      title: 'KATAN64, three steps at once',
      kernel: 'katan/three-steps.S',
      counted: 'ATtiny45',
      source: PAPAGIANNOPOULOS,
      figures: [
        reproducing(cyclesPerBlock(['abi']), 23_671),
        reproducing(entryFlash(['abi']), 380),
        { measure: meanRoundCost('fa'), published: 19 },
        { measure: roundCost('fb'), published: 19 },
        { measure: roundCost('shift'), published: 39 },
      ],
    },
  ],
} satisfies Facts;
