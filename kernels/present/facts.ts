import { layered } from '../../library/diagram.ts';
import { type Facts, reproducing } from '../../library/facts.ts';
import { CORE_FLASH, cyclesPerBlock, entryFlash, roundCost } from '../../library/measures.ts';
import { PAPAGIANNOPOULOS, repository } from '../../library/sources.ts';

export default {
  title: 'PRESENT',
  design: 'Bogdanov, Knudsen, Leander, Paar, Poschmann, Robshaw, Seurin and Vikkelsoe, CHES 2007',
  about: [
    'Each of 31 rounds adds a key, puts the 16 nibbles through one 4-bit S-box, and permutes the 64 bits. A last key follows. The round key is the top of a register that turns by 61 bits each round.',
    'In hardware the permutation is only wires. On AVR, moving bits one at a time costs more than the S-boxes do, so every fast kernel avoids it: by tables that also move bits, or by slicing eight blocks so that a bit becomes a byte.',
  ],
  standing: {
    text: 'Standardised in ISO/IEC 29192-2. An 80-bit key and a 64-bit block are too small for new designs.',
  },
  diagram: layered('One round. Each line is a bit, with bit 63 at the left.', 64, [
    ['Key addition', ['⊕ round key']],
    ['S-boxes', Array(16).fill('S')],
    ['Permutation', (bit) => 16 * (bit % 4) + (bit >> 2)],
  ]),
  published: [
    {
      title: 'One block',
      cipher: 'present-80',
      cycles: 3564,
      flash: 818,
      counted: 'C call, round keys prepared',
      source: repository('dampers/PRESENT_AVR'),
      rerun: true,
    },
    {
      title: 'Bitsliced, 8 blocks',
      cipher: 'present-80',
      device: 'attiny85',
      cycles: 2967,
      blocks: 8,
      flash: 3816,
      counted: 'No slicing, key on the fly',
      source: PAPAGIANNOPOULOS,
      rerun: true,
    },
    {
      title: 'Merged tables in flash',
      cipher: 'present-80',
      device: 'attiny45',
      cycles: 8721,
      flash: 1794,
      counted: 'No register saving, key on the fly',
      source: PAPAGIANNOPOULOS,
    },
    {
      title: 'Merged tables in RAM',
      cipher: 'present-80',
      device: 'ATtiny1634',
      cycles: 7729,
      counted: 'No register saving, key on the fly',
      source: PAPAGIANNOPOULOS,
    },
    {
      title: 'Eisenbarth et al.',
      cipher: 'present-80',
      cycles: 10_723,
      flash: 1000,
      counted: 'No register saving, flash with decryption',
      source: PAPAGIANNOPOULOS,
    },
    {
      title: 'Rauzy et al.',
      cipher: 'present-80',
      cycles: 6473,
      flash: 1194,
      counted: 'Not stated',
      source: PAPAGIANNOPOULOS,
    },
    {
      title: 'AVR-Crypto-Lib',
      cipher: 'present-80',
      cycles: 105_796,
      counted: 'Not stated',
      source: PAPAGIANNOPOULOS,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'PRESENT-80',
      kernel: 'present/fast.S',
      counted: 'C call, round keys prepared',
      source: repository('dampers/PRESENT_AVR'),
      figures: [
        { measure: cyclesPerBlock(), published: 3564, limit: 3564, aim: 3150 },
        { measure: entryFlash(), published: 818 },
      ],
    },
    {
      kind: 'best',
      title: 'PRESENT-80, 8 blocks, without slicing',
      kernel: 'present/bitsliced-fast.S',
      counted: 'ATtiny85, key on the fly',
      source: PAPAGIANNOPOULOS,
      figures: [
        { measure: cyclesPerBlock(['slice']), published: 2967, limit: 2967, aim: 2300 },
        { measure: entryFlash(['slice']), published: 3816 },
      ],
    },
    {
      kind: 'design',
      title: 'PRESENT-80, plain',
      kernel: 'present/plain.S',
      counted: 'Eisenbarth et al., flash with decryption',
      source: PAPAGIANNOPOULOS,
      figures: [
        reproducing(cyclesPerBlock(['abi']), 10_723),
        reproducing(CORE_FLASH, 1000),
        { measure: roundCost('permute'), published: 154 },
      ],
    },
    {
      kind: 'design',
      title: 'PRESENT-80, merged tables',
      kernel: 'present/tables.S',
      counted: 'ATtiny45, key on the fly',
      source: PAPAGIANNOPOULOS,
      figures: [reproducing(cyclesPerBlock(['abi']), 8721), reproducing(entryFlash(['abi']), 1794)],
    },
    {
      kind: 'design',
      title: 'PRESENT-80, merged tables in RAM',
      kernel: 'present/tables-in-ram.S',
      counted: 'ATtiny1634, key on the fly',
      source: PAPAGIANNOPOULOS,
      figures: [reproducing(cyclesPerBlock(['abi']), 7729)],
    },
    {
      kind: 'design',
      title: 'PRESENT-80, bitsliced',
      kernel: 'present/bitsliced.S',
      counted: 'ATtiny85, 8 blocks, key on the fly',
      source: PAPAGIANNOPOULOS,
      figures: [
        reproducing(cyclesPerBlock(['abi', 'slice']), 2967),
        reproducing(entryFlash(['abi', 'slice']), 3816),
        { measure: roundCost('sbox'), published: 304 },
        { measure: roundCost('permute'), published: 256 },
        { measure: roundCost('key-update'), published: 61 },
      ],
    },
  ],
  scenarios: [
    { scenario: 1, cipher: 'present-80', flash: 2160, ram: 402, cycles: 245_232 },
    { scenario: 2, cipher: 'present-80', flash: 1294, cycles: 16_849 },
  ],
} satisfies Facts;
