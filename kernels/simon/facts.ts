import { wired } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { cyclesPerBlock, entryFlash } from '../../library/measures.ts';
import { ALBRECHT, felics } from '../../library/sources.ts';

export default {
  title: 'Simon',
  design: 'Beaulieu, Shors, Smith, Treatman-Clark, Weeks and Wingers, ePrint 2013/404',
  about: [
    'A Feistel cipher on two 32-bit words. Each of 44 rounds rotates one word by 1, 8 and 2 bits, combines those by AND and XOR, and adds the result and a key to the other word. Then the words change places.',
    'On AVR the rotation by 8 and the change of places are renamings, and the other two rotations are five cycles each. The rest is copying and loading keys, and our fast kernel makes one do for the other.',
  ],
  standing: {
    text: 'Designed at the NSA. ISO declined it as a general block cipher in 2018, and has it for RFID in ISO/IEC 29167-21. No attack reaches all its rounds.',
  },
  diagram: wired(
    'One round. Each line is a word of 32 bits.',
    {
      x: [0, 0, '(x)'],
      y: [4, 0, '(y)'],
      a: [0, 1, ''],
      b: [0, 2, ''],
      c: [0, 3, ''],
      one: [1.2, 1, '<<< 1'],
      eight: [1.2, 2, '<<< 8'],
      two: [1.2, 3, '<<< 2'],
      and: [2.6, 1.5, '∧'],
      first: [4, 1.5, '⊕'],
      second: [4, 3, '⊕'],
      keyed: [4, 4, '⊕'],
      k: [5.2, 4, '(round key)'],
      left: [0, 4.6, ''],
      right: [4, 4.6, ''],
      newX: [0, 6, '(x)'],
      newY: [4, 6, '(y)'],
    },
    [
      'x|a|b|c|left/newY',
      'a-one-and-first',
      'b-eight-and',
      'c-two-second',
      'y|first|second|keyed|right/newX',
      'k-keyed',
    ],
  ),
  published: [
    {
      title: 'One block',
      cipher: 'simon-64-128',
      cycles: 1790,
      flash: 354,
      counted: 'C call, round keys prepared',
      source: felics('v06'),
      rerun: true,
    },
    {
      title: 'One block',
      cipher: 'simon-64-128',
      cycles: 2000,
      flash: 282,
      counted: 'Not stated',
      source: ALBRECHT,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'Simon-64/128',
      kernel: 'simon/fast.S',
      counted: 'C call, round keys prepared',
      source: felics('v06'),
      figures: [
        { measure: cyclesPerBlock(), published: 1790, limit: 1790, aim: 1710 },
        { measure: entryFlash(), published: 354 },
      ],
    },
  ],
  scenarios: [
    { scenario: 1, cipher: 'simon-64-128', flash: 566, ram: 320, cycles: 64_884 },
    { scenario: 2, cipher: 'simon-64-128', flash: 364, cycles: 4181 },
  ],
} satisfies Facts;
