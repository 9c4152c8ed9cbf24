import { layered } from '../../library/diagram.ts';
import { type Facts, reproducing } from '../../library/facts.ts';
import {
  CALL_CYCLES,
  CORE_FLASH,
  cyclesPerBlock,
  DATA_RAM,
  entryFlash,
  roundCost,
} from '../../library/measures.ts';
import { ALBRECHT, BAO } from '../../library/sources.ts';

export default {
  title: 'PRINCE',
  design:
    'Borghoff, Canteaut, Güneysu, Kavun, Knežević, Knudsen, Leander, Nikov, Paar, Rechberger, Rombouts, Thomsen and Yalçın, ASIACRYPT 2012',
  about: [
    'Five forward rounds, a middle, and five rounds that run the same layers backward, all between two whitening keys. The constants are chosen so that decryption is encryption with the round keys in reverse.',
    'M′ adds the sum of four nibbles to each of them, and shuffles their bits. With two nibbles in a register, one lookup does two S-boxes, M′ is a few masked exchanges, and SR is hardly more than a renaming.',
  ],
  standing: {
    text: 'Made for low latency in hardware, and used to encrypt memory in some microcontrollers. Its security claim falls as more data is encrypted. PRINCEv2 is a different cipher.',
  },
  diagram: layered('A forward round. Each line is a nibble, with nibble 0 at the left.', 16, [
    ['S-boxes', Array(16).fill('S')],
    ['M′', ['M0', 'M1', 'M1', 'M0']],
    ['SR', (nibble) => (13 * nibble) % 16],
    ['Key addition', ['⊕ k1 ⊕ round constant']],
  ]),
  published: [
    {
      title: 'Bitsliced, one block',
      cipher: 'prince',
      device: 'atmega128',
      cycles: 2546,
      counted: 'No register saving, CBC',
      source: BAO,
      rerun: true,
    },
    {
      title: 'Nibble-sliced, 2 blocks',
      cipher: 'prince',
      cycles: 1803,
      blocks: 2,
      flash: 2382,
      ram: 220,
      counted: 'No register saving, CTR, perhaps no slicing',
      source: BAO,
    },
    {
      title: 'One block',
      cipher: 'prince',
      cycles: 3614,
      flash: 1108,
      counted: 'Not stated',
      source: ALBRECHT,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'PRINCE',
      kernel: 'prince/fast.S',
      counted: 'No register saving, CBC',
      source: BAO,
      figures: [{ measure: cyclesPerBlock(), published: 2546, limit: 2546, aim: 2200 }],
    },
    {
      kind: 'best',
      title: 'PRINCE, 2 blocks',
      kernel: 'prince/fast-2.S',
      counted:
        'No register saving, CTR. Nibble-sliced, and may not count slicing; but 2,117 is bitsliced, with its keys in flash',
      source: BAO,
      figures: [
        { measure: cyclesPerBlock(), published: 1803, limit: 1900, aim: 1650 },
        { measure: entryFlash(), published: 2382 },
        { measure: cyclesPerBlock(), published: 2117 },
      ],
    },
    {
      kind: 'design',
      title: 'PRINCE, nibble-sliced',
      kernel: 'prince/nibble-sliced-ctr.S',
      counted: 'Papagiannopoulos, CTR over 16 bytes',
      source: BAO,
      figures: [
        reproducing(CALL_CYCLES, 3606),
        reproducing(CORE_FLASH, 2382),
        { measure: DATA_RAM, published: 220 },
        { measure: roundCost('sbox'), published: 64 },
      ],
    },
  ],
  scenarios: [
    {
      scenario: 1,
      cipher: 'prince',
      flash: 2454,
      ram: 248,
      cycles: 84_656,
      kernel: 'prince/bitsliced-cbc.S',
    },
    { scenario: 2, cipher: 'prince', flash: 2642, cycles: 4236, kernel: 'prince/bitsliced-ctr.S' },
  ],
} satisfies Facts;
