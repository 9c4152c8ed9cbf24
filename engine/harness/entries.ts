import type { Annotation, Program, Site } from '../toolchain/program.ts';
import { isDisassembly } from '../toolchain/side-file.ts';
import type { SourceLine } from '../toolchain/source.ts';
import { type Binding, type Needs, readBinding } from './binding.ts';
import type { Declarations } from './declarations.ts';
import { type Options, readOptions } from './options.ts';
import { BadOption, codeAt, endsOf } from './places.ts';
import { ROLES, type Role } from './roles.ts';

export interface Entry extends Binding {
  label: string;
  address: number;
  at: SourceLine;
}

export type Entries = Partial<Record<Role, Entry>>;

export function readEntries(program: Program, declared: Declarations, needs: Needs): Entries {
  const entries: Entries = {};
  const annotations = declared.all('entry');
  for (const annotation of annotations) {
    const at = { file: annotation.file, line: annotation.line };
    const { lead, pairs } = readOptions(annotation.text);
    const [name, ...loose] = lead.split(/\s+/);
    const role = declared.oneOf(at, name, 'role', ROLES);
    if (!role) continue;
    try {
      const earlier = entries[role];
      if (earlier)
        throw new BadOption(
          `\`${earlier.label}\` is already the ${role} entry. A kernel has one of each role.`,
        );
      if (loose.length > 0)
        throw new BadOption(
          `@entry takes a role, and options such as \`data=r0-r7\`; remove \`${loose.join(' ')}\`.`,
        );
      const entry = {
        at,
        ...startOf(program, role, annotation, pairs),
        ...readBinding(program, role, pairs, needs),
      };
      checkStops(program, entry);
      entries[role] = entry;
    } catch (error) {
      if (!(error instanceof BadOption)) throw error;
      declared.error(at, error.message);
    }
  }
  if (entries.encrypt || entries.decrypt || declared.failed) return entries;
  if (program.sites.length === 0) {
    declared.error(declared.where('cipher'), 'There is no instruction to run.');
  } else if (annotations.length > 0 || needs.compared) {
    declared.error(
      declared.where('cipher'),
      'Nothing encrypts: put `; @entry encrypt` before the label of the routine.',
    );
  } else {
    entries.encrypt = firstRoutine(program, needs);
  }
  return entries;
}

function startOf(
  program: Program,
  role: Role,
  { label }: Annotation,
  pairs: Options['pairs'],
): Pick<Entry, 'label' | 'address'> {
  const [, place] = pairs.find(([name]) => name === 'at') ?? [];
  const [address] = place ? codeAt(program, place) : [label?.address];
  if (address !== undefined && program.sites.some((site) => site.address === address)) {
    const labels = program.symbols.filter(({ space, value }) => space === 'flash' && value === address);
    const own = labels.find(({ name }) => name.toLowerCase() === place?.toLowerCase()) ?? labels[0];
    return { address, label: (place ? (own?.name ?? place) : label?.name) as string };
  }
  const guessed =
    program.sites.some(({ frames }) => isDisassembly(frames[0].file)) &&
    program.tables.some(
      (table) => address !== undefined && address >= table.address && address < table.address + table.size,
    );
  const advice = guessed
    ? ' If the disassembly takes code for data there, open the compiled file together with a side file that has this entry.'
    : '';
  throw new BadOption(
    place
      ? `No instruction starts at \`${place}\`. An address counts bytes.${advice}`
      : `Put \`; @entry ${role}\` just before the label of the routine's first instruction, or add \`at=LABEL\`.`,
  );
}

function checkStops({ sites }: Program, { address, stops }: Entry): void {
  const isBoundary = (stop: number): boolean =>
    sites.some((site) => stop === site.address || stop === site.address + site.size);
  if (stops?.length === 0)
    throw new BadOption(
      'The code has no jump to itself, no `sleep` and no end to run off. Give `stop` a label, or remove it if the entry returns.',
    );
  if (stops?.includes(address)) throw new BadOption('The entry stops where it starts, so nothing would run.');
  if (stops && !stops.every(isBoundary))
    throw new BadOption('No instruction starts or ends at this `stop`. An address counts bytes.');
}

/**
 * A program with no annotations is run from the first global label of its main file, or else from its first instruction.
 * One in Atmel's dialect is mostly a whole program, so it is run to its end if it has one.
 */
function firstRoutine(program: Program, needs: Needs): Entry {
  const { sites, symbols, translation } = program;
  const labels = symbols.filter(({ space }) => space === 'flash');
  const fileOf = ({ frames }: Site): string => frames[frames.length - 1].file;
  const exported = new Set(labels.filter(({ global }) => global).map(({ value }) => value));
  const { address, frames } =
    (translation
      ? undefined
      : sites.find((site) => exported.has(site.address) && fileOf(site) === fileOf(sites[0]))) ?? sites[0];
  const label = labels.find(({ value }) => value === address)?.name ?? 'start';
  const ends = translation ? endsOf(program) : [];
  const whole = ends.length > 0 && !ends.includes(address);
  return {
    label,
    address,
    at: { file: frames[0].file, line: frames[0].line },
    ...readBinding(program, 'encrypt', whole ? [['stop', 'end']] : [], needs),
  };
}
