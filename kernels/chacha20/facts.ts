import { layered } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { CYCLES_PER_BYTE } from '../../library/measures.ts';
import { felics } from '../../library/sources.ts';

const best = { counted: 'About 19 KB of flash', source: felics('v03') };

export default {
  title: 'ChaCha20',
  design: 'Bernstein, 2008; here with the counter and nonce of RFC 8439',
  about: [
    "Salsa20's successor, with the same outline: 20 rounds on a copy of 16 words, which are then added back. Its quarter-round updates each word twice, and needs no word to spare.",
    'That suits AVR. Two of its four rotations are by whole bytes and cost nothing, one is a single bit away from a byte, and the other is four multiplications.',
  ],
  standing: {
    text: 'A standard, in TLS, SSH and WireGuard, and the stream cipher to choose. Pair it with Poly1305 to authenticate, and never use a nonce twice with one key.',
  },
  diagram: layered(
    'Half a quarter-round. The other half is the same, with rotations by 8 and 7.',
    4,
    [
      ['Add', ['+ b', '', '', '']],
      ['XOR and rotate', ['', '', '', '⊕ a, <<< 16']],
      ['Add', ['', '', '+ d', '']],
      ['XOR and rotate', ['', '⊕ c, <<< 12', '', '']],
    ],
    [...'abcd'],
  ),
  published: [{ title: 'Assembly', cipher: 'chacha20', cycles: 200, ...best, rerun: true }],
  comparisons: [
    {
      kind: 'best',
      title: 'ChaCha20',
      kernel: 'chacha20/fast.S',
      ...best,
      figures: [{ measure: CYCLES_PER_BYTE, published: 200, limit: 200, aim: 150 }],
    },
  ],
} satisfies Facts;
