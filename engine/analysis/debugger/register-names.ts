import { linesOf } from '../../toolchain/annotations.ts';
import type { SourceLine, Sources } from '../../toolchain/source.ts';
import type { Recording } from './recording.ts';

/** How many steps back, and then ahead, to look for an instruction that uses a register. */
const REACH = 800;
const DEFINITION = /^\s*#\s*define\s+(\w+)\s+(\w+)\s*(?:$|;|\/[/*])/;

const COMMENT = /;|\/[/*]/;

interface Definition extends SourceLine {
  meaning: string;
}

interface Naming {
  register: number;
  name: string | undefined;
}

/** What the source calls each register. Kernels rename them as they go, so the nearest use decides. */
export class RegisterNames {
  readonly #recording: Recording;
  readonly #lines: Record<string, string[]>;
  /** What the preprocessor's names stand for: it has replaced them before the assembler sees them. */
  readonly #defined = new Map<string, Definition[]>();
  /** By word address. */
  readonly #known: (Naming[] | undefined)[];

  constructor(recording: Recording, { files }: Sources) {
    this.#recording = recording;
    this.#known = recording.subject.machine.decoded.map(() => undefined);
    this.#lines = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, linesOf(text)]));
    for (const [file, lines] of Object.entries(this.#lines))
      for (const [index, text] of lines.entries()) {
        const [, name, word] = DEFINITION.exec(text) ?? [];
        if (!name) continue;
        const at = { file, line: index + 1 };
        const meaning = this.#meaningAt(word, at) ?? word.toLowerCase();
        this.#defined.set(name, [...(this.#defined.get(name) ?? []), { ...at, meaning }]);
      }
  }

  /** By the latest definition above the line, or else by the last of all. */
  #meaningAt(word: string, { file, line }: SourceLine): string | undefined {
    const all = this.#defined.get(word);
    return (all?.findLast((one) => one.file === file && one.line < line) ?? all?.at(-1))?.meaning;
  }

  at(step: number): (string | undefined)[] {
    const names = this.#nearestTo(step);
    // A name that has moved on to another register stays with the one that had it last.
    const holders = new Map([...names].reverse().map(([register, name]) => [name, register]));
    return Array.from({ length: 32 }, (_, register) =>
      holders.get(names.get(register)) === register ? names.get(register) : undefined,
    );
  }

  /** By register, the nearest use first. */
  #nearestTo(step: number): Map<number, string | undefined> {
    const names = new Map<number, string | undefined>();
    // A bit for each register in `names`.
    let found = 0;
    const look = (other: number): void => {
      const word = this.#recording.addressAt(other) >> 1;
      this.#known[word] ??= this.#namedAt(other);
      const namings = this.#known[word];
      for (let index = 0; index < namings.length; index++) {
        const { register, name } = namings[index];
        if (!(found & (1 << register))) names.set(register, name);
        found |= 1 << register;
      }
    };
    for (let other = step; other >= Math.max(0, step - REACH); other--) look(other);
    for (let other = step + 1; other < Math.min(this.#recording.steps, step + REACH); other++) look(other);
    return names;
  }

  #namedAt(step: number): Naming[] {
    const site = this.#recording.siteAt(step);
    const decoded = this.#recording.decodedAt(step);
    const written = site.text.replace(/^\S+\s*/, '').split(/\s*,\s*/);
    const words = site.frames.flatMap((at) =>
      Array.from(this.#lines[at.file]?.[at.line - 1]?.split(COMMENT)[0].match(/\w+/g) ?? [], (word) => ({
        word,
        meaning: this.#meaningAt(word, at),
      })),
    );
    return decoded.instruction.operands.flatMap(({ kind, field }, index): Naming[] => {
      if (kind !== 'register') return [];
      const register = decoded[field as 'd' | 'r'];
      const text = written[Math.min(index, written.length - 1)];
      const symbol = /^(?!r\d+$|[xyz][lh]?$)[a-z_]\w*$/i.test(text) ? text : undefined;
      // Beside the register's own number, or a like one in the instruction, a name for it may be a constant's.
      const doubtful =
        /^\d/.test(text) &&
        (words.some(({ word }) => word === text) ||
          decoded.instruction.operands.some(
            (other, at) => other.kind !== 'register' && written[at] === text,
          ));
      const defined = doubtful
        ? undefined
        : words.find(({ meaning }) => meaning === text.toLowerCase())?.word;
      // A register that is worked out, as in `k2 + 1`, says nothing about its name.
      return /^\w+$/.test(text) ? [{ register, name: defined ?? symbol }] : [];
    });
  }
}
