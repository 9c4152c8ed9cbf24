import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CHECKOUT, packageBinary } from './checkout.ts';
import { run } from './command.ts';

const folder = mkdtempSync(join(tmpdir(), 'avrlab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const PROGRAM = `
import { check, loadToolchain, type Report } from 'avr-cipher-lab';
const report: Report = await check(await loadToolchain(), { main: 'a.S', files: { 'a.S': 'ret' } });
// @ts-expect-error: the types are real.
report.status satisfies number;
console.log(report.entries.encrypt?.cycles.max);
`;

async function tarball() {
  const name = await run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder], {
    cwd: CHECKOUT,
  });
  return join(folder, name.trim().split('\n').at(-1));
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const cwd = join(folder, 'repository');
  const listed = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: CHECKOUT,
  });
  for (const path of listed.split('\0'))
    if (path && existsSync(join(CHECKOUT, path))) cpSync(join(CHECKOUT, path), join(cwd, path));
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Snapshot']])
    await run('git', args, { cwd });
  return `git+file://${cwd}`;
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, the command and the typed library work',
  { timeout: 600_000 },
  async (name, source) => {
    const cwd = join(folder, name.replaceAll(' ', '-'));
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
    await run('npm', ['install', '--prefer-offline', '--no-audit', await source()], { cwd });

    const avrlab = join(cwd, 'node_modules/.bin/avrlab');
    expect(
      await run(avrlab, ['check', 'node_modules/avr-cipher-lab/kernels/present/bitsliced.S'], { cwd }),
    ).toMatch(/: pass\n/);

    writeFileSync(join(cwd, 'program.ts'), PROGRAM);
    await run(
      packageBinary('tsc'),
      ['--strict', '--module', 'nodenext', '--target', 'es2023', 'program.ts'],
      { cwd },
    );
    expect(await run('node', ['program.js'], { cwd, env: { FORCE_COLOR: '0' } })).toBe('4\n');

    const server = spawn(avrlab, ['serve', '--port', '0'], { cwd });
    try {
      const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')));
      expect(await (await fetch(url)).text()).toContain('<title>AVR Cipher Lab</title>');
      expect((await fetch(`${url}tools/as.wasm`)).status).toBe(200);
    } finally {
      server.kill();
    }
  },
);
