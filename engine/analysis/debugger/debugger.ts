import { toHex } from '../../ciphers/hex.ts';
import { machineFor } from '../../harness/session.ts';
import type { Decoded } from '../../machine/decode.ts';
import { EIND, RAMPZ } from '../../machine/devices.ts';
import { disassemble } from '../../machine/disassembly.ts';
import { writesTo } from '../../machine/effects.ts';
import type { Datum, Site } from '../../toolchain/program.ts';
import type { Sources } from '../../toolchain/source.ts';
import { explainFault } from '../faults/explain.ts';
import type { Work } from '../pacing.ts';
import { labelsOf } from '../profile/labels.ts';
import type { CallId } from '../report.ts';
import type { Scene, Take } from '../scene.ts';
import { datumAt, diagnosticAt, hexAddress, lineOf, siteAt, siteIndexes } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { hasOnePath } from '../timing/timing.ts';
import { expose } from '../xray/exposure.ts';
import type { BitName, Legend, Picture } from '../xray/picture.ts';
import { Xray } from '../xray/xray.ts';
import type { CallFacts, Detail, ListedInstruction, Moment, Motion, Writer } from './moment.ts';
import { destination } from './motions.ts';
import { LONGEST_RECORDING, Recording } from './recording.ts';
import { RegisterNames } from './register-names.ts';
import { roundCounter } from './rounds.ts';
import { EarlierCalls, lastWrite } from './writes.ts';
import { zSpaceAt } from './z-space.ts';

const LISTED = { before: 8, after: 16 };
/** Of a larger buffer or stack, the picture has this much. */
const PICTURED_BYTES = 512;
const DEEPEST_STACK_SHOWN = 24;
const REHEARSED_MOMENTS = 300;
const PORTS = [
  { name: 'RAMPZ', address: RAMPZ, size: 1, feature: 'elpm' },
  { name: 'EIND', address: EIND, size: 1, feature: 'eind' },
] as const;

/** Goes to and fro in one call. */
export class Debugger {
  readonly facts: CallFacts;
  readonly recording: Recording;
  step = 0;
  readonly #subject: Subject;
  readonly #scene: Scene;
  readonly #names: RegisterNames;
  readonly #earlier: EarlierCalls;
  readonly #routines: string[];
  readonly #roundAt: (step: number) => number;
  readonly #labels: Map<number, string>;
  readonly #listed = new Map<Site, ListedInstruction>();
  #xray?: { xray: Xray; ticks: Uint32Array };

  constructor(subject: Subject, sources: Sources, scene: Scene) {
    // The X-ray works in the background on the scene's machine, so the recording has its own.
    const { call, id } = scene.take(0) as Take;
    const recording = new Recording({ ...subject, machine: machineFor(subject.program) }, call);
    this.recording = recording;
    this.facts = factsOf(recording, scene, id);
    this.#earlier = new EarlierCalls(recording, scene);
    this.#scene = scene;
    this.#subject = subject;
    this.#names = new RegisterNames(recording, sources);
    this.#routines = labelsOf(subject);
    this.#roundAt = roundCounter(recording);
    this.#labels = new Map(
      subject.program.symbols
        .filter(({ space }) => space === 'flash')
        .map(({ value, name }) => [value, name]),
    );
  }

  /** Makes the X-ray ready, yielding the share that is done. Gives a sentence instead where there can be none. */
  *develop(): Work<Legend | string, number | undefined> {
    const { recording } = this;
    if (recording.cut)
      return `The call is longer than the ${LONGEST_RECORDING / 1e6} million cycles that are recorded, so it has no X-ray.`;
    const uniform = !recording.fault && (yield* hasOnePath(this.#subject, recording.call));
    const exposure = yield* expose(this.#subject, this.#scene, { uniform, shown: true });
    if (typeof exposure === 'string') return exposure;
    const xray = new Xray(exposure);
    yield* xray.develop();
    this.#xray = { xray, ticks: recording.ticksBefore(xray.convoy.ticking) };
    return xray.legend;
  }

  go(motion: Motion, detail?: Detail): Moment {
    this.step = destination(this.recording, this.step, motion);
    return this.momentAt(this.step, detail);
  }

  /** Looks at moments all over the call, and stays where it is. The JavaScript compiler is then done with a step's code. */
  *rehearse(): Work<void> {
    for (let turn = 0; turn < REHEARSED_MOMENTS; turn++) {
      this.momentAt(Math.floor((turn / REHEARSED_MOMENTS) * this.recording.steps));
      yield;
    }
  }

  /** Stays where it is. A step outside the call gives its start or its end. */
  momentAt(wanted: number, { pictured = true }: Detail = {}): Moment {
    const { recording } = this;
    const step = destination(recording, this.step, { to: 'step', step: wanted });
    const { data, cycles, sp } = recording.seek(step);
    const moment = { step, cycle: cycles, pc: recording.addressAt(step), data: data.slice(), sp };
    return {
      ...moment,
      layer: recording.layerAt(step),
      round: this.#roundAt(step),
      registerNames: this.#names.at(step),
      zSpace: zSpaceAt(recording, step),
      depth: recording.depths[step],
      stack: this.#stack(step),
      listing: this.#listing(moment.pc),
      picture: pictured ? this.#picture(step, sp) : undefined,
    };
  }

  /**
   * Nothing if the byte is as the caller left it. A context and static data may have been written by an earlier
   * call. Of SREG, one `flag` can be asked for by its bit.
   */
  lastWriter(address: number, flag?: number): Writer | undefined {
    const write = lastWrite(this.recording, this.step, address, flag) ?? this.#earlier.lastWrite(address);
    if (!write) return undefined;
    const { decoded, pc, ...when } = write;
    return { ...when, ...lineOf(siteAt(this.#subject.program, pc) as Site), text: this.#textOf(decoded) };
  }

  /** Every name of one bit of a picture. */
  namesOf(picture: Picture, index: number): BitName[] {
    return this.#xray?.xray.namesOf(picture, index) ?? [];
  }

  #picture(step: number, sp: number): Picture | undefined {
    if (!this.#xray) return undefined;
    const { recording, facts } = this;
    const { xray, ticks } = this.#xray;
    const stack = { address: sp + 1, size: Math.max(0, facts.stackTop - sp) };
    const addresses = [{ address: 0, size: 32 }, ...facts.ram, stack].flatMap(({ address, size }) =>
      Array.from({ length: Math.min(size, PICTURED_BYTES) }, (_, offset) => address + offset),
    );
    // Off the ticks, this run is on a path of its own: the others are compared at the tick before.
    let met = step;
    while (met > 0 && met < recording.steps && !xray.convoy.ticking[recording.addressAt(met) >> 1]) met--;
    if (met < recording.steps && !xray.convoy.ticking[recording.addressAt(met) >> 1]) return undefined;
    const unsettled = new Set<number>();
    for (let at = met, machine = recording.seek(met); at < step; at++, machine.step()) {
      for (const address of addresses)
        if (writesTo(address, recording.decodedAt(at), machine)) unsettled.add(address);
    }
    return xray.pictureAt(ticks[met], addresses, unsettled);
  }

  #stack(from: number): Moment['stack'] {
    const { recording } = this;
    const { depths } = recording;
    const stack: Moment['stack'] = [];
    for (let step = from; step >= 0 && stack.length < DEEPEST_STACK_SHOWN; ) {
      let entered = depths[step] === 0 ? 0 : step;
      while (entered > 0 && depths[entered - 1] >= depths[step]) entered--;
      for (const { file, line, macro } of recording.siteAt(step).frames) {
        stack.push({
          file,
          line,
          kind: macro ? 'macro' : 'routine',
          name: macro ?? this.#routineAt(entered),
        });
        if (!macro) break;
      }
      step = entered - 1;
    }
    return stack;
  }

  /** A routine with no label, as `rcall 1f` enters, must not look like another call of the one around it. */
  #routineAt(entered: number): string {
    const address = this.recording.addressAt(entered);
    const label = this.#routines[siteIndexes(this.#subject.program)[address >> 1]];
    return entered === 0 || this.#labels.has(address) ? label : `${hexAddress(address)} in ${label}`;
  }

  #listing(pc: number): ListedInstruction[] {
    const { program } = this.recording.subject;
    const index = siteIndexes(program)[pc >> 1];
    return program.sites
      .slice(Math.max(0, index - LISTED.before), index + LISTED.after)
      .map((site) => ({ ...(this.#listed.get(site) ?? this.#list(site)) }));
  }

  #list(site: Site): ListedInstruction {
    const { program, machine } = this.recording.subject;
    const listed = {
      ...lineOf(site),
      address: site.address,
      bytes: toHex(program.image.subarray(site.address, site.address + site.size)),
      text: this.#textOf(machine.decoded[site.address >> 1] as Decoded),
      label: this.#labels.get(site.address),
    };
    this.#listed.set(site, listed);
    return listed;
  }

  #textOf(decoded: Decoded): string {
    return disassemble(decoded, (address) => this.#labels.get(address));
  }
}

function factsOf(recording: Recording, scene: Scene, id: CallId): CallFacts {
  const { subject, call, steps, cycles, books, fault, cut } = recording;
  const { program } = subject;
  const layers = [...new Set(books.accounts.map(({ layer }) => layer))].sort(
    (a, b) => Number(a === 0) - Number(b === 0),
  );
  const buffers = call.regions
    .slice(0, -1)
    .filter(({ address }) => address >= program.device.ramStart && !datumAt(program.variables, address))
    .map(({ name, address, size }): Datum => ({ name, address, size }));
  const { variables, staticRam } = program;
  const nameless = variables.length === 0 && !buffers.some(({ address }) => datumAt([staticRam], address));
  const apart = (variable: Datum): Datum =>
    buffers.some(({ name }) => name === variable.name)
      ? { ...variable, name: `static ${variable.name}` }
      : variable;
  const statics = nameless ? [{ ...staticRam, name: 'static data' }] : variables.map(apart);
  const { flashContext } = call;
  const image = new Uint8Array(
    flashContext ? flashContext.address + flashContext.bytes.length : program.image.length,
  ).fill(0xff);
  image.set(program.image);
  if (flashContext) image.set(flashContext.bytes, flashContext.address);
  const stopped = `The debugger records the first ${LONGEST_RECORDING / 1e6} million cycles of a call, and this one is still running here.`;
  return {
    role: call.role,
    call: id,
    ...scene.among(call.role),
    steps,
    cycles,
    layers: layers.map((layer) => books.layerNames[layer]),
    timeline: books.pace.timeline((layer) => layers.indexOf(layer)),
    ram: [...buffers, ...statics].filter(({ size }) => size > 0).sort((a, b) => a.address - b.address),
    stackTop: call.stack.top,
    ports: PORTS.flatMap(({ feature, ...port }) => (program.device.features.includes(feature) ? [port] : [])),
    image,
    tables: [
      ...program.tables,
      ...(flashContext
        ? [{ name: 'ctx', address: flashContext.address, size: flashContext.bytes.length }]
        : []),
    ],
    ending: fault
      ? explainFault(subject, call, fault)
      : cut
        ? [diagnosticAt(program, recording.addressAt(steps), stopped, 'warning')]
        : [],
  };
}
