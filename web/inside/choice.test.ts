import { expect, test } from 'vitest';
import { choiceOf, inputIdOf } from './choice.ts';

const CASES = ['encrypt', 'decrypt', 'encrypt'].map((direction, index) => ({
  title: `Vector ${index}`,
  kind: 'published',
  outcome: 'pass',
  direction,
}));
const ROLES = ['setup', 'setup-decrypt', 'encrypt', 'decrypt'];

// biome-ignore format: a table reads best with one row to a line
test.each([
  [{ role: 'setup', input: 'decrypt: Vector 1' }, 'setup on decrypt: Vector 1'],
  [{ role: 'setup-decrypt', input: 'encrypt: Vector 0' }, 'setup-decrypt on decrypt: Vector 1'],
  [{ role: 'encrypt', input: 'decrypt: Vector 1' }, 'encrypt on encrypt: Vector 2'],
  [{ role: 'encrypt', input: 'decrypt: Vector 1', nth: 0 }, 'encrypt on decrypt: Vector 1'],
  [{ role: 'iv', input: 'own' }, 'encrypt on own'],
])('an entry is debugged on a case that calls it: %o', (wishes, expected) => {
  const choice = choiceOf(wishes, ROLES, CASES);
  expect(`${choice.role} on ${inputIdOf(choice)}`).toBe(expected);
});

test('the other direction keeps to a case of the same name', () => {
  const cases = [{ ...CASES[1], title: 'Vector 0' }, ...CASES];
  expect(inputIdOf(choiceOf({ role: 'decrypt', input: 'encrypt: Vector 0' }, ROLES, cases))).toBe(
    'decrypt: Vector 0',
  );
});
