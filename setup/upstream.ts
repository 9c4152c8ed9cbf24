// The third-party sources that the tools are built from: Debian 12's where apt has them, else their makers'.
import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { candidateVersion, downloadSource, environmentOf, hasApt, unpackPackages } from './apt.ts';
import { cached, inScratchFolder, sha256 } from './cache.ts';
import { findOnPath, run } from './command.ts';
import { step } from './progress.ts';

interface Tarball {
  /** A path in the folder that it was fetched to, or an address. */
  location: string;
  sha256: string;
}

const RELEASES = {
  'binutils-2.40': {
    location: 'https://ftp.gnu.org/gnu/binutils/binutils-2.40.tar.xz',
    sha256: '0f8a4c272d7f17f369ded10a4aca28b8e304828e95526da482b0ccc4dfc9d8e1',
  },
  'gcc-12.2.0': {
    location: 'https://ftp.gnu.org/gnu/gcc/gcc-12.2.0/gcc-12.2.0.tar.xz',
    sha256: 'e549cf9cf3594a00e27b6589d4322d70e0720cdd213f39beb4181e06926230ff',
  },
  'avr-libc-2.0.0': {
    location: 'https://download.savannah.gnu.org/releases/avr-libc/avr-libc-2.0.0.tar.bz2',
    sha256: 'b2dd7fd2eefd8d8646ef6a325f6f0665537e2f604ed02828ced748d49dc85b97',
  },
} satisfies Record<string, Tarball>;
type Release = keyof typeof RELEASES;

async function fromMakers(release: Release, downloads: string): Promise<Tarball> {
  const { location, sha256: checksum } = RELEASES[release];
  const response = await fetch(location).catch((error: Error) => {
    throw new Error(
      `${location} cannot be reached: ${(error.cause as Error | undefined)?.message ?? error.message}.`,
    );
  });
  if (!response.ok) throw new Error(`${location} answered with status ${response.status}.`);
  writeFileSync(join(downloads, release), new Uint8Array(await response.arrayBuffer()));
  return { location: release, sha256: checksum };
}

/** Unpacks the named parts of a release. `fromApt` gives nothing where apt has another version. */
function unpack(
  release: Release,
  parts: string[],
  folder: string,
  fromApt?: (downloads: string) => Promise<Tarball | undefined>,
): Promise<unknown> {
  return inScratchFolder(async (downloads) => {
    const tarball = (hasApt() && (await fromApt?.(downloads))) || (await fromMakers(release, downloads));
    const path = join(downloads, tarball.location);
    const found = sha256(readFileSync(path));
    if (found !== tarball.sha256)
      throw new Error(`${tarball.location} has the SHA-256 ${found}, not ${tarball.sha256}.`);
    const wanted = parts.map((part) => `${release}/${part}`);
    // A minimal Debian has no xz.
    const lacksXz = hasApt() && !findOnPath('xz');
    if (lacksXz) await unpackPackages(['xz-utils'], downloads);
    const options = ['-C', folder, '--strip-components=1', '--exclude=testsuite', '--exclude=po'];
    await run('tar', ['-xf', path, ...options, ...wanted], { env: lacksXz ? environmentOf(downloads) : {} });
  });
}

function fetched(name: string, produce: (folder: string) => Promise<unknown>): Promise<string> {
  return cached(name, (folder) => step(`Fetching ${name}`, () => produce(folder)));
}

export function binutilsSource(): Promise<string> {
  const parts = ['bfd', 'gas', 'ld', 'include', 'libiberty', 'zlib', 'libsframe', 'libctf', 'COPYING3'];
  return fetched('binutils-2.40', (folder) =>
    unpack('binutils-2.40', parts, folder, async (downloads) => {
      if (!(await candidateVersion('binutils'))?.startsWith('2.40-')) return undefined;
      await downloadSource('binutils', downloads);
      return {
        location: 'binutils_2.40.orig.tar.xz',
        sha256: 'd78c2d2eb24a9be1e02f8854cb1bd435556d7f584fb6bfb6b07e6527d43fc41d',
      };
    }),
  );
}

export function gccSource(): Promise<string> {
  return fetched('gcc-12.2.0', (folder) =>
    unpack('gcc-12.2.0', ['libcpp', 'include'], folder, async (downloads) => {
      if (!/^12\.2\.0-\d+(\+deb|$)/.test((await candidateVersion('gcc-12-source')) ?? '')) return undefined;
      await unpackPackages(['gcc-12-source'], downloads);
      return {
        location: 'usr/src/gcc-12/gcc-12.2.0-dfsg.tar.xz',
        sha256: '50c63ff82919323c25fbbb4a9eae259edc974118a0fb30c905190cb782ec11c2',
      };
    }),
  );
}

/** apt checks the package against its archive's signed index; any version's headers will do. */
export function avrLibcHeaders(): Promise<string> {
  return fetched('avr-libc', (folder) =>
    inScratchFolder(async (root) => {
      if (hasApt()) await unpackPackages(['avr-libc'], root);
      else await unpack('avr-libc-2.0.0', ['include'], root);
      cpSync(join(root, hasApt() ? 'usr/lib/avr/include' : 'include'), folder, { recursive: true });
      // The makers' tarball leaves this one to configure. Assembly includes it and uses none of it.
      const version = join(folder, 'avr/version.h');
      if (!existsSync(version)) copyFileSync(`${version}.in`, version);
    }),
  );
}
