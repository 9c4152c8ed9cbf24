import { expect, test } from 'vitest';
import { findCipher } from './catalogue.ts';
import { parseHex, toHex } from './hex.ts';
import { applyMode } from './modes.ts';
import { toBytes } from './packing.ts';

// PRESENT-80's published images, under the zero key, of the all-0 and the all-f block.
const [ZEROS, ONES] = ['0000000000000000', 'ffffffffffffffff'];
const [OF_ZEROS, OF_ONES] = ['5579c1387b228445', 'a112ffc72f68417b'];

function run(mode, direction, iv, data, traceOfBlock?) {
  const [chain, bytes] = [iv && parseHex(iv), parseHex(data)];
  const result = applyMode(
    findCipher('present-80'),
    mode,
    direction,
    new Uint8Array(10),
    chain,
    bytes,
    traceOfBlock,
  );
  expect([chain && toHex(chain), toHex(bytes)]).toEqual([iv, data]);
  return [toHex(result.output), result.chain && toHex(result.chain)];
}

test('ecb treats each block alone', () => {
  expect(run('ecb', 'encrypt', undefined, ZEROS + ONES)).toEqual([OF_ZEROS + OF_ONES, undefined]);
  expect(run('ecb', 'decrypt', undefined, OF_ZEROS + OF_ONES)).toEqual([ZEROS + ONES, undefined]);
});

test('cbc chains on the ciphertext in both directions', () => {
  expect(run('cbc', 'encrypt', ONES, ZEROS + OF_ONES)).toEqual([OF_ONES + OF_ZEROS, OF_ZEROS]);
  expect(run('cbc', 'decrypt', ONES, OF_ONES + OF_ZEROS)).toEqual([ZEROS + OF_ONES, OF_ZEROS]);
});

test.each(['encrypt', 'decrypt'])(
  'ctr carries through the block and cuts the last one, to %s',
  (direction) => {
    expect(run('ctr', direction, ONES, `${ZEROS}00ff`)).toEqual([`${OF_ONES}5586`, '0000000000000001']);
  },
);

test('each block has its own trace', () => {
  const inputs = [];
  run('ctr', 'encrypt', ZEROS, ZEROS + ZEROS, (block) => (value, _, cells) => {
    if (value.layer === 'input') inputs.push([block, cells[1]]);
  });
  expect(inputs).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test.each([
  ['ecb', 'encrypt', []],
  ['cbc', 'encrypt', [`0 IV ${ONES}`, `0 plaintext ${ZEROS}`, `1 plaintext ${OF_ONES}`]],
  [
    'ctr',
    'encrypt',
    [
      `0 plaintext ${ZEROS}`,
      `0 ciphertext ${OF_ONES}`,
      `1 plaintext ${OF_ONES}`,
      '1 ciphertext f46b3eff544ac53e',
    ],
  ],
])('the texts of %s are traced around the cipher, to %s', (mode, direction, expected) => {
  const texts = [];
  run(mode, direction, ONES, ZEROS + OF_ONES, (block) => ({ outer, phrase, shape }, _, cells) => {
    if (outer)
      texts.push(`${block} ${phrase.replace('in the ', '')} ${toHex(toBytes(cells, shape.cellBits))}`);
  });
  expect(texts).toEqual(expected);
});

test('names what is wrong with the lengths', () => {
  expect(() => run('ecb', 'encrypt', undefined, '00')).toThrow('whole blocks of 8 bytes');
  expect(() => run('cbc', 'encrypt', undefined, ZEROS)).toThrow('needs an IV');
  expect(() => run('ctr', 'encrypt', '00', ZEROS)).toThrow('The IV must have 8 bytes');
});
