import { describe, expect, test } from 'vitest';
import { readSources } from '../engine/cli/sources.ts';
import { checkOf, kernelPaths } from '../reference/lab.ts';

const reports = new Map();
for (const path of kernelPaths) reports.set(path, await checkOf(await readSources([path])));
const sum = (layers, field) => layers.reduce((total, layer) => total + layer[field], 0);

describe.each(kernelPaths)('%s', (path) => {
  const { status, diagnostics, flash, ram, entries, timing, kernel } = reports.get(path);

  test('passes, with no warning', () => {
    expect({ status, diagnostics }).toEqual({ status: 'pass', diagnostics: [] });
  });

  test('is shown to take the same time for every key and all data', () => {
    expect(timing.constant).toBe(true);
  });

  test('marks its layers and its rounds', () => {
    expect(entries.encrypt.rounds).toBeGreaterThan(0);
    expect(kernel.roles.flatMap((role) => entries[role]?.layers ?? []).map(({ name }) => name)).not.toContain(
      'other',
    );
  });

  test('has layers that sum to each entry', () => {
    for (const entry of Object.values(entries)) {
      expect([sum(entry.layers, 'cycles'), sum(entry.layers, 'flash')]).toEqual([
        entry.cycles.max,
        entry.flash,
      ]);
    }
  });

  // `npx vitest run kernels --update` writes the pins anew.
  test('costs what is pinned', async () => {
    const rows = Object.entries(entries).flatMap(([role, { cycles, flash: bytes, layers }]) => [
      `${role}: ${cycles.min} to ${cycles.max} cycles, ${bytes} B`,
      ...layers.map((layer) => `  ${layer.name}: ${layer.cycles} cycles, ${layer.flash} B`),
    ]);
    await expect([`flash ${flash.total} B, RAM ${ram.total} B`, ...rows, ''].join('\n')).toMatchFileSnapshot(
      path.replace(/^kernels/, 'pins').replace(/\.S$/, '.txt'),
    );
  });
});
