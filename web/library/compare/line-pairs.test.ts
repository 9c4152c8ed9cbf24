import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differenceOf } from './line-pairs.ts';

const kernel = (lines, others = {}) => ({ main: 'k.S', files: { 'k.S': lines.join('\n'), ...others } });

test('each side keeps all its lines in order, and lines marked the same are', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1 });
  fc.assert(
    fc.property(lines, lines, (a, b) => {
      const pairs = differenceOf(kernel(a), kernel(b));
      expect(pairs.flatMap(({ left }) => left?.text ?? [])).toEqual(a);
      expect(pairs.flatMap(({ right }) => right?.text ?? [])).toEqual(b);
      for (const { left, right } of pairs.filter(({ same }) => same)) expect(left.text).toBe(right.text);
    }),
    { seed: 1 },
  );
});

test('an include is shown only where the kernels do not share it', () => {
  const pairs = differenceOf(
    kernel(['a'], { 'same.inc': 's', 'own.inc': 'x' }),
    kernel(['a'], { 'same.inc': 's', 'own.inc': 'y' }),
  );
  expect(pairs.map(({ left, right }) => left.text + right.text)).toEqual(['aa', 'xy']);
});
