// A circuit is proved on numbered registers. The text that takes its place names them, and the lines that go may
// have called a macro that sets symbols.
import { type Decoded, decode } from '../../machine/decode.ts';
import type { Program, Site } from '../../toolchain/program.ts';
import { expansionsOf, type Lines } from '../passage.ts';
import type { Routine } from '../routine.ts';

/** The instructions that other lines make, without what depends on their addresses. */
function restOf(program: Program, lines: Lines): string {
  const own = new Set(
    expansionsOf(program, lines).flatMap((made) => made.map(({ decoded }) => decoded.address)),
  );
  const spelt = ({ address, names }: Site): unknown => {
    const { base, d, r, k, bit, pointer, displacement, target } =
      decode(program.device, program.image, address) ?? {};
    return [base, d, r, bit, pointer, displacement, names || (target ?? -1) >= 0 ? 0 : k];
  };
  return String(program.sites.filter(({ address }) => !own.has(address)).map(spelt));
}

/** Whether the program `after` is the one `before` with just these instructions in place of some lines. */
export function isFaithful(
  before: Program,
  after: Program,
  { file, first, last }: Lines,
  instructions: Routine['instructions'],
): boolean {
  const written = { file, first, last: first + instructions.length - 1 };
  const [made = []] = expansionsOf(after, written);
  const fits = ({ d, r }: Decoded, [to, from = r]: readonly number[]): boolean => d === to && r === from;
  return (
    made.length === instructions.length &&
    made.every(({ decoded }, index) => fits(decoded, instructions[index].registers)) &&
    restOf(before, { file, first, last }) === restOf(after, written)
  );
}
