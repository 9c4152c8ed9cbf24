import { LIMITS, megabytes } from '../limits.ts';
import { DISASSEMBLY_SUFFIX } from '../side-file.ts';
import { assemblyOf } from './assembly.ts';
import { type Firmware, type Start, Unreadable } from './firmware.ts';
import { firmwareOfElf } from './from-elf.ts';
import { firmwareOfHex } from './from-hex.ts';

/**
 * Turns an `.elf` file, or any other as Intel HEX, into assembly that makes the same bytes. From there it is
 * a kernel like any other. `starts` are the addresses and labels at which the user has bound entries. Throws an
 * error whose message is for the user.
 */
export function importImage(
  name: string,
  file: Uint8Array,
  device?: string,
  starts: Start[] = [],
): { path: string; text: string } {
  try {
    if (file.length > LIMITS.fileBytes)
      throw new Unreadable(
        `It is larger than the limit of ${megabytes(LIMITS.fileBytes)}. Strip its debug sections.`,
      );
    const wanted = device?.toLowerCase();
    const firmware = /\.elf$/i.test(name) ? firmwareOfElf(file, wanted) : firmwareOfHex(file, wanted);
    if (firmware.text.length === 0)
      throw new Unreadable(
        'It holds no code. Without a `main`, `-flto` and `--gc-sections` drop every function: link without them.',
      );
    const text = assemblyOf(
      firmware,
      starts.flatMap((start) => addressesOf(start, firmware)),
    );
    if (text.length > LIMITS.fileBytes)
      throw new Unreadable(
        `Its disassembly passes the limit of ${megabytes(LIMITS.fileBytes)}. Link the cipher alone.`,
      );
    return { path: name + DISASSEMBLY_SUFFIX, text };
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`${name} cannot be opened. ${error.message}`) : error;
  }
}

function addressesOf(start: Start, { labels }: Firmware): number[] {
  if (typeof start === 'number') return [start];
  return labels
    .filter(({ space, name }) => space === 'flash' && name.toLowerCase() === start.toLowerCase())
    .map(({ address }) => address);
}

/** With these, avr-gcc links the C alone: the lab initialises static data itself. */
export function compilerFlags(device: string): string[] {
  return [
    `-mmcu=${device}`,
    '-Os',
    '-nostartfiles',
    '-Wl,--defsym=__do_copy_data=0,--defsym=__do_clear_bss=0',
  ];
}

/** The page has no C compiler. This says how to make of a C file something that it opens. */
export function compileAdvice(path: string, device: string): { message: string; command: string } {
  const quoted = (name: string): string =>
    /^\w[\w./-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`;
  const output = path.replace(/^.*\//, '').replace(/(\.\w+)?$/, '.elf');
  return {
    message: `The page has no C compiler. Compile ${path} with this command, and drop ${output} here.`,
    command: ['avr-gcc', ...compilerFlags(device), '-o', quoted(output), quoted(path)].join(' '),
  };
}
