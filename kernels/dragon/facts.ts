import { layered } from '../../library/diagram.ts';
import type { Facts } from '../../library/facts.ts';
import { fromMeiser } from '../../library/meiser.ts';

export default {
  title: 'Dragon',
  design: 'Chen, Henricksen, Millan, Fuller, Simpson, Dawson, Lee and Moon, ICISC 2004',
  about: [
    'A register of 32 words and a 64-bit counter M. Each step takes six words through a function F of additions, XORs and 24 lookups in two S-boxes of 256 words. Two results go back into the register, and two are the keystream.',
    'The lookups are nearly three quarters of the time. With each S-box split into four pages of bytes, a byte of a lookup costs five cycles. The register is a ring, so nothing is shifted.',
  ],
  standing: {
    warning: true,
    text: 'It reached the last phase of eSTREAM and was not selected. Its keystream can be told from random, though only with far more of it than one key may give. Use ChaCha20.',
  },
  diagram: layered(
    'The function F. Each line is a word; a and e leave as keystream, and b and c are fed back.',
    6,
    [
      ['Taps', ['B0', 'B9', 'B16', 'B19', 'B30 ⊕ M', 'B31 ⊕ M']],
      ['Pre-mix', ['', '⊕ a', '', '⊕ c', '', '⊕ e']],
      ['', ['+ f', '', '+ b', '', '+ d', '']],
      ['S-boxes', ['', '⊕ G3(e)', '', '⊕ G1(a)', '', '⊕ G2(c)']],
      ['', ['⊕ H1(b)', '', '⊕ H2(d)', '', '⊕ H3(f)', '']],
      ['Post-mix', ['', '+ e', '', '+ a', '', '+ c']],
      ['', ['⊕ f', '', '⊕ b', '', '⊕ d', '']],
    ],
    [...'abcdef'],
  ),
  ...fromMeiser({
    cipher: 'dragon-128',
    fast: { setup: 538, iv: 21_232, cycles: 130.06, flash: 27_150, ram: 560 },
    small: { setup: 537, iv: 23_680, cycles: 136.93, flash: 6898 },
    c: { cycles: 189.27 },
    limit: 115,
    aim: 85,
  }),
} satisfies Facts;
