import { expect, test } from 'vitest';
import { textOfMatrix } from './matrix.ts';
import { parseCirculant, parseMatrix } from './reading.ts';

const rowsOf = (reading) =>
  typeof reading === 'string' ? reading : textOfMatrix(reading.matrix).replaceAll('\n', ' ');
const BYTES = '10000000 01000000 00100000 00010000 00001000 00000100 00000010 00000001';

test.each([
  '1100\n0110\n0011\n1101',
  '\ufeff1\t1\t0\t0\r\n0\t1\t1\t0\r\n\r\n0\t0\t1\t1\r\n1\t1\t0\t1\r\n',
  '1100\r0110\r0011\r1101',
  '1;1;0;0\n0;1;1;0\n0;0;1;1\n1;1;0;1\n',
  '1100 0110 0011 1101',
  '```text\n1.00e+00 1E+00 0.00e+00 0\n0 1 1 0\n0 0 1 1\n1 1 0 1\n```',
  '[1 1 0 0; 0 1 1 0; 0 0 1 1; 1 1 0 1]',
  '[1 1 0 0]\n[0 1 1 0]\n[0 0 1 1]\n[1 1 0 1]',
  '#include <stdint.h>\nconst uint8_t m[4][4] = { // x = 1\n {1, 1,\n 0, 0}, {0,1,1,0}, /* 2 */\n{0,0,1,1},{1,1,0,1},\n};',
  'int m[16] = {1,1,0,0,0,1,1,0,0,0,1,1,1,1,0,1};',
  'np.array([[1., 1., 0., 0.], [0., 1., 1., 0.], [0., 0., 1., 1.], [1., 1., 0., 1.]])',
  '\\begin{pmatrix} 1&1&0&0\\\\ 0&1&1&0\\\\ 0&0&1&1\\\\ 1&1&0&1 \\end{pmatrix}',
  'uint8_t rows[] = {0xCu, 0x6u, 0x3u, 0xDu};',
  '{0b1100, 0b0110, 0b0011, 0b1101}',
  'c\n6\n3\nd',
  '12, 6, 3, 13',
  '.db $c, $6\n.db $3, $d',
])('reads %j', (text) => expect(rowsOf(parseMatrix(text))).toBe('1100 0110 0011 1101'));

test('among rows of bare hex, one that starts with 0b is hex too', () => {
  const rows = '0b11 8588 42c4 2162 10b1 8858 442c 2216 110b 8885 c442 6221 b110 5888 2c44 1622';
  expect(rowsOf(parseMatrix(rows))).toMatch(/^0000101100010001 1000010110001000 /);
});

test('a row that is one number is read in the order asked for', () => {
  expect(rowsOf(parseMatrix('80 40 20 10 08 04 02 01'))).toBe(BYTES);
  expect(rowsOf(parseMatrix('{1, 2, 4, 8, 16, 32, 64, 128}', 'lowest'))).toBe(BYTES);
});

test.each([
  ['', /Give the rows/],
  ['110\n01\n001', /Line 2 has a row of 2 bits, and the first row has 3/],
  ['110\n011', /2 rows of 3 bits.*square/],
  ['1110', /choose Circulant/],
  ['110\n0x1\n0o1', /Line 3: `0o1` is not a number/],
  ['1100\n0120\n0011\n1101', /Line 2: `0120` has a digit that is not 0 or 1/],
  ['1 1 0\n0 2 1\n0 0 1', /Line 2: an entry is 0 or 1, not `2`/],
  ['02 03 01 01\n01 02 03 01\n01 01 02 03\n03 01 01 02', /Line 1: an entry is 0 or 1/],
  ['{{2, 3}, {3, 9}}', /an entry is 0 or 1/],
  ['0x1f 0x2 0x4 0x8', /`0x1f` does not fit in 4 bits/],
  ['11 22 44 88 12 24 48 81', /decimal or hex/],
  [`${'1'.repeat(129)}\n`.repeat(129), /129 rows or columns.*at most 128/],
  ['0x1\n'.repeat(500), /500 rows or columns/],
  ['1 '.repeat(1e6), /far too long/],
])('refuses matrix %# with its cause', (text, message) => expect(parseMatrix(text)).toMatch(message));

test.each(['1110', '1 1 1 0\r\n', 'circ(1, 1, 1, 0)', '1;1;1;0', '0xe', '0b1110'])(
  'reads the first row %j',
  (text) => expect(rowsOf(parseCirculant(text))).toBe('1110 0111 1011 1101'),
);

test.each([
  ['', /Give the first row/],
  ['110\n011', /Line 2 starts a second row/],
  ['2 3 1 1', /`2` is not made of 0 and 1/],
  ['1'.repeat(200), /at most 128/],
])('refuses first row %# with its cause', (text, message) => expect(parseCirculant(text)).toMatch(message));
