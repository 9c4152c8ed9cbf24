// A wrong entry of a table spoils a look-up in just those runs that read it.
import type { Decoded } from '../../machine/decode.ts';
import { readAddressOf } from '../../machine/effects.ts';
import type { Datum, Program } from '../../toolchain/program.ts';
import type { Recording } from '../debugger/recording.ts';
import type { WrongEntry } from '../report.ts';
import { datumAt } from '../sites.ts';
import type { Atlas } from './atlas.ts';
import type { Flaw } from './first-fault.ts';
import { RUNS, signaturesOfByte, UNKNOWN, varietyOf } from './signatures.ts';
import { judgeOf } from './stretch.ts';
import type { Watched } from './watch.ts';

/** Only the first look-ups with nameless results are tried: later ones have wrong indexes. */
const TRIED = 24;

/** One load, in each run. */
interface LookUp {
  tables: Datum[];
  addresses: Int32Array;
  bytes: Uint8Array;
}

function tablesFor({ tables, variables }: Program, { base }: Decoded): Datum[] {
  return base === 'lpm' ? tables : base === 'ld' ? variables : [];
}

/** By tick. */
function suspectLookUps(recording: Recording, watched: Watched): Map<number, LookUp> {
  const { convoy } = watched;
  const { machine, program } = convoy.subject;
  const ticks = recording.ticksBefore(convoy.ticking);
  const judge = judgeOf(ticks, watched);
  const lookUps = new Map<number, LookUp>();
  for (let step = 0; step < recording.steps && lookUps.size < TRIED; step++) {
    const tables = tablesFor(program, recording.decodedAt(step));
    if (tables.length > 0 && judge(step) === 'suspect')
      lookUps.set(ticks[step], { tables, addresses: new Int32Array(RUNS), bytes: new Uint8Array(RUNS) });
  }
  convoy.advance(convoy.start, Math.max(-1, ...lookUps.keys()) + 1, (run, tick, decoded, done) => {
    const lookUp = lookUps.get(tick);
    if (lookUp && done) lookUp.bytes[run] = machine.data[Math.max(0, decoded.d)];
    else if (lookUp) lookUp.addresses[run] = readAddressOf(decoded, machine);
  });
  return lookUps;
}

/** A mask of the bits whose signatures pass a test. */
function maskWhere(bytes: Uint8Array, test: (low: number, high: number) => boolean): number {
  const signatures = new Int32Array(16);
  signaturesOfByte(bytes, 0, signatures);
  let mask = 0;
  for (let bit = 0; bit < 8; bit++) if (test(signatures[2 * bit], signatures[2 * bit + 1])) mask |= 1 << bit;
  return mask;
}

/** The byte of a table that, were it another, would turn a look-up's nameless bits into those that a flaw lacks. */
export function wrongEntry(
  recording: Recording,
  atlas: Atlas,
  watched: Watched,
  { value, bits }: Flaw,
): WrongEntry | undefined {
  const nameless = (low: number, high: number): boolean =>
    atlas.table.find(low, high) < 0 && varietyOf(low, high) === UNKNOWN;
  // In any later value, a run that has gone wrong may be alone in reading a right entry.
  const numbers = new Set(
    bits.map((bit) => atlas.numberOf[value.firstName + bit]).filter((number) => number >= 0),
  );
  const missing = (low: number, high: number): boolean => numbers.has(atlas.table.find(low, high));
  for (const { tables, addresses, bytes } of suspectLookUps(recording, watched).values()) {
    const wrong = maskWhere(bytes, nameless);
    for (const address of new Set(addresses)) {
      const table = datumAt(tables, address);
      const mended = bytes.map((byte, run) => (addresses[run] === address ? byte ^ wrong : byte));
      const there = new Set(bytes.filter((_, run) => addresses[run] === address));
      if (!table?.name || there.size > 1 || maskWhere(mended, missing) !== wrong) continue;
      const [found] = there;
      return { table: table.name, offset: address - table.address, found, needed: found ^ wrong };
    }
  }
  return undefined;
}
