import { wired } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { fromMeiser } from '../../library/meiser.ts';

export default {
  title: 'Sosemanuk',
  design:
    'Berbain, Billet, Canteaut, Courtois, Gilbert, Goubin, Gouget, Granboulan, Lauradoux, Minier, Pornin and Sibert, eSTREAM, 2008',
  about: [
    "A linear shift register of ten words feeds a state machine of two, which multiplies and rotates. Every four steps, the combined results go through one of Serpent's S-boxes and are added to the words that left the register. The set-up is Serpent's key schedule and 24 of its rounds.",
    'The 32-bit product takes ten multiplications, the feedback eight lookups in pages of flash, and a ring spares all shifting. It comes closest to HC-128, LEX aside, in a seventh of the RAM.',
  ],
  standing: {
    text: "In eSTREAM's final portfolio. It claims 128 bits of security whatever the key's length, and no attack beats that. It does not authenticate.",
  },
  diagram: wired(
    'One step. Four values of f go through the S-box together.',
    {
      register: [1.6, 0, 'Shift register: s(t) to s(t+9)'],
      feedback: [5, 0, 's9 ⊕ s3/α ⊕ s0·α'],
      mux: [1.6, 1, 's1, or s1 ⊕ s8'],
      add: [1.6, 2, '⊞'],
      r1: [1.6, 3, 'R1'],
      product: [3.2, 3, '× and <<< 7'],
      r2: [4.8, 3, 'R2'],
      s9: [0.3, 4, '(s9)'],
      sum: [1.6, 4, '⊞'],
      f: [4.8, 4, '⊕'],
      sbox: [4.8, 5, 'S2'],
      out: [3.2, 5, '⊕'],
      s0: [3.2, 6, '(s0)'],
      stream: [1.6, 5, '(keystream)'],
    },
    ['feedback-register|mux|add|r1|sum-f|sbox-out-stream', 'r1-product-r2|f', 'r2|add', 's9-sum', 's0|out'],
  ),
  ...fromMeiser({
    cipher: 'sosemanuk-128',
    fast: { setup: 14_627, iv: 8559, cycles: 109.24, flash: 46_696, ram: 712 },
    small: { setup: 15_252, iv: 9143, cycles: 118.24, flash: 11_140 },
    c: { cycles: 176.68 },
    limit: 100,
    aim: 60,
  }),
} satisfies Facts;
