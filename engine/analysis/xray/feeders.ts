// A bit can be made rightly and then be stored or loaded wrongly, long before the layer that it spoils.
import type { Decoded } from '../../machine/decode.ts';
import { readAddressOf } from '../../machine/effects.ts';
import { flagMask } from '../../machine/instructions.ts';
import type { Site } from '../../toolchain/program.ts';
import type { Recording } from '../debugger/recording.ts';

/** What the X-ray says of the result of a step. */
export type Judgement = 'good' | 'suspect' | 'unknown';

/** How far before a stretch its operands are followed. */
const REACH = 500_000;
const COPIES = new Set(['mov', 'movw', 'ld', 'lds', 'pop', 'in', 'st', 'sts', 'push', 'out']);

/** The registers, flags and bytes of RAM whose last writers are still sought. */
class Wanted {
  registers = 0;
  flags = 0;
  readonly memory: Set<number>;

  constructor(addresses: number[]) {
    this.memory = new Set(addresses);
  }

  /** Goes back over a copy, and says whether it moved something that is wanted. */
  copy({ base, d, r, pointer, writes }: Decoded, place: number): boolean {
    const moved =
      d < 0
        ? Number(this.memory.delete(place))
        : ((this.registers & writes) >>> d) & (base === 'movw' ? 3 : 1);
    if (moved === 0) return false;
    if (d >= 0) this.registers &= ~(moved << d);
    if (r >= 0) this.registers |= moved << r;
    else this.memory.add(place);
    if (pointer >= 0) this.registers |= 3 << pointer;
    return true;
  }

  /** Goes back over any other instruction, and says whether it made something that is wanted. */
  result({ instruction, writes, pointer, step }: Decoded): boolean {
    const registers = step === 0 ? writes : writes & ~(3 << pointer);
    const flags = flagMask(instruction.flagsWritten);
    const made = (this.registers & registers) !== 0 || (this.flags & flags) !== 0;
    this.registers &= ~registers;
    this.flags &= ~flags;
    return made;
  }

  operands({ instruction, reads }: Decoded): void {
    this.registers |= reads;
    this.flags |= flagMask(instruction.flagsRead);
  }
}

/** A byte that the call has loaded by the end of those steps. */
export interface Input {
  address: number;
  flash: boolean;
  /** The call found it there in RAM, and a suspect result depends on it. */
  needed?: true;
  /** It is needed so, or read from flash for one, and it is no whole byte of the model. */
  doubted: boolean;
}

export interface Feeders {
  /** The latest first. */
  sites: Site[];
  inputs: Input[];
}

/**
 * The instructions on which the suspect results of the steps from `start` to `end` depend, or the bytes of RAM
 * that are `left` at `end`. Each operand is followed back through copies and through results that have no name, up
 * to one that is good.
 */
export function feedersOf(
  recording: Recording,
  start: number,
  end: number,
  judge: (step: number) => Judgement,
  left: number[] = [],
): Feeders {
  const first = Math.max(0, start - REACH);
  const places = new Int32Array(end - first);
  for (let step = first, machine = recording.seek(first); step < end; step++, machine.step())
    places[step - first] = readAddressOf(recording.decodedAt(step), machine);

  const wanted = new Wanted(left);
  const sites = new Set<Site>();
  const goodLoads = new Set<number>();
  const inputs: Input[] = [];
  for (let step = end - 1; step >= first; step--) {
    const decoded = recording.decodedAt(step);
    const [place, judgement] = [places[step - first], judge(step)];
    const flash = decoded.base === 'lpm';
    if (flash || decoded.base === 'ld') inputs.push({ address: place, flash, doubted: false });
    if (COPIES.has(decoded.base)) {
      if (!wanted.copy(decoded, place)) continue;
      if (judgement === 'good') goodLoads.add(place);
    } else {
      if (!wanted.result(decoded) && (step < start || judgement !== 'suspect')) continue;
      if (judgement !== 'good') wanted.operands(decoded);
      if (flash) inputs.push({ address: place, flash, doubted: judgement !== 'good' });
    }
    sites.add(recording.siteAt(step));
  }
  if (first === 0)
    for (const address of wanted.memory)
      inputs.push({ address, flash: false, needed: true, doubted: !goodLoads.has(address) });
  return { sites: [...sites], inputs };
}
