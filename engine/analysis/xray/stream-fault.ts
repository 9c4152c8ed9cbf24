// A stream's values are a few words each, and a wrong one need not spoil the next. So each is judged by the bits
// that it is the first to have, unless it is `fetched`.
import { type Atlas, makes, type Value } from './atlas.ts';
import { type Flaw, withCarryIn } from './first-fault.ts';
import { NEVER, type Sightings } from './sightings.ts';

/** Inverted bits are blamed for missing ones at most so many values later. */
const LINGERING = 16;

interface Reading {
  value: Value;
  /** By their numbers: the new bits that never appear, and those that appear only inverted. */
  missing: number[];
  inverted: number[];
  /** Some new bit appears. */
  begun: boolean;
  /** The kernel does without its spare bits, and they are left out. */
  sparing?: boolean;
}

export interface StreamFlaw extends Flaw {
  /** The kernel is seen to hold such values, and goes on to lack later ones. */
  sure: boolean;
}

function readingOf(atlas: Atlas, sightings: Sightings, value: Value): Reading | undefined {
  const reading: Reading = { value, missing: [], inverted: [], begun: false };
  for (let bit = 0, name = value.firstName; bit < value.bits; bit++, name++) {
    const made = makes(atlas, value, bit);
    if (!made && !(value.of.fetched && atlas.numberOf[name] >= 0)) continue;
    if (sightings.firstTickOf(name) === NEVER) reading.missing.push(bit);
    else reading.begun ||= made;
    if (sightings.tickOf(name, false) === NEVER && sightings.tickOf(name, true) !== NEVER)
      reading.inverted.push(bit);
  }
  const { shape, spare } = value.of;
  const idle = (spare?.(value.round) ?? []).flatMap((cell) =>
    Array.from({ length: shape.cellBits }, (_, bit) => shape.bitNumber(cell, bit)),
  );
  if (reading.begun && idle.length > 0 && idle.every((bit) => reading.missing.includes(bit)))
    return { ...reading, missing: reading.missing.filter((bit) => !idle.includes(bit)), sparing: true };
  return reading.begun || reading.missing.length > 0 ? reading : undefined;
}

/** The first of the values that goes wrong. None if all that the kernel means to hold appear. */
export function streamFlawIn(atlas: Atlas, sightings: Sightings, values: Value[]): StreamFlaw | undefined {
  const readings = values.flatMap((value) =>
    value.of.layer === 'input' ? [] : (readingOf(atlas, sightings, value) ?? []),
  );
  const whole = ({ missing }: Reading): boolean => missing.length === 0;
  const from = readings.findLastIndex((one) => one.value.of.entire && whole(one) && !one.sparing) + 1;

  // A value of which nothing appears may be one that the kernel merges away, unless it has held that layer's before.
  const held = new Set<string>();
  let first = -1;
  for (const [index, reading] of readings.entries()) {
    const { layer, kept, fetched } = reading.value.of;
    if (whole(reading)) held.add(layer);
    else if (first < 0 && index >= from && (reading.begun || kept || fetched || held.has(layer)))
      first = index;
  }
  const found = first >= 0;
  const unseen = ({ value, begun }: Reading): boolean => !begun && !held.has(value.of.layer);
  // What is wholly wrong from its first use on comes before what it spoils.
  while (first > from && !readings[first].begun && unseen(readings[first - 1])) first--;
  if (!found)
    first = readings.at(-1)?.begun ? -1 : readings.findIndex((one, index) => index >= from && unseen(one));
  if (first < 0) first = readings.length;

  const broken = readings.at(first);
  const lately = readings.slice(Math.max(0, first - LINGERING), first);
  const habits = readings.slice(0, first - lately.length).filter(({ inverted }) => inverted.length > 0);
  const newlyInverted = ({ value, inverted }: Reading): boolean =>
    inverted.length > 0 && habits.every((one) => one.value.of !== value.of);
  // With nothing missing, inverted bits are the fault if they last to the end.
  const lasting = readings.at(-1)?.inverted.length
    ? readings.find(({ inverted }) => inverted.length > 0)
    : undefined;
  const turned = broken ? lately.find(newlyInverted) : lasting;
  const flawed = turned ?? broken;
  if (!flawed) return undefined;
  const index = readings.indexOf(flawed);
  const good = readings.slice(0, index).findLast(whole)?.value;
  // What is kept for the next call may spoil nothing in this one.
  const spoils =
    readings.slice(index + 1).some((one) => !whole(one)) || (flawed.begun && flawed.value.of.kept);
  const sure = found && (good !== undefined || flawed.begun) && spoils === true;
  return turned
    ? {
        value: turned.value,
        good,
        bits: turned.inverted,
        inverted: true,
        spoilt: broken && { value: broken.value, bits: broken.missing },
        sure,
      }
    : { value: flawed.value, good, bits: withCarryIn(flawed.value, flawed.missing, flawed.inverted), sure };
}
