import { counted } from '../../analysis/wording.ts';
import { type Decoded, decode } from '../../machine/decode.ts';
import type { Program } from '../../toolchain/program.ts';
import { livenessOf } from '../liveness.ts';
import { expansionsOf, type Lines, type Made, statementsOf, withStatements } from '../passage.ts';
import { linesOfRoutine, type Routine, type Runner } from '../routine.ts';
import type { Circuit, Task } from './anneal.ts';
import { AND, apply, INPUT_TABLES, INPUTS, MOST_OUTPUTS, ONES, OR, XOR } from './graph.ts';
import { instructionsOf, prove } from './sliced.ts';

/** Lines of a kernel as a task for the search. */
export interface Excerpt {
  task: Task;
  /** The instructions that they make now, and how many times they are expanded. */
  cost: number;
  expansions: number;
  lines: number[];
  /** By the task's numbers, the registers of the first expansion. */
  registers: number[];
  /** What the lines call those registers. */
  names: Map<number, string>;
}

/** `to = to OPERATION from`, a copy, an inversion or a constant. */
interface Gate {
  base: string;
  to: number;
  from: number;
  constant?: number;
}

const OPERATIONS: Record<string, number> = { and: AND, or: OR, eor: XOR };
/** What a logic instruction may change. */
const FLAGS = [...'CZNVS'];

/** Gives a sentence instead where the lines are no function of up to four sliced inputs. */
export function excerptOf(program: Program, text: string, lines: Lines): Excerpt | string {
  const expansions = expansionsOf(program, lines);
  const [made] = expansions;
  if (!made) return 'These lines hold no instruction.';
  const statements = statementsOf(text);
  const obstacle = obstacleIn(program, expansions, statements, lines);
  if (obstacle) return obstacle;

  const gatesByExpansion = expansions.map((all) => all.flatMap(({ decoded }) => gatesOf(decoded) ?? []));
  const orders = gatesByExpansion.map((gates) => [...new Set(gates.flatMap(({ to, from }) => [from, to]))]);
  const shapes = gatesByExpansion.map((gates, index) =>
    String(
      gates.map(({ base, to, from, constant }) => [
        base,
        orders[index].indexOf(to),
        orders[index].indexOf(from),
        constant,
      ]),
    ),
  );
  if (new Set(shapes).size > 1) return 'These lines make different code each time that they are expanded.';
  const [[gates], [order]] = [gatesByExpansion, orders];
  const isLive = livenessOf(program);
  const ends = expansions.map((all) => all[all.length - 1].decoded.address + 2);
  const flag = FLAGS.find((letter) => ends.some((end) => isLive(letter, end)));
  if (flag)
    return `The flag ${flag} may be read after these lines, and another circuit would leave it different.`;
  const live = order.filter((_, role) => ends.some((end, index) => isLive(orders[index][role], end)));
  const paired = (low: number): boolean =>
    order.includes(low + 1) &&
    orders.every(
      (own) =>
        own[order.indexOf(low)] % 2 === 0 && own[order.indexOf(low + 1)] === own[order.indexOf(low)] + 1,
    );

  const whole = functionOf(gates);
  const half =
    whole.inputs.length > INPUTS && order.every((register) => paired(register & ~1))
      ? halfOf(gates)
      : undefined;
  const { inputs, tables } = half ?? whole;
  if (inputs.length > INPUTS)
    return `These lines read ${counted(whole.inputs.length, 'register')}. The search takes four sliced inputs, or four pairs that are treated alike.`;
  const registers = [...new Set([...inputs, ...tables.keys()])];
  if (registers.length > MOST_OUTPUTS)
    return `These lines use more than ${MOST_OUTPUTS} registers. Select fewer.`;
  const results = registers.filter(
    (register) => live.includes(register) || (half && live.includes(register + 1)),
  );
  const slots = (some: number[]): number[] => some.map((register) => registers.indexOf(register));
  const bank = {
    count: registers.length,
    inputs: slots(inputs),
    pairs: half
      ? []
      : registers.filter(paired).map((low) => [registers.indexOf(low), registers.indexOf(low + 1)] as const),
    places: slots(results),
  };
  const names = namesOf(made, statements);
  if (orders.some((own) => order.some((register, role) => own[role] !== register && !names.has(register))))
    return 'These lines call a macro, with other registers in each expansion. Select the lines of that macro.';
  return {
    task: {
      tables: results.map((register) => tables.get(register) ?? 0),
      width: half ? 16 : 8,
      banks: [bank],
      free: { inputs: false, outputs: false },
    },
    cost: made.length,
    expansions: expansions.length,
    lines: [...new Set(made.map(({ line }) => line))],
    registers,
    names,
  };
}

/** The text with a circuit in place of the excerpt, once that has been assembled and has matched it on all 16 inputs. */
export async function withCircuit(
  text: string,
  excerpt: Excerpt,
  circuit: Circuit,
  run: Runner,
): Promise<{ text: string; statements: string[]; instructions: Routine['instructions'] }> {
  const { task, registers, names, lines } = excerpt;
  const halves = task.width === 8 ? [0] : [0, 1];
  const real = (slots: readonly number[]): number[] =>
    halves.flatMap((half) => slots.map((slot) => registers[slot] + half));
  const named = (prefix: string) => (register: number) => ({ name: `${prefix}${register}`, register });
  const routine = {
    summary: '',
    instructions: instructionsOf(circuit.steps, registers, task.width),
    registers: real([...registers.keys()]).map(named('x')),
    inputs: real(circuit.bank.inputs),
    outputs: real(circuit.outputs).map(named('y')),
  };
  if (task.tables.length > 0) await prove(routine, task, circuit, run);
  const statements = linesOfRoutine(routine, (register) => names.get(register) ?? `r${register}`);
  return { text: withStatements(text, lines, statements), statements, instructions: routine.instructions };
}

function obstacleIn(
  { sites, device, image }: Program,
  expansions: Made[][],
  statements: string[],
  { first, last }: Lines,
): string | undefined {
  const all = expansions.flat();
  const other = all.find(({ decoded }) => !gatesOf(decoded));
  if (other)
    return `Line ${other.line} has \`${other.decoded.instruction.mnemonic}\`, which does not treat each bit alone and alike. Select only and, or, eor, com, mov, movw and clr.`;
  const used = expansions[0].map(({ line }) => line);
  for (let line = Math.max(first, used[0]); line <= Math.min(last, used[used.length - 1]); line++) {
    const statement = statements[line - 1];
    if (used.includes(line) ? /^[\w.\\@]+\s*:|^[.#]/.test(statement) : statement !== '')
      return `Line ${line} has a label or a directive. Select plain instructions.`;
  }
  const skipped = expansions.find(([{ decoded }]) =>
    sites.some(
      ({ address, size }) =>
        address + size === decoded.address && decode(device, image, address)?.flow === 'skip',
    ),
  );
  const inner = new Set(expansions.flatMap((made) => made.slice(1).map(({ decoded }) => decoded.address)));
  const entered = sites.some(({ address }) => inner.has(decode(device, image, address)?.target ?? -1));
  return skipped || entered ? 'A skip or a jump leads into the middle of these lines.' : undefined;
}

function gatesOf({ base, d, r, k }: Decoded): Gate[] | undefined {
  if (base === 'movw') return [0, 1].map((half) => ({ base: 'mov', to: d + half, from: r + half }));
  if (base === 'eor' && d === r) return [{ base: 'ldi', to: d, from: d, constant: 0 }];
  if (base === 'ldi' && k % 0xff === 0) return [{ base, to: d, from: d, constant: k * 0x101 }];
  if (base === 'com') return [{ base, to: d, from: d }];
  return base === 'mov' || Object.hasOwn(OPERATIONS, base) ? [{ base, to: d, from: r }] : undefined;
}

/** The registers that are read before they are written, and each register's truth table at the end. */
function functionOf(gates: Gate[], given: number[] = []): { inputs: number[]; tables: Map<number, number> } {
  const inputs = [...given];
  const tables = new Map(inputs.map((register, input) => [register, INPUT_TABLES[input]]));
  const read = (register: number): number => {
    if (!tables.has(register)) tables.set(register, INPUT_TABLES[inputs.push(register) - 1]);
    return tables.get(register) ?? 0;
  };
  for (const { base, to, from, constant } of gates) {
    const value =
      constant ??
      (base === 'mov'
        ? read(from)
        : base === 'com'
          ? read(to) ^ ONES
          : apply(OPERATIONS[base], read(to), read(from)));
    tables.set(to, value);
  }
  return { inputs, tables };
}

/** The function of the even registers, where the odd ones compute the same among themselves. */
function halfOf(gates: Gate[]): ReturnType<typeof functionOf> | undefined {
  if (gates.some(({ to, from }) => to % 2 !== from % 2)) return undefined;
  const low = functionOf(gates.filter(({ to }) => to % 2 === 0));
  const high = functionOf(
    gates.filter(({ to }) => to % 2 === 1),
    low.inputs.map((register) => register + 1),
  );
  const alike =
    high.inputs.length === low.inputs.length &&
    [...low.tables].every(([register, table]) => high.tables.get(register + 1) === table);
  return alike ? low : undefined;
}

function namesOf(made: Made[], statements: string[]): Map<number, string> {
  const names = new Map<number, string>();
  for (const { decoded, line } of made.filter(({ direct }) => direct)) {
    const operands = statements[line - 1].replace(/^\S+/, '').split(',');
    // A preprocessor macro looks like an instruction, and its arguments need not be the operands.
    if (
      statements[line - 1].includes('(') &&
      !statements[line - 1].toLowerCase().startsWith(decoded.instruction.mnemonic)
    )
      continue;
    for (const [index, register] of [decoded.d, decoded.r].entries()) {
      const name = operands[index]?.trim();
      // `X` and `r19:r18` name a pair, which only `movw` takes.
      const pair = decoded.base === 'movw' && /:|^[XYZ]$/i.test(name);
      if (register >= 0 && name && !pair) names.set(register, name);
    }
  }
  return names;
}
