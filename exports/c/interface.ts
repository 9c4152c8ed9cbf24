import { type Direction, isDisassembly, type Role, sourcesOf } from '../../engine/index.ts';
import { type Exhibit, nameOf } from '../exhibit.ts';

/** An entry as C sees it. */
export interface Routine {
  role: Role;
  name: string;
  label: string;
  address: number;
  /** The label itself is global, and C calls it by that name. */
  direct: boolean;
}

/** The names by which C knows a kernel. */
export interface Interface {
  name: string;
  /** The start of each macro's name. */
  prefix: string;
  routines: Routine[];
  directions: Direction[];
  /** Under `@schedule flash`, the array that each direction takes. */
  roundKeys?: Partial<Record<Direction, string>>;
  /** `encrypt` and `decrypt` take a third argument. */
  chained: boolean;
  /** What follows a buffer's declarator, with its space; nothing where any address will do. */
  aligned: string;
}

/** A bare word such as `setup` or `round` may mean something else to C or to Arduino. */
const QUALIFIED = /^[a-z][a-z\d]*_\w+$/i;

/** The section with which a translation stops any link that moves it. */
const FIXED = /^\s*\.section \.fixed_\w+_must_start_at_/m;

export function interfaceOf(exhibit: Exhibit): Interface {
  const { program, entries, keyed, alignment } = exhibit.specimen;
  const { schedule, mode, roles } = exhibit.report.kernel;
  const name = nameOf(exhibit);
  const unused = (wanted: string): string =>
    program.symbols.some((symbol) => symbol.name === wanted) ? unused(`${wanted}_`) : wanted;
  const called = entries.filter(({ role }) => schedule === 'ram' || !role.startsWith('setup'));
  const routines = called.map(({ role, label, address }): Routine => {
    const direct =
      QUALIFIED.test(label) &&
      called.find((entry) => entry.label === label)?.role === role &&
      program.symbols.some((symbol) => symbol.global && symbol.name === label && symbol.value === address);
    return {
      role,
      label,
      address,
      direct,
      name: direct ? label : unused(`${name}_${role.replace('-', '_')}`),
    };
  });
  const directions = (['encrypt', 'decrypt'] as const).filter((direction) => roles.includes(direction));
  const shared = new Set(directions.map((direction) => String(keyed[direction]?.roundKeys))).size === 1;
  const arrays = directions.map((way) => [way, unused(`${name}_${shared ? 'round' : way}_keys`)]);
  return {
    name,
    prefix: name.toUpperCase(),
    routines,
    directions,
    roundKeys: schedule === 'flash' ? Object.fromEntries(arrays) : undefined,
    chained: mode !== 'ecb',
    aligned: alignment > 1 ? ` ${name.toUpperCase()}_ALIGNED` : '',
  };
}

export function routineFor({ routines }: Interface, role: Role): string | undefined {
  return routines.find((routine) => routine.role === role)?.name;
}

export function obstacleToC({ sources, report, specimen }: Exhibit): string | undefined {
  const { main, link = [] } = sourcesOf(sources);
  const bound = specimen.entries.find((entry) => entry.bound);
  if (bound)
    return `The ${bound.role} entry is bound by options, so C cannot call it as the contract says. Wrap it in a routine that takes \`ctx\` and a buffer.`;
  if (report.status === 'wrong' || specimen.samples.length === 0)
    return 'The kernel is wrong, so it is not exported for use in firmware.';
  if ([main, ...link].some(isDisassembly))
    return 'Compiled code is measured as a disassembly, which has its addresses as plain numbers and cannot be linked again. Put its C source into your firmware, or export the output of `avr-gcc -S`.';
  if (Object.values(specimen.program.translation ?? {}).some((text) => FIXED.test(text)))
    return "The source counts on the addresses that Atmel's assembler gives it, and linking with C would move it.";
  return undefined;
}
