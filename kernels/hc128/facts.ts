import { wired } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { fromMeiser } from '../../library/meiser.ts';

export default {
  title: 'HC-128',
  design: 'Wu, eSTREAM, 2008',
  about: [
    'Two secret tables of 512 words, P and Q, take turns. A step updates one entry from three of its neighbours, and hides the result with two entries of the other table, which a fourth neighbour chooses.',
    'Its keystream is the cheapest here, but each IV must first fill and mix both tables, and they take 4 KB of RAM. It suits long messages on a large chip, and nothing else.',
  ],
  standing: {
    text: "In eSTREAM's final portfolio, and unbroken. Like every stream cipher here, it does not authenticate, and an IV must never be used twice with one key.",
  },
  diagram: wired(
    'A step of P. A step of Q rotates left, and looks up in P.',
    {
      x: [0, 0, '(P[j−3])'],
      z: [1.4, 0, '(P[j−511])'],
      y: [2.8, 0, '(P[j−10])'],
      own: [4, 0, '(P[j])'],
      back: [5.6, 0, '(P[j−12])'],
      rx: [0, 1, '>>> 10'],
      rz: [1.4, 1, '>>> 23'],
      ry: [2.8, 1, '>>> 8'],
      mix: [1.4, 2, '⊕'],
      g: [2.8, 2, '⊞'],
      sum: [4, 2, '⊞'],
      h: [5.6, 1, 'Q[b0] + Q[256+b2]'],
      fork: [4, 3, ''],
      stored: [4, 4, '(new P[j])'],
      out: [5.6, 3, '⊕'],
      stream: [5.6, 4, '(keystream)'],
    },
    ['x|rx|mix-g-sum', 'z|rz|mix', 'y|ry|g', 'own|sum|fork|stored', 'fork-out', 'back|h|out|stream'],
  ),
  ...fromMeiser({
    cipher: 'hc128',
    c: { iv: 2_082_876, cycles: 168.81, flash: 23_100 },
    limit: 80,
    aim: 45,
    ivLimit: 600_000,
  }),
} satisfies Facts;
