import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadSource, unpackPackages } from './apt.ts';
import { cached, inScratchFolder, sha256 } from './cache.ts';
import { run } from './command.ts';
import { step } from './progress.ts';

async function unpack(
  tarball: string,
  checksum: string,
  top: string,
  parts: string[],
  folder: string,
): Promise<void> {
  if (sha256(readFileSync(tarball)) !== checksum) throw new Error('checksum');
  await run('tar', [
    '-xf',
    tarball,
    '-C',
    folder,
    '--strip-components=1',
    '--exclude=testsuite',
    '--exclude=po',
    ...parts.map((part) => `${top}/${part}`),
  ]);
}

export const binutilsSource = (): Promise<string> =>
  cached('binutils-2.40', (folder) =>
    step('Fetching binutils 2.40', () =>
      inScratchFolder(async (d) => {
        await downloadSource('binutils', d);
        await unpack(
          join(d, 'binutils_2.40.orig.tar.xz'),
          'd78c2d2eb24a9be1e02f8854cb1bd435556d7f584fb6bfb6b07e6527d43fc41d',
          'binutils-2.40',
          ['bfd', 'gas', 'ld', 'include', 'libiberty', 'zlib', 'libsframe', 'libctf', 'COPYING3'],
          folder,
        );
      }),
    ),
  );

export const gccSource = (): Promise<string> =>
  cached('gcc-12.2.0', (folder) =>
    step('Fetching GCC 12.2.0', () =>
      inScratchFolder(async (d) => {
        await unpackPackages(['gcc-12-source'], d);
        await unpack(
          join(d, 'usr/src/gcc-12/gcc-12.2.0-dfsg.tar.xz'),
          '50c63ff82919323c25fbbb4a9eae259edc974118a0fb30c905190cb782ec11c2',
          'gcc-12.2.0',
          ['libcpp', 'include'],
          folder,
        );
      }),
    ),
  );

export const avrLibcHeaders = (): Promise<string> =>
  cached('avr-libc', (folder) =>
    step('Fetching avr-libc', () =>
      inScratchFolder(async (d) => {
        await unpackPackages(['avr-libc'], d);
        cpSync(join(d, 'usr/lib/avr/include'), folder, { recursive: true });
      }),
    ),
  );
