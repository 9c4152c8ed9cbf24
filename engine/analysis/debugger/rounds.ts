import type { Recording } from './recording.ts';

/** How many steps apart the counts are kept. */
const STRIDE = 512;

/** Tells for any step how many `@round` marks the call has come to. A call may have millions. */
export function roundCounter({ subject: { program }, trail, steps }: Recording): (step: number) => number {
  const marks = new Uint8Array(Math.ceil(program.image.length / 2));
  for (const { address, startsRound } of program.sites) if (startsRound) marks[address >> 1] = 1;
  const between = (from: number, to: number): number => {
    let count = 0;
    for (let step = from; step < Math.min(to, steps); step++) count += marks[trail.addresses[step] >> 1];
    return count;
  };
  const before = [0];
  for (let step = 0; step < steps; step += STRIDE)
    before.push(before[step / STRIDE] + between(step, step + STRIDE));
  return (step) => before[Math.floor(step / STRIDE)] + between(step - (step % STRIDE), step + 1);
}
