import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder, scratchFolder } from './cache.ts';
import { findOnPath, run, together } from './command.ts';
import { step } from './progress.ts';

// apt is used as a verified downloader: it checks each file against the archive's signed index.
// Its lists are private to this run, so it needs no root and changes nothing on the machine.

export function hasApt(): boolean {
  return findOnPath('apt-get') !== undefined;
}

let options: Promise<string[]> | undefined;

async function readLists(): Promise<string[]> {
  const folder = scratchFolder();
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, 'lists/partial'), { recursive: true });
  mkdirSync(join(folder, 'archives/partial'), { recursive: true });
  // Read after the machine's own settings, whose hooks would refresh system caches.
  writeFileSync(
    join(folder, 'apt.conf'),
    `Dir::State::Lists "${folder}/lists"; Dir::Cache "${folder}"; Dir::Cache::pkgcache "pkgcache.bin";
     Debug::NoLocking "true"; Acquire::Languages "none"; Acquire::Retries "3";
     Acquire::IndexTargets::deb::DEP-11::DefaultEnabled "false";
     #clear APT::Update::Post-Invoke-Success;
     #clear APT::Update::Post-Invoke;\n`,
  );
  const settings = ['-qq', '-c', join(folder, 'apt.conf')];
  // One dead third-party source must not stop set-up; without Debian's own, nothing can be found.
  const trouble = await run('apt-get', [...settings, '--error-on=any', 'update']).then(
    () => undefined,
    (error: Error) => error,
  );
  if (trouble && !readdirSync(join(folder, 'lists')).some((name) => name.includes('_Packages')))
    throw trouble;
  return settings;
}

function withLists(): Promise<string[]> {
  options ??= step("Reading apt's package lists", readLists);
  return options;
}

async function apt(args: string[], cwd?: string): Promise<string> {
  return run('apt-get', [...(await withLists()), ...args], { cwd });
}

export async function dependenciesOf(name: string): Promise<string> {
  return run('apt-cache', [...(await withLists()), '-q=0', 'depends', '--important', name]);
}

/** The version that apt would install, if it has the package. */
export async function candidateVersion(name: string): Promise<string | undefined> {
  const policy = await run('apt-cache', [...(await withLists()), '-q=0', 'policy', name], {
    env: { LC_ALL: 'C' },
  });
  return /Candidate: (\d\S*)/.exec(policy)?.[1];
}

/** The named packages and what they depend on, less what this machine has installed. */
export async function missingPackages(names: string[]): Promise<string[]> {
  const plan = await apt(['install', '--simulate', '--no-install-recommends', ...names]);
  return [...plan.matchAll(/^Inst (\S+)/gm)].map(([, name]) => name as string);
}

export function unpackPackages(names: string[], root: string): Promise<unknown> {
  return inScratchFolder(async (downloads) => {
    await apt(['download', ...names], downloads);
    await together(readdirSync(downloads).map((deb) => run('dpkg', ['-x', join(downloads, deb), root])));
  });
}

/** Downloads a source package from the archive that serves its binary package of the same name. */
export function downloadSource(name: string, folder: string): Promise<unknown> {
  return inScratchFolder(async (state) => {
    const indexes = await apt([
      'indextargets',
      '--format',
      '$(REPO_URI) $(RELEASE) $(COMPONENT) $(ORIGIN)',
      'Identifier: Packages',
    ]);
    const lines = [...indexes.matchAll(/^(\S+ \S+ main) (?:Debian|Ubuntu)$/gm)].map(
      ([, line]) => `deb-src ${line}\n`,
    );
    writeFileSync(join(state, 'sources.list'), [...new Set(lines)].join(''));
    mkdirSync(join(state, 'lists/partial'), { recursive: true });
    const sources = [
      `Dir::Etc::SourceList=${state}/sources.list`,
      'Dir::Etc::SourceParts=/dev/null',
      `Dir::State::Lists=${state}/lists`,
      `Dir::Cache=${state}`,
    ].flatMap((setting) => ['-o', setting]);
    await apt([...sources, 'update']);
    await apt([...sources, 'source', '--download-only', name], folder);
  });
}

/** The settings under which programs unpacked at `root` find each other and their libraries. */
export function environmentOf(root: string): Record<string, string> {
  const multiarch = readdirSync('/usr/lib').filter((name) => name.includes('-linux-'));
  const libraries = ['usr/lib', ...multiarch.flatMap((name) => [`usr/lib/${name}`, `lib/${name}`])];
  const before = (variable: string, folders: string[]): string =>
    [...folders.map((folder) => join(root, folder)), process.env[variable]].filter(Boolean).join(':');
  return { PATH: before('PATH', ['usr/bin']), LD_LIBRARY_PATH: before('LD_LIBRARY_PATH', libraries) };
}
