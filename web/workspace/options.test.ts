import { expect, test } from 'vitest';
import { optionsFault, readDefines, readFolders, usableOptions } from './options.ts';

test.each(['FAST\nROUNDS=a - D\n', '-DFAST -DROUNDS=a - D', ' -D FAST\r\n\r\n-D ROUNDS = a - D'])(
  '%j gives two macros',
  (text) => {
    expect(readDefines(text)).toEqual({ FAST: '1', ROUNDS: 'a - D' });
  },
);

test("a Makefile's other flags are no part of a value", () => {
  const defines = readDefines('-Os -DC=3 -Wall -DD=-1\nE=a -b');
  expect(optionsFault({ defines })).toContain('`-Os` is not a macro');
  expect(usableOptions({ defines }).defines).toEqual({ C: '3', D: '-1', E: 'a -b' });
});

test('a bad option takes no other with it', () => {
  expect(usableOptions({ defines: readDefines('A\nMY-FLAG=1\n-DB=2 -D3') })).toEqual({
    defines: { A: '1', B: '2' },
  });
  expect(usableOptions({ include: readFolders('../out\nlib') })).toEqual({ include: ['lib'] });
});

test('folders are read as a Makefile or Windows writes them', () => {
  expect(readFolders('-I. -I./lib/\nmy code\\inc')).toEqual(['.', 'lib', 'my code/inc']);
});

test.each([
  [{ defines: readDefines('A B') }, 'not a macro'],
  [{ defines: readDefines('__proto__') }, 'not a macro'],
  [{ defines: { A: '1\n#include "x"' } }, 'not a macro'],
  [{ include: ['../lib'] }, 'not a folder'],
])('%j is refused', (options, fault) => {
  expect(optionsFault(options)).toContain(fault);
});
