import type { Call } from '../../harness/call.ts';
import type { Site } from '../../toolchain/program.ts';
import type { SourceLine } from '../../toolchain/source.ts';
import { Recording } from '../debugger/recording.ts';
import type { Work } from '../pacing.ts';
import type { Case, Divergence } from '../report.ts';
import { Scene } from '../scene.ts';
import { lineOf } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { KEY, type Value } from './atlas.ts';
import { Convoy } from './convoy.ts';
import { expose, TOO_LONG } from './exposure.ts';
import { type Flaw, Survey } from './first-fault.ts';
import { NEVER, Sightings } from './sightings.ts';

const OUT_OF_STEP =
  "The kernel's path depends on its input in a way that keeps its runs from being compared.";

interface Watched {
  call: Call;
  convoy: Convoy;
  sightings: Sightings;
}

/** Finds where a call with a wrong output first leaves the model. Gives a sentence instead where it cannot tell. */
export function* findDivergence(subject: Subject, failure: Case, seed: number): Work<Divergence | string> {
  const exposure = yield* expose(subject, Scene.ofCheck(subject, failure.call, seed));
  if (typeof exposure === 'string') return exposure;
  const { takes, atlas, convoy } = exposure;
  const main: Watched = { call: takes[0].call, convoy, sightings: new Sightings(atlas) };
  let setup: Watched | undefined;
  if (takes[0].setup) {
    const keying = yield* Convoy.of(
      subject,
      takes.map((take) => take.setup as Call),
      false,
    );
    if (!keying) return TOO_LONG;
    setup = { call: takes[0].setup, convoy: keying, sightings: new Sightings(atlas) };
  }
  const watched = setup ? [setup, main] : [main];
  for (const one of watched) if (!(yield* one.sightings.watch(one.convoy))) return OUT_OF_STEP;

  const found = new Survey(
    atlas,
    watched.map(({ sightings }) => sightings),
  ).firstFlaw();
  const last = atlas.values[atlas.values.length - 1];
  const flaw: Flaw = found?.flaw ?? { value: last, good: last, bits: [] };
  const { value, good, bits, spoilt } = flaw;
  const states = atlas.values.filter(({ block }) => block !== KEY);
  const nothingNew = ({ firstName, bits: count }: Value): boolean =>
    Array.from({ length: count }, (_, bit) => main.sightings.firstTickOf(firstName + bit)).every(
      (tick) => tick === NEVER,
    );
  if (states.every(nothingNew)) return 'No bit of the input or of any round appears in a register.';

  const where = value.block === KEY && setup ? setup : main;
  const rounds = new Set(atlas.values.filter(({ of }) => of === value.of).map(({ round }) => round)).size;
  const { step, lines, at } = stretchOf(subject, where, flaw, found ? rounds : 1);
  const named = (one: Value): { round: number; layer: string; phrase: string } => ({
    round: one.round,
    layer: one.of.layer,
    phrase: one.of.phrase,
  });
  return {
    entry: where.call.role,
    kind: value.of.kind,
    ...(found ? named(value) : { round: last.round, layer: 'output', phrase: 'in the output' }),
    block:
      value.block === KEY
        ? null
        : (found?.blocks[0] ?? Math.floor((failure.offset % subject.contract.bytes) / (last.bits / 8))),
    blocks: found?.blocks ?? [],
    bits: found ? bits : wrongBitsOf(failure),
    inverted: spoilt !== undefined,
    spoilt: spoilt && spoilt.bits.length > 0 ? { ...named(spoilt.value), bits: spoilt.bits } : undefined,
    lastGood: good && named(good),
    ...at,
    lines,
    call: failure.call,
    step,
  };
}

/** Numbered from the last byte's lowest bit. */
function wrongBitsOf({ expected = '0', actual = '0' }: Case): number[] {
  const differing = (BigInt(`0x${expected}`) ^ BigInt(`0x${actual}`)).toString(2);
  return [...differing].reverse().flatMap((digit, bit) => (digit === '1' ? [bit] : []));
}

/** The steps from the last good value to where the flawed one should have been complete. */
function stretchOf(
  subject: Subject,
  { call, convoy, sightings }: Watched,
  { value, good, bits }: Flaw,
  rounds: number,
): { step: number; lines: SourceLine[]; at: SourceLine } {
  const { place, unit: unitName } = value.of.shape;
  const unitOf = (bit: number): number => place(bit).unit;
  const ticksOf = ({ firstName, bits: count }: Value, wanted: (bit: number) => boolean): number[] =>
    Array.from({ length: count }, (_, bit) =>
      wanted(bit) ? sightings.firstTickOf(firstName + bit) : NEVER,
    ).filter((tick) => tick !== NEVER);
  // A kernel may finish one S-box before it begins the next, so only the wrong one's own inputs count.
  const local = unitName === 'S-box' && value.block !== KEY && bits.length > 0;
  const from = good ? Math.max(0, ...ticksOf(good, (bit) => !local || unitOf(bit) === unitOf(bits[0]))) : 0;
  const beside = local
    ? ticksOf(value, (bit) => Math.abs(unitOf(bit) - unitOf(bits[0])) === 1).filter((tick) => tick > from)
    : [];

  const recording = new Recording(subject, call);
  const ticks = recording.ticksBefore(convoy.ticking);
  const stepOf = (tick: number): number => {
    const step = ticks.findIndex((count) => count >= tick);
    return step < 0 ? recording.steps : step;
  };
  const start = Math.min(stepOf(from), recording.steps - 1);
  const inLayer = (step: number): boolean => recording.layerAt(step) === value.of.layer;
  let end = stepOf(beside.length > 0 ? Math.max(...beside) : from + convoy.ticks / rounds);
  let first = start;
  while (first < end && !inLayer(first)) first++;
  if (first === end) first = start;
  else if (beside.length === 0 && good !== value)
    for (end = first; end < recording.steps && inLayer(end); ) end++;

  const sites = new Set<Site>();
  for (let step = start; step < Math.max(end, start + 1); step++) sites.add(recording.siteAt(step));
  const lines = new Map(Array.from(sites, lineOf).map((line) => [`${line.file}:${line.line}`, line]));
  return { step: start, lines: [...lines.values()], at: lineOf(recording.siteAt(first)) };
}
