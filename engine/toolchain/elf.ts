// As much of 32-bit little-endian ELF as our own assembler's and linker's output needs.

export interface ElfSection {
  name: string;
  address: number;
  size: number;
  /** It takes memory on the device. */
  allocated: boolean;
  bytes: Uint8Array;
}

export interface ElfSymbol {
  name: string;
  value: number;
  global: boolean;
  place: 'undefined' | 'absolute' | 'section';
}

export interface Elf {
  sections: ElfSection[];
  symbols: ElfSymbol[];
  /** What is written to the device, by load address. */
  segments: { load: number; address: number; bytes: Uint8Array }[];
}

const [SYMBOL_TABLE, NO_BITS, ALLOCATED, LOADED, ABSOLUTE] = [2, 8, 2, 1, 0xfff1];
const [SECTION_SYMBOL, SYMBOL_BYTES] = [3, 16];

export function readElf(file: Uint8Array): Elf {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const half = (at: number): number => view.getUint16(at, true);
  const word = (at: number): number => view.getUint32(at, true);
  const decoder = new TextDecoder();
  const text = (at: number): string => decoder.decode(file.subarray(at, file.indexOf(0, at)));
  const rows = (start: number, size: number, count: number): number[] =>
    Array.from({ length: count }, (_, index) => start + index * size);

  const headers = rows(word(32), half(46), half(48));
  const contentOf = (header: number): number => word(header + 16);
  const sections = headers.map((at) => ({
    name: text(contentOf(headers[half(50)]) + word(at)),
    address: word(at + 12),
    size: word(at + 20),
    allocated: (word(at + 8) & ALLOCATED) !== 0,
    bytes: file.subarray(contentOf(at), contentOf(at) + (word(at + 4) === NO_BITS ? 0 : word(at + 20))),
  }));
  const symbols = headers
    .filter((table) => word(table + 4) === SYMBOL_TABLE)
    .flatMap((table) =>
      rows(contentOf(table), SYMBOL_BYTES, word(table + 20) / SYMBOL_BYTES)
        .filter((at) => word(at) !== 0 && (file[at + 12] & 15) < SECTION_SYMBOL)
        .map(
          (at): ElfSymbol => ({
            name: text(contentOf(headers[word(table + 24)]) + word(at)),
            value: word(at + 4),
            global: file[at + 12] >> 4 !== 0,
            place: half(at + 14) === 0 ? 'undefined' : half(at + 14) === ABSOLUTE ? 'absolute' : 'section',
          }),
        ),
    );
  const segments = rows(word(28), half(42), half(44))
    .filter((at) => word(at) === LOADED && word(at + 16) > 0)
    .map((at) => ({
      load: word(at + 12),
      address: word(at + 8),
      bytes: file.subarray(word(at + 4), word(at + 4) + word(at + 16)),
    }));
  return { sections, symbols, segments };
}
