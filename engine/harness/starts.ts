import type { Start } from '../toolchain/image/firmware.ts';
import { readSideFile } from '../toolchain/side-file.ts';
import { readOptions } from './options.ts';
import { numberOf } from './places.ts';

/** What the `@entry` lines of a text give as `at`. It needs no build, so a disassembly can heed it. */
export function startsIn(text: string): Start[] {
  return readSideFile('', text)
    .annotations.filter(({ word }) => word === 'entry')
    .flatMap((annotation) => readOptions(annotation.text).pairs)
    .flatMap(([name, place]) => (name === 'at' ? (numberOf(place) ?? place) : []));
}
