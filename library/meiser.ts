// Meiser gives each stream cipher in C, and in assembly both fast and small.
import type { Comparison, Published, Target } from './facts.ts';
import { cipherNamed } from './listing.ts';
import { CYCLES_PER_BYTE, IV_SETUP, KEY_SETUP, type Measure, WHOLE_FLASH, WHOLE_RAM } from './measures.ts';
import { MEISER } from './sources.ts';

type Figures = Pick<Published, 'cycles' | 'setup' | 'iv' | 'flash' | 'ram'>;

interface Results {
  cipher: string;
  c: Figures;
  fast?: Figures;
  small?: Figures;
  /** For our `fast.S`, in cycles a byte. */
  limit: number;
  aim: number;
  /** Where it is to be less than Meiser's. */
  ivLimit?: number;
}

const COUNTED = 'XOR with the message';
const TITLES = { fast: 'Assembly, fast', small: 'Assembly, small', c: 'In C' };

function targets(...pairs: [measure: Measure, published: number | undefined, limit?: number][]): Target[] {
  return pairs.flatMap(([measure, published, limit]) =>
    published === undefined ? [] : [{ measure, published, limit }],
  );
}

/** The results as the library lists them, and our `fast.S` and `plain.S` against them. */
export function fromMeiser({ cipher, limit, aim, ivLimit, ...versions }: Results): {
  published: Published[];
  comparisons: Comparison[];
} {
  const { family, title } = cipherNamed(cipher);
  const { c, fast = c, small } = versions;
  const against = (version: keyof typeof TITLES): Pick<Comparison, 'counted' | 'source'> => ({
    counted: `${TITLES[version]}, ${COUNTED}`,
    source: MEISER,
  });
  const best: Comparison = {
    kind: 'best',
    title,
    kernel: `${family}/fast.S`,
    ...against(versions.fast ? 'fast' : 'c'),
    figures: [
      { measure: CYCLES_PER_BYTE, published: fast.cycles, limit, aim },
      ...targets(
        [KEY_SETUP, fast.setup, fast.setup],
        [IV_SETUP, fast.iv, ivLimit ?? fast.iv],
        [WHOLE_FLASH, fast.flash],
        [WHOLE_RAM, fast.ram],
      ),
    ],
  };
  // Where the small version's set-up is not given, ours is held to the fast one's.
  const { setup = fast.setup, iv = fast.iv, cycles, flash } = small ?? { ...fast, flash: undefined };
  const marked = (measure: Measure, own: number | undefined): Measure =>
    small && own === undefined
      ? { ...measure, name: `${measure.name}, against the fast version's` }
      : measure;
  const plain: Comparison = {
    kind: 'design',
    title: `${title}, small`,
    kernel: `${family}/plain.S`,
    ...against(small ? 'small' : 'c'),
    figures: targets(
      [CYCLES_PER_BYTE, cycles, cycles],
      [marked(KEY_SETUP, small?.setup), setup, setup],
      [marked(IV_SETUP, small?.iv), iv, iv],
      [WHOLE_FLASH, flash, flash],
    ),
  };
  return {
    published: (['fast', 'small', 'c'] as const).flatMap((version) => {
      const figures = versions[version];
      return figures
        ? [{ ...figures, title: TITLES[version], cipher, counted: COUNTED, source: MEISER }]
        : [];
    }),
    comparisons: [best, plain],
  };
}
