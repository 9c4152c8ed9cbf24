import { linesOf } from '../../toolchain/annotations.ts';
import type { Site } from '../../toolchain/program.ts';
import type { Sources } from '../../toolchain/source.ts';
import type { Recording } from './recording.ts';

/** How many steps back, and then ahead, to look for an instruction that uses a register. */
const REACH = 800;
const DEFINITION = /^\s*#\s*define\s+(\w+)\s+(\w+)\s*(?:$|;|\/[/*])/;

/** What the source calls each register. Kernels rename them as they go, so the nearest use decides. */
export class RegisterNames {
  readonly #recording: Recording;
  readonly #lines: Record<string, string[]>;
  /** What the preprocessor's names stand for: it has replaced them before the assembler sees them. */
  readonly #defined = new Map<string, string>();
  readonly #known = new Map<Site, [register: number, name: string | undefined][]>();

  constructor(recording: Recording, { files }: Sources) {
    this.#recording = recording;
    this.#lines = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, linesOf(text)]));
    for (const text of Object.values(this.#lines).flat()) {
      const [, name, meaning] = DEFINITION.exec(text) ?? [];
      if (name) this.#defined.set(name, this.#defined.get(meaning) ?? meaning.toLowerCase());
    }
  }

  at(step: number): (string | undefined)[] {
    const names = new Map<number, string | undefined>();
    const { trail } = this.#recording;
    const looked = new Set<number>();
    const look = (other: number): void => {
      if (looked.has(trail.addresses[other]) && other < trail.length) return;
      looked.add(trail.addresses[other]);
      for (const [register, name] of this.#namedAt(other))
        if (!names.has(register)) names.set(register, name);
    };
    for (let other = step; other >= Math.max(0, step - REACH); other--) look(other);
    for (let other = step + 1; other < Math.min(this.#recording.steps, step + REACH); other++) look(other);
    // A name that has moved on to another register stays with the one that had it last.
    const holders = new Map([...names].reverse().map(([register, name]) => [name, register]));
    return Array.from({ length: 32 }, (_, register) =>
      holders.get(names.get(register)) === register ? names.get(register) : undefined,
    );
  }

  #namedAt(step: number): [number, string | undefined][] {
    const site = this.#recording.siteAt(step);
    const known = this.#known.get(site);
    if (known) return known;
    const decoded = this.#recording.decodedAt(step);
    const written = site.text.replace(/^\S+\s*/, '').split(/\s*,\s*/);
    const words = site.frames.flatMap(
      ({ file, line }) => this.#lines[file]?.[line - 1]?.split(';')[0].match(/\w+/g) ?? [],
    );
    const named = decoded.instruction.operands.flatMap(
      ({ kind, field }, index): [number, string | undefined][] => {
        if (kind !== 'register') return [];
        const register = decoded[field as 'd' | 'r'];
        const text = written[Math.min(index, written.length - 1)];
        const symbol = /^(?!r\d+$|[xyz][lh]?$)[a-z_]\w*$/i.test(text) ? text : undefined;
        const defined = words.find((word) => this.#defined.get(word) === text.toLowerCase());
        // A register that is worked out, as in `k2 + 1`, says nothing about its name.
        return /^\w+$/.test(text) ? [[register, defined ?? symbol]] : [];
      },
    );
    this.#known.set(site, named);
    return named;
  }
}
