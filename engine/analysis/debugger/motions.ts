import type { Site } from '../../toolchain/program.ts';
import type { Frame, SourceLine } from '../../toolchain/source.ts';
import type { Motion } from './moment.ts';
import type { Recording } from './recording.ts';

/** The macro calls that an instruction lies in, innermost first. Includes are no calls. */
export function macroCallsOf({ frames }: Site): Frame[] {
  return frames.slice(1).filter((_, inner) => frames[inner].macro !== undefined);
}

/** The step that a motion leads to. One that finds nothing goes to the end, or the start. */
export function destination(recording: Recording, from: number, motion: Motion): number {
  const { steps, layers, depths } = recording;
  if (motion.to === 'here') return from;
  if (motion.to === 'step') return Math.max(0, Math.min(motion.step, steps));
  if (motion.to === 'cycle') return recording.stepAt(motion.cycle);
  const way = motion.back ? -1 : 1;
  const until = (found: (step: number) => boolean, start = from + way): number => {
    let step = start;
    while (step > 0 && step < steps && !found(step)) step += way;
    return Math.max(0, Math.min(step, steps));
  };
  switch (motion.to) {
    case 'instruction':
      return until(() => true);
    case 'over':
      return motion.back
        ? backOver(recording, from)
        : until(outside(recording, from, enteredAt(recording, from).at(-1)));
    case 'out': {
      const [call] = macroCallsOf(recording.siteAt(from));
      const depth = depths[from];
      return until(call ? outside(recording, from, call) : (step) => depths[step] < depth);
    }
    case 'layer':
      return until((step) => layers[step] !== layers[step - 1]);
    case 'round':
      return until((step) => recording.siteAt(step).startsRound);
    case 'lines': {
      const stands = standsOn(recording, motion.lines);
      return motion.orHere && from < steps && stands(from) ? from : until(stands);
    }
  }
}

/** Whether a step lies outside the routine calls made at `from`, and outside the macro's expansion if one is given. */
function outside(recording: Recording, from: number, call?: Frame): (step: number) => boolean {
  const { depths } = recording;
  return (step) =>
    depths[step] < depths[from] ||
    (depths[step] === depths[from] && !(call && recording.siteAt(step).frames.includes(call)));
}

/** The macro calls whose expansions a step is the first of, innermost first. */
function enteredAt(recording: Recording, step: number): Frame[] {
  const { depths } = recording;
  let before = step - 1;
  while (before >= 0 && depths[before] > depths[step]) before--;
  return macroCallsOf(recording.siteAt(step)).filter(
    (call) => before < 0 || !recording.siteAt(before).frames.includes(call),
  );
}

/** The start of the instruction, routine call or macro expansion that ended at `from`. */
function backOver(recording: Recording, from: number): number {
  const { depths } = recording;
  let step = Math.max(0, from - 1);
  while (step > 0 && depths[step] > depths[from]) step--;
  const here = from < recording.steps ? recording.siteAt(from).frames : [];
  const call =
    depths[step] === depths[from] &&
    macroCallsOf(recording.siteAt(step)).findLast((left) => !here.includes(left));
  if (!call) return step;
  const isOutside = outside(recording, from, call);
  while (step > 0 && !isOutside(step - 1)) step--;
  while (!recording.siteAt(step).frames.includes(call)) step++;
  return step;
}

/** A line without code, such as a label's, stands for the next of its file that has some. */
function withCode(sites: Site[], { file, line }: SourceLine): SourceLine {
  let next = Infinity;
  for (const site of sites)
    for (const frame of [site.frames[0], ...macroCallsOf(site)])
      if (frame.file === file && frame.line >= line) next = Math.min(next, frame.line);
  return { file, line: next };
}

/**
 * A line of an instruction stops each time that it runs; a macro's call, each time that its expansion is entered,
 * at any instruction. A line without code stops wherever its next one's first instruction runs.
 */
function standsOn(recording: Recording, given: SourceLine[]): (step: number) => boolean {
  const { sites, image } = recording.subject.program;
  const lines = given.map((line) => withCode(sites, line));
  const empty = lines.filter(({ line }, index) => line !== given[index].line);
  const among = (some: SourceLine[], { file, line }: SourceLine): boolean =>
    some.some((other) => other.line === line && other.file === file);
  const [ALWAYS, ON_ENTRY] = [1, 2];
  const stops = new Uint8Array(Math.ceil(image.length / 2));
  const seen = new Set<Frame>();
  for (const site of sites) {
    const calls = macroCallsOf(site).filter((call) => among(lines, call));
    const always =
      among(lines, site.frames[0]) || calls.some((call) => !seen.has(call) && among(empty, call));
    for (const call of calls) seen.add(call);
    stops[site.address >> 1] = always ? ALWAYS : calls.length > 0 ? ON_ENTRY : 0;
  }
  return (step) => {
    const stop = stops[recording.trail.addresses[step] >> 1];
    return (
      stop === ALWAYS || (stop === ON_ENTRY && enteredAt(recording, step).some((call) => among(lines, call)))
    );
  };
}
