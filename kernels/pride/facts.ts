import { layered } from '../../library/diagram.ts';
import { type Facts, reproducing } from '../../library/facts.ts';
import { cyclesPerBlock, entryFlash, roundCost } from '../../library/measures.ts';
import { ALBRECHT } from '../../library/sources.ts';

export default {
  title: 'PRIDE',
  design: 'Albrecht, Driessen, Kavun, Leander, Paar and Yalçın, CRYPTO 2014',
  about: [
    'The block is four rows of 16 bits. Between two whitenings, each of 20 rounds adds a key and puts each column through an S-box, and all but the last then multiply each row by its own matrix.',
    'It was designed for AVR. The S-box is eight gates, each matrix was found by searching for short runs of AVR instructions, and the key schedule is four additions.',
  ],
  standing: {
    text: 'A research design, in no standard. Two readings of its whitening key circulate, and the published vectors fit both; the lab adds it byte for byte, as the AVR implementations do.',
  },
  diagram: layered(
    'One round. Each line is a row of 16 bits.',
    4,
    [
      ['Key addition', ['⊕ round key']],
      ['S-boxes', ['S on each of the 16 columns']],
      ['Linear layer', ['L0', 'L1', 'L2', 'L3']],
    ],
    ['W0', 'W1', 'W2', 'W3'],
  ),
  published: [
    {
      title: "The designers' own",
      cipher: 'pride',
      device: 'atmega8',
      cycles: 1514,
      flash: 266,
      counted: 'No register saving, key on the fly',
      source: ALBRECHT,
    },
  ],
  comparisons: [
    {
      kind: 'best',
      title: 'PRIDE',
      kernel: 'pride/fast.S',
      counted: 'ATmega8, key on the fly',
      source: ALBRECHT,
      figures: [
        { measure: cyclesPerBlock(), published: 1514, limit: 1514, aim: 1450 },
        { measure: entryFlash(), published: 266 },
      ],
    },
    {
      kind: 'design',
      title: "PRIDE, the designers' loop",
      kernel: 'pride/plain.S',
      counted: 'ATmega8, key on the fly',
      source: ALBRECHT,
      figures: [
        reproducing(cyclesPerBlock(['abi']), 1514),
        reproducing(entryFlash(['abi']), 266),
        reproducing(cyclesPerBlock(['abi'], 'decrypt'), 1570),
        reproducing(entryFlash(['abi'], 'decrypt'), 282),
        { measure: roundCost('key-update'), published: 4 },
        { measure: roundCost('add-key'), published: 8 },
        { measure: roundCost('sbox'), published: 20 },
        { measure: roundCost('linear'), published: 36 },
      ],
    },
  ],
} satisfies Facts;
