import { expect, test } from 'vitest';
import { SET_ASIDE_KEPT, withSetAside } from './set-aside.ts';

const setAside = (versions) =>
  versions
    .reduce((kept, files) => withSetAside(kept, [{ main: 'a.S', files }]), [])
    .map(({ sources }) => sources.files);

test('of many resets the last are kept', () => {
  const versions = Array.from({ length: 30 }, (_, count) => ({ 'a.S': `; ${count}` }));
  expect(setAside(versions)).toEqual(versions.slice(-SET_ASIDE_KEPT));
});

test('going to and fro between two versions pushes out no other', () => {
  const halfDone = { 'a.S': '; half done' };
  const versions = Array.from({ length: 30 }, (_, count) => ({ 'a.S': `; ${count % 2}` }));
  expect(setAside([halfDone, ...versions])).toEqual([halfDone, ...versions.slice(1 - SET_ASIDE_KEPT)]);
});

test('of many removals the first is kept too, and with it every file', () => {
  const files = Array.from({ length: 30 }, (_, count) => [`${count}.inc`, `; ${count}`]);
  const versions = files.map((_, removed) => Object.fromEntries(files.slice(removed)));
  expect(setAside(versions)).toEqual([versions[0], ...versions.slice(1 - SET_ASIDE_KEPT)]);
});
