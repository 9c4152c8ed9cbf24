import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DEFAULT_DEVICE, devices } from '../machine/devices.ts';
import { annotationWords, declaredDevice, linesOf } from '../toolchain/annotations.ts';
import type { Start } from '../toolchain/image/firmware.ts';
import { compilerFlags, importImage } from '../toolchain/image/import.ts';
import { LIMITS } from '../toolchain/limits.ts';
import type { Sources } from '../toolchain/source.ts';
import { UsageError } from './command.ts';

/** The `// @word` lines of a C file, as assembly has them. An entry is the function that follows it. */
export function annotationsInC(text: string): string[] {
  const lines = linesOf(text);
  return lines.flatMap((line, index) => {
    const [, word = '', rest] = /^\s*\/\/+\s*@([a-z]+)\b(.*)$/i.exec(line) ?? [];
    if (!Object.hasOwn(annotationWords, word.toLowerCase())) return [];
    if (word.toLowerCase() !== 'entry' || /\bat=/i.test(rest)) return [`; @${word}${rest}`];
    const code = lines
      .slice(index)
      .join('\n')
      .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
    const [, name] = /\b(?!__attribute__)(\w+)\s*\((?!\()/.exec(code) ?? [];
    return [`; @entry${rest.replace(/\S+/, `$& at=${name}`)}`];
  });
}

/** Compiles and links the files, given by path with their text, and gives the result as assembly. */
export async function compiled(
  texts: Map<string, string>,
  { device, defines = {}, include = [] }: Pick<Sources, 'device' | 'defines' | 'include'>,
  starts: Start[] = [],
): Promise<string> {
  const annotations = [...texts].flatMap(([path, text]) => (/\.c$/.test(path) ? annotationsInC(text) : []));
  const name = (device ?? declaredDevice(annotations.join('\n'))?.name ?? DEFAULT_DEVICE.name).toLowerCase();
  const names = devices.map((known) => known.name);
  if (!names.includes(name))
    throw new UsageError(`There is no device ${name} in the lab. It has ${names.join(', ')}.`);
  const folder = await mkdtemp(join(tmpdir(), 'avrlab-'));
  const elf = join(folder, 'program.elf');
  const flags = [
    ...compilerFlags(name),
    ...(process.env.CFLAGS?.match(/\S+/g) ?? []),
    ...Object.entries(defines).map(([macro, value]) => `-D${macro}=${value}`),
    ...include.map((path) => `-I${path}`),
  ];
  try {
    await promisify(execFile)('avr-gcc', [...flags, '-o', elf, ...texts.keys()], {
      timeout: 1000 * LIMITS.buildSeconds,
    }).catch(({ code, killed, stderr }) => {
      throw new UsageError(
        code === 'ENOENT'
          ? 'C needs avr-gcc on PATH. Install it, or give an .elf file.'
          : killed
            ? `avr-gcc passed the limit of ${LIMITS.buildSeconds} s for a build.`
            : `avr-gcc failed:\n${stderr.trimEnd()}`,
      );
    });
    const others = annotations.filter((line) => !declaredDevice(line));
    return [...others, importImage('program.elf', await readFile(elf), name, starts).text].join('\n');
  } finally {
    await rm(folder, { recursive: true });
  }
}
