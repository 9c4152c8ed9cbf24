import { type Decoded, decode } from '../machine/decode.ts';
import { isCall } from '../machine/instructions.ts';
import { linesOf } from '../toolchain/annotations.ts';
import type { Program } from '../toolchain/program.ts';
import type { Frame } from '../toolchain/source.ts';

/** Lines of one file, both included. */
export interface Lines {
  file: string;
  first: number;
  last: number;
}

/** An instruction that some lines made. */
export interface Made {
  decoded: Decoded;
  line: number;
  /** The line is the instruction itself, and no macro's call. */
  direct: boolean;
}

/** The instructions of some lines, once for each time that a macro or a repeat has expanded them. */
export function expansionsOf({ sites, device, image }: Program, { file, first, last }: Lines): Made[][] {
  const expansions: Made[][] = [];
  let before: Frame | undefined;
  for (const { frames, address } of sites) {
    const frame = frames.findLast((one) => one.file === file && one.line >= first && one.line <= last);
    const decoded = frame && decode(device, image, address);
    if (frame && decoded) {
      if (!before || (frame !== before && frame.line <= before.line)) expansions.push([]);
      expansions[expansions.length - 1].push({ decoded, line: frame.line, direct: frame === frames[0] });
    }
    before = frame;
  }
  return expansions;
}

/** Each line's statement, without its comment. */
export function statementsOf(text: string): string[] {
  return linesOf(text).map((line) => line.replace(/(;|\/\/).*|\/\*.*?\*\//g, '').trim());
}

/** The text with new statements in place of those on some lines. Comment lines between them stay, after the new ones. */
export function withStatements(text: string, replaced: number[], statements: string[]): string {
  const first = Math.min(...replaced);
  return text
    .split(/(?<=\n|\r(?!\n))/)
    .flatMap((line, index) => {
      if (index + 1 !== first) return replaced.includes(index + 1) ? [] : [line];
      const [indent, ending] = [/^[ \t]*/.exec(line)?.[0], /\r?\n?$/.exec(line)?.[0] || '\n'];
      return statements.map((statement) => `${indent}${statement}${ending}`);
    })
    .join('');
}

/** Why code that is run from one address would not stop at the other in time, if so. */
export function obstacleToStop(
  { sites, device, image }: Program,
  [start, stop]: [number, number],
): string | undefined {
  const code = sites.flatMap(({ address }) => decode(device, image, address) ?? []);
  const own = code.filter(({ address }) => address >= start && address < stop);
  if (own.at(-1)?.flow === 'skip') return 'The last line can skip the next instruction. Select that too.';
  return own.some(({ flow }) => isCall(flow)) &&
    code.some(({ flow, target }) => isCall(flow) && target === stop)
    ? 'A routine starts right after these lines, and the run would end when they call it. End the selection an instruction sooner.'
    : undefined;
}
