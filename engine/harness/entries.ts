import { withoutRemark } from '../toolchain/annotations.ts';
import type { Program } from '../toolchain/program.ts';
import type { SourceLine } from '../toolchain/source.ts';
import type { Declarations } from './declarations.ts';

export const ROLES = ['setup', 'iv', 'encrypt', 'decrypt'] as const;
export type Role = (typeof ROLES)[number];

export interface Entry {
  label: string;
  address: number;
  at: SourceLine;
}

export type Entries = Partial<Record<Role, Entry>>;

export function readEntries(program: Program, declared: Declarations): Entries {
  const entries: Entries = {};
  const annotations = declared.all('entry');
  for (const { file, line, text, label } of annotations) {
    const at = { file, line };
    const [name, ...options] = withoutRemark(text).split(/\s+/);
    const role = declared.oneOf(at, name, 'role', ROLES);
    if (!role) continue;
    const earlier = entries[role];
    if (earlier) {
      declared.error(at, `\`${earlier.label}\` is already the ${role} entry. A kernel has one of each role.`);
    } else if (options.length > 0) {
      declared.error(at, `@entry takes a role and nothing more; remove \`${options.join(' ')}\`.`);
    } else if (!label || !program.sites.some(({ address }) => address === label.address)) {
      declared.error(
        at,
        `Put \`; @entry ${role}\` just before the label of the routine's first instruction.`,
      );
    } else {
      entries[role] = { label: label.name, address: label.address, at };
    }
  }
  if (entries.encrypt || entries.decrypt || declared.failed) return entries;
  if (program.sites.length === 0) {
    declared.error(declared.where('cipher'), 'There is no instruction to run.');
  } else if (annotations.length > 0 || declared.single('cipher')) {
    declared.error(
      declared.where('cipher'),
      'Nothing encrypts: put `; @entry encrypt` before the label of the routine.',
    );
  } else {
    entries.encrypt = firstRoutine(program);
  }
  return entries;
}

/** A program with no annotations is run from its first global label, or else from its first instruction. */
function firstRoutine({ sites, symbols }: Program): Entry {
  const labels = symbols.filter(({ space }) => space === 'flash');
  const exported = new Set(labels.filter(({ global }) => global).map(({ value }) => value));
  const { address, frames } = sites.find((site) => exported.has(site.address)) ?? sites[0];
  const label = labels.find(({ value }) => value === address)?.name ?? 'start';
  return { label, address, at: { file: frames[0].file, line: frames[0].line } };
}
