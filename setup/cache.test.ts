import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { cached } from './cache.ts';
import { run } from './command.ts';
import { step } from './progress.ts';

const root = mkdtempSync(join(tmpdir(), 'avrlab-'));
vi.stubEnv('AVRLAB_CACHE', root);
afterAll(() => rmSync(root, { recursive: true }));

test('a failed step says why and leaves nothing; the next run does it, and the one after need not', async () => {
  const failing = (folder) =>
    step('Fetching', () => {
      writeFileSync(join(folder, 'half'), '');
      return run('sh', ['-c', 'echo no route >&2; exit 7']);
    });
  await expect(cached('part', failing)).rejects.toThrow('Fetching failed. sh ended with status 7:\nno route');
  const folder = await cached('part', async (fresh) => writeFileSync(join(fresh, 'whole'), ''));
  expect(readdirSync(folder)).toEqual(['whole']);
  expect(await cached('part', failing)).toBe(folder);
});
