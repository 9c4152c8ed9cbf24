import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EMULATIONS } from './components.ts';

const BFD_SETTINGS: Record<string, string> = {
  supports_plugins: '0',
  // With 32, the assembler rejects the 64-bit constants that ciphers are full of.
  wordsize: '64',
  bfd_default_target_size: '32',
  bfd_file_ptr: 'int64_t',
  bfd_ufile_ptr: 'uint64_t',
  bfd_version: '240000000',
  bfd_version_package: '"(GNU Binutils) "',
  bfd_version_string: '"2.40"',
  report_bugs_to: '"<https://sourceware.org/bugzilla/>"',
};

/** The files that configure and make would write, by their path under `generated/`. */
export function generatedFiles(binutils: string): Record<string, string> {
  const upstream = (path: string): string => readFileSync(join(binutils, path), 'utf8');
  const own = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');
  const configured = (path: string): string =>
    upstream(path).replace(/@(\w+)@/g, (text, name: string) => BFD_SETTINGS[name] ?? text);
  const emulations = EMULATIONS.map((name) => `ld_${name}_emulation`);
  return {
    'binutils/config.h': own('binutils-config.h'),
    'binutils/bfd.h': configured('bfd/bfd-in2.h'),
    'binutils/bfdver.h': configured('bfd/version.h'),
    'binutils/elf32-target.h': upstream('bfd/elfxx-target.h').replaceAll('NN', '32'),
    'binutils/targmatch.h': '',
    'binutils/targ-cpu.h': '#include "tc-avr.h"\n#include "line-map.h"\n',
    'binutils/obj-format.h': '#include "obj-elf.h"\n',
    'binutils/targ-env.h': '#include "te-generic.h"\n',
    'binutils/stringify.sed': upstream('ld/emultempl/astring.sed'),
    'binutils/ldemul-list.h': [
      `extern ld_emulation_xfer_type ${emulations.join(', ')};`,
      `#define EMULATION_LIST ${emulations.map((name) => `&${name}`).join(', ')}, 0\n`,
    ].join('\n'),
    'cpp/config.h': own('cpp-config.h'),
    'cpp/localedir.h': '',
  };
}

/** The arguments of `sh` that write `e<emulation>.c`, when run in `generated/binutils`. */
export function emulationScript(binutils: string, emulation: string): string[] {
  const ld = join(binutils, 'ld');
  const folders = ['/lib', '/', '/'];
  const systems = ['wasm32-unknown-emscripten', 'avr-unknown-none', 'avr'];
  // An emulation in this list has its linker scripts compiled in, and reads none from disk.
  const compiledIn = EMULATIONS.join(' ');
  return [
    join(ld, 'genscripts.sh'),
    ld,
    ...folders,
    ...systems,
    '',
    '',
    compiledIn,
    '',
    'no',
    'yes',
    emulation,
    'avr',
  ];
}
