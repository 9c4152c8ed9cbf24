import { layered } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import {
  CYCLES_PER_BYTE,
  cyclesPerBlock,
  entryFlash,
  KEY_SETUP,
  WHOLE_FLASH,
  WHOLE_RAM,
} from '../../library/measures.ts';
import { ALBRECHT, MEISER, repository } from '../../library/sources.ts';

export default {
  title: 'AES',
  design: 'Daemen and Rijmen; NIST FIPS 197, 2001',
  about: [
    'The block is a 4 × 4 array of bytes. After a first key, each of 10 rounds substitutes every byte, turns the rows, multiplies each column by a matrix, and adds a key. The last round has no matrix.',
    'Everything is bytes, which suits AVR. The state fits in registers, the S-box is one page of flash, and ShiftRows is a renaming. With no cache, the table lookups take constant time.',
  ],
  standing: { text: 'The standard block cipher, and the one to choose unless something rules it out.' },
  diagram: layered('One round. Each line is a byte, with byte 0 at the left.', 16, [
    ['SubBytes', Array(16).fill('S')],
    ['ShiftRows', (byte) => (13 * byte) % 16],
    ['MixColumns', Array(4).fill('M')],
    ['AddRoundKey', ['⊕ round key']],
  ]),
  published: [
    {
      title: 'S-box in flash',
      cipher: 'aes-128',
      cycles: 2243,
      flash: 794,
      counted: 'C call, round keys prepared',
      source: repository('rgrgrg/AVR-AES-faster'),
      rerun: true,
    },
    {
      title: 'S-box in RAM',
      cipher: 'aes-128',
      cycles: 2083,
      counted: 'C call, round keys prepared',
      source: repository('rgrgrg/AVR-AES-faster'),
      rerun: true,
    },
    {
      title: 'One block',
      cipher: 'aes-128',
      cycles: 3159,
      flash: 1570,
      counted: 'Not stated',
      source: ALBRECHT,
    },
    {
      title: 'Assembly, CBC',
      cipher: 'aes-128',
      cycles: 16 * 319.56,
      setup: 1535,
      iv: 57,
      flash: 1420,
      ram: 224,
      counted: 'CBC',
      source: MEISER,
      yardstick: true,
    },
    {
      title: 'In C, CBC',
      cipher: 'aes-128',
      cycles: 16 * 785.88,
      counted: 'CBC',
      source: MEISER,
      yardstick: true,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'AES-128 in CBC',
      kernel: 'aes/cbc.S',
      counted:
        'Assembly, CBC, and 57 cycles to take an IV. It is a yardstick for the streams, not the fastest AES',
      source: MEISER,
      figures: [
        { measure: CYCLES_PER_BYTE, published: 319.56, limit: 160, aim: 135 },
        { measure: KEY_SETUP, published: 1535, limit: 1535 },
        { measure: WHOLE_FLASH, published: 1420 },
        { measure: WHOLE_RAM, published: 224 },
      ],
    },
    {
      kind: 'best',
      title: 'AES-128',
      kernel: 'aes/fast.S',
      counted: 'C call, round keys prepared, S-box in flash as ours is',
      source: repository('rgrgrg/AVR-AES-faster'),
      figures: [
        { measure: cyclesPerBlock(), published: 2243, limit: 2243, aim: 2000 },
        { measure: entryFlash(), published: 794 },
      ],
    },
    {
      kind: 'best',
      title: 'AES-128, against an S-box in RAM',
      kernel: 'aes/fast.S',
      counted: 'C call, round keys prepared, S-box in RAM',
      source: repository('rgrgrg/AVR-AES-faster'),
      figures: [{ measure: cyclesPerBlock(), published: 2083 }],
    },
  ],
  yardsticks: ['aes/cbc.S'],
  scenarios: [
    { scenario: 1, cipher: 'aes-128', flash: 3010, ram: 338, cycles: 58_246 },
    { scenario: 2, cipher: 'aes-128', flash: 1246, cycles: 3408 },
  ],
} satisfies Facts;
