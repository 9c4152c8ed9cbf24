// The lab links a kernel at the start of flash and of RAM, where every table happens to be aligned. Firmware does not.
import { entriesOf, isCompared, isUnconventional, readContract } from '../../harness/contract.ts';
import { PACKED_WISH } from '../../harness/layout.ts';
import { spareFlash, spareRam } from '../../harness/room.ts';
import { machineFor } from '../../harness/session.ts';
import { playAll } from '../../harness/trial.ts';
import { dataAddressOf } from '../../machine/effects.ts';
import type { Datum, Program, Shift } from '../../toolchain/program.ts';
import { isDisassembly } from '../../toolchain/side-file.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { pause } from '../pacing.ts';
import { datumAt, diagnosticAt, hexAddress, siteIndexes } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';
import { mark } from './cases.ts';
import type { Exam } from './exam.ts';
import { otherTime } from './retiming.ts';
import { syllabusFor } from './syllabus.ts';

const PAGE = 256;
/** It changes the low byte of anything that is aligned to less than a page. */
const FIRST_SHIFT: Shift = { flash: 0x52, ram: 0x36 };
const MOST_LINKS = 4;

const straddles = ({ address, size }: Datum): boolean => (address % PAGE) + size > PAGE;

interface Untried extends Datum {
  /** A power of two that it has moved by a multiple of, so at least its alignment. */
  step?: number;
}

/** A shift that puts a page boundary near its middle, and that its alignment does not round away. Sections start at even addresses. */
function toStraddle(datum?: Untried): number {
  if (!datum) return 0;
  const middle = PAGE - ((datum.address + (datum.size >> 1)) % PAGE);
  for (let step = datum.step ?? 2; step >= 2; step /= 2) {
    const shift = Math.round(middle / step) * step;
    if (straddles({ ...datum, address: datum.address + shift })) return shift;
  }
  return middle & ~1;
}

/**
 * Those still to be put across two pages. The first link shows how each is aligned; each later one is the
 * first datum's only turn, since an alignment of less than a page may keep it whole too.
 */
function untried(data: Untried[], moved: Datum[], first: boolean): Untried[] {
  return data.slice(first ? 0 : 1).flatMap((datum) => {
    const other = moved.find(({ name }) => name === datum.name);
    if (!other || datum.size < 2 || straddles(other)) return [];
    const distance = (other.address - datum.address) % PAGE;
    return !first ? datum : distance === 0 ? [] : { ...datum, step: distance & -distance };
  });
}

/** Whether it has addresses that a linker can change. A whole program, or one that was opened compiled, lies where it is. */
function isMovable({ program: { tables, variables, sites }, contract }: Subject): boolean {
  return (
    (tables.length + variables.length > 0 || sites.some(({ names }) => names)) &&
    !isUnconventional(contract) &&
    !sites.some(({ frames }) => isDisassembly(frames[0].file))
  );
}

/** Nothing if the moved program leaves too little room, or if an annotation gives an entry by its address. */
function movedSubject(subject: Subject, program: Program, stack: number): Subject | undefined {
  const { reference, schedule, context } = subject.contract;
  const { contract } = readContract(program, reference !== undefined);
  if (!contract) return undefined;
  const moved = { program, contract: { ...contract, reference }, machine: machineFor(program) };
  const starts = (one: Subject): string =>
    String(entriesOf(one.contract).map(({ address }) => siteIndexes(one.program)[address >> 1]));
  const fits = spareRam(moved) >= stack && (schedule !== 'flash' || spareFlash(moved) >= context);
  return fits && starts(moved) === starts(subject) ? moved : undefined;
}

function play(subject: Subject, exam: Exam, seed: number): ReturnType<typeof playAll> {
  return playAll(subject, subject.machine, exam, PACKED_WISH, seed);
}

/** Each access of an exam to a table or a variable: the instruction's index, and what it hits. */
function accessesOf(
  subject: Subject,
  exam: Exam,
  seed: number,
): { site: number; datum: Datum; offset: number }[] {
  const { program, machine } = subject;
  const { outcomes, failed } = play(subject, exam, seed);
  const accesses: ReturnType<typeof accessesOf> = [];
  for (const { call } of [...outcomes, ...(failed ? [failed.outcome] : [])])
    replay(subject, call, (next) => {
      const flash = next.base.endsWith('lpm');
      const address = flash ? machine.data[30] | (machine.data[31] << 8) : dataAddressOf(next, machine);
      const datum = datumAt(flash ? program.tables : program.variables, address);
      const site = siteIndexes(program)[next.address >> 1];
      if (datum) accesses.push({ site, datum, offset: address - datum.address });
    });
  return accesses;
}

/** At the first access that hits another byte once the kernel has been moved. */
function explain(subject: Subject, moved: Subject, exam: Exam, seed: number): Diagnostic {
  const { program, contract } = subject;
  const [before, after] = [subject, moved].map((one) => accessesOf(one, exam, seed));
  const astray = before.find(
    ({ site, datum, offset }, at) =>
      site !== after[at]?.site || datum.name !== after[at].datum.name || offset !== after[at].offset,
  );
  const now = [...moved.program.tables, ...moved.program.variables].find(
    ({ name }) => name && name === astray?.datum.name,
  );
  const message = now
    ? `This misses \`${now.name}\` when the linker puts it at ${hexAddress(now.address)}, as it may in firmware. Take both bytes of the pointer from the label and carry between them, or align it as the code needs with \`.balign\`.`
    : 'The kernel fails when it is linked at another address, as it will be in firmware. Take every address from a label, and carry between its two bytes.';
  const named = astray ? program.sites[astray.site] : program.sites.find(({ names }) => names);
  return diagnosticAt(program, named?.address ?? entriesOf(contract)[0].address, message, 'warning');
}

/** Enough to try each direction. */
function examsFor({ contract }: Subject, seed: number): Exam[] {
  const { published, random } = syllabusFor(contract, seed);
  if (contract.cipher || contract.reference) return [random(0)];
  return published.filter((_, index) => index % contract.vectors.length === 0);
}

/** Links a kernel that has passed at other addresses, and warns if it fails or takes another time there. It needs so many bytes of stack. */
export async function addressHazard(
  toolchain: Toolchain,
  subject: Subject,
  stack: number,
  seed: number,
  signal?: AbortSignal,
): Promise<Diagnostic | undefined> {
  const { program, contract } = subject;
  let { tables, variables } = program;
  if (!isCompared(contract) || !isMovable(subject)) return undefined;
  const roomy = (shift: number): number =>
    program.variables.length > 0 && shift + stack <= spareRam(subject) ? shift : 0;
  const sat = examsFor(subject, seed).map((exam) => ({ exam, ...play(subject, exam, seed) }));
  let retimed: Diagnostic | undefined;
  let shift = FIRST_SHIFT;
  for (let links = 0; links < MOST_LINKS; links++) {
    await pause(signal);
    const linked = await toolchain.relink?.(program, { ...shift, ram: roomy(shift.ram) });
    const moved = linked && movedSubject(subject, linked, stack);
    if (!moved) break;
    for (const { exam, outcomes } of sat) {
      const played = play(moved, exam, seed);
      if (mark(contract, exam, played).outcome !== 'pass') return explain(subject, moved, exam, seed);
      retimed ??= otherTime(subject, moved, outcomes, played.outcomes);
    }
    tables = untried(tables, moved.program.tables, links === 0);
    variables = untried(variables, moved.program.variables, links === 0);
    if (tables.length + variables.length === 0) break;
    shift = { flash: toStraddle(tables[0]), ram: toStraddle(variables[0]) };
  }
  return retimed;
}
