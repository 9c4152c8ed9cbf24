import { wired } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { cyclesPerBlock, entryFlash } from '../../library/measures.ts';
import { ALBRECHT, felics } from '../../library/sources.ts';

export default {
  title: 'Speck',
  design: 'Beaulieu, Shors, Smith, Treatman-Clark, Weeks and Wingers, ePrint 2013/404',
  about: [
    'Additions, rotations and XORs on two 32-bit words. Each of 27 rounds rotates x, adds y and a key to it, and then rotates y and adds the new x. The key schedule is the same round.',
    'It needs no table, and it takes the fewest cycles for a block of any cipher here. On AVR the rotation by 8 is a renaming, so half of the time goes to the rotation by 3, and a third to loading and adding keys.',
  ],
  standing: {
    text: 'Designed at the NSA. ISO declined it as a general block cipher in 2018, and has it for RFID in ISO/IEC 29167-22. No attack reaches all its rounds.',
  },
  diagram: wired(
    'One round. Each line is a word of 32 bits.',
    {
      x: [1.4, 0, '(x)'],
      y: [3.6, 0, '(y)'],
      eight: [1.4, 1, '>>> 8'],
      add: [1.4, 2, '⊞'],
      a: [3.6, 2, ''],
      keyed: [1.4, 3, '⊕'],
      k: [0, 3, '(round key)'],
      three: [3.6, 3, '<<< 3'],
      b: [1.4, 4, ''],
      xor: [3.6, 4, '⊕'],
      newX: [1.4, 5, '(x)'],
      newY: [3.6, 5, '(y)'],
    },
    ['x|eight|add|keyed|b|newX', 'y|a|three|xor|newY', 'a-add', 'k-keyed', 'b-xor'],
  ),
  published: [
    {
      title: 'One block',
      cipher: 'speck-64-128',
      cycles: 994,
      flash: 542,
      counted: 'C call, round keys prepared',
      source: felics('v06'),
      rerun: true,
    },
    {
      title: 'One block',
      cipher: 'speck-64-128',
      cycles: 1200,
      flash: 186,
      counted: 'Not stated',
      source: ALBRECHT,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'Speck-64/128',
      kernel: 'speck/fast.S',
      counted: 'C call, round keys prepared',
      source: felics('v06'),
      figures: [
        { measure: cyclesPerBlock(), published: 994, limit: 994, aim: 960 },
        { measure: entryFlash(), published: 542 },
      ],
    },
  ],
  scenarios: [
    { scenario: 1, cipher: 'speck-64-128', flash: 560, ram: 280, cycles: 44_264 },
    { scenario: 2, cipher: 'speck-64-128', flash: 294, cycles: 2563 },
  ],
} satisfies Facts;
