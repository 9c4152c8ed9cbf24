import {
  ciphers,
  counted,
  DEFAULT_DEVICE,
  type EntryReport,
  type Program,
  type Report,
} from '../engine/index.ts';
import type { Bench } from './bench.ts';
import { judgeLayer } from './layer.ts';
import type { Exercise } from './lesson.ts';
import { overheadOf } from './wrapper.ts';

export const LEVELS = ['done', 'paper', 'best'] as const;
export type Level = (typeof LEVELS)[number];

/** Where the lesson names no limit for `setup`. */
const SETUP_CYCLES = 20_000;

export interface Outcome {
  /** Of an attempt that is right, and is the kind of kernel that the lesson asks for. */
  cost?: number;
  /** The highest that it reaches, within all the limits. */
  level?: Level;
  /** What keeps it from counting, whatever it costs. */
  obstacle?: string;
  /** For a layer of the learner's own design, its figures in a sentence. */
  findings?: string;
}

/** An annotation of the starter's main file. */
function declared({ start }: Bench, word: string): string | undefined {
  return new RegExp(`^\\s*;\\s*@${word}\\s+(\\S+)`, 'm').exec(start.files[start.main])?.[1];
}

/** What an exercise's cost counts. */
export function unitOf(exercise: Exercise, bench: Bench): string {
  const kind = ciphers.find(({ name }) => name === declared(bench, 'cipher'))?.kind;
  return exercise.count === 'flash'
    ? 'bytes of flash'
    : kind
      ? `cycles a ${kind === 'block' ? 'block' : 'byte'}`
      : 'cycles';
}

/** Whole entries are counted, so layers do not matter. A fragment's figures leave out its wrapper. */
function figuresOf(
  { fragment }: Exercise,
  { entries, flash, ram, kernel }: Required<Report>,
): Record<'cycles' | 'flash' | 'ram' | 'setup' | 'iv', number> {
  const { cycles, core } = entries.encrypt as EntryReport;
  const setUp = { setup: entries.setup?.cycles.max ?? 0, iv: entries.iv?.cycles.max ?? 0 };
  if (!fragment) {
    const hundredths = kernel.blocks
      ? (100 * cycles.max) / kernel.blocks
      : (100 * cycles.mean) / kernel.bytes;
    return { ...setUp, cycles: Math.ceil(hundredths) / 100, flash: flash.total, ram: ram.total };
  }
  const overhead = overheadOf(fragment);
  return {
    ...setUp,
    cycles: core - overhead.cycles,
    flash: flash.total - flash.abi - overhead.flash,
    ram: ram.static + ram.stack - overhead.stack,
  };
}

/** How the kernel differs from the kind that the lesson asks for. */
function departureOf(bench: Bench, { kernel, verdict }: Required<Report>): string | undefined {
  const fixed: [word: string, own: unknown, otherwise: unknown][] = [
    ['cipher', kernel.cipher?.name, undefined],
    ['device', kernel.device, DEFAULT_DEVICE.name],
    ['bytes', kernel.bytes, kernel.cipher?.blockBytes],
    ['mode', kernel.mode, 'ecb'],
    ['schedule', kernel.schedule, 'ram'],
  ];
  const [word] =
    fixed.find(([one, own, otherwise]) => String(own) !== String(declared(bench, one) ?? otherwise)) ?? [];
  if (word) return `The lesson fixes \`@${word}\`. Put it back as it was.`;
  const roles = [...bench.start.files[bench.start.main].matchAll(/^\s*;\s*@entry\s+(\w+crypt)/gm)].map(
    ([, role]) => role,
  );
  const lost = ['encrypt', ...roles].find((role) => !kernel.roles.some((one) => one === role));
  if (lost) return `The lesson needs the \`${lost}\` entry.`;
  // A fragment that brought entries of its own could leave its work to them.
  if (bench.hidden.length > 0 && kernel.roles.length > 1) return 'A fragment may have no entries.';
  const carried = verdict.cases.some(({ title }) => title.includes('carry'));
  return declared(bench, 'counter') && !carried
    ? 'The lesson needs `@counter`, to try each carry.'
    : undefined;
}

/** An annotation that eases the job, and that the starter does without. */
function easementOf({ start }: Bench, { kernel, entries, flash, ram }: Required<Report>): string | undefined {
  const [bound] = Object.entries(entries).find(([, entry]) => entry.bound) ?? [];
  const easements: [used: unknown, annotation: string, obstacle: string][] = [
    [
      bound,
      String.raw`entry\s.*\s(?!at=)\w+=`,
      `entries that C calls as usual. Take the options off \`@entry ${bound}\`.`,
    ],
    [kernel.key, String.raw`key\s`, 'a kernel for any key. Take `@key` out.'],
    [kernel.alignment > 1, String.raw`align\s`, 'a kernel for buffers at any address. Take `@align` out.'],
    [
      ram.context + flash.roundKeys === 0,
      String.raw`context\s+0\b`,
      'a kernel that serves several keys at once. Keep its state in `ctx`.',
    ],
  ];
  const starter = Object.values(start.files).join('\n');
  const found = easements.find(
    ([used, annotation]) => used && !new RegExp(String.raw`^\s*;+\s*@${annotation}`, 'im').test(starter),
  );
  return found && `The lesson needs ${found[2]}`;
}

/**
 * Judges a report on an attempt. Where constant time is asked for, the report must have its `timing`,
 * and for a `layer` the attempt's program must be given.
 */
export function judge(exercise: Exercise, bench: Bench, given: Report, program?: Program): Outcome {
  const error = given.diagnostics.find(({ severity }) => severity === 'error');
  if (given.status === 'error' || given.status === 'wrong')
    return { obstacle: error?.message ?? 'The output is wrong.' };
  const report = given as Required<Report>;
  const departure =
    departureOf(bench, report) ??
    easementOf(bench, report) ??
    (report.status === 'pass' || exercise.layer ? undefined : 'The output was compared with nothing.');
  if (departure) return { obstacle: departure };

  const figures = figuresOf(exercise, report);
  const cost = figures[exercise.count];
  const { constantTime, ...limits } = { setup: SETUP_CYCLES, ...exercise.limits };
  const names = {
    cycles: ['It takes', 'cycle'],
    flash: ['Its flash is', 'byte'],
    ram: ['Its RAM is', 'byte'],
    setup: ['`setup` takes', 'cycle'],
    iv: ['`iv` takes', 'cycle'],
  };
  for (const [what, limit] of Object.entries(limits) as [keyof typeof figures, number][]) {
    const [subject, unit] = names[what];
    if (figures[what] > limit)
      return {
        cost,
        obstacle: `${subject} ${counted(figures[what], unit)}, and the limit is ${limit.toLocaleString('en')}.`,
      };
  }
  if (constantTime && !report.timing.constant)
    return {
      cost,
      obstacle: report.timing.varies
        ? 'Its time varies with a secret.'
        : 'Its time is not shown to be constant.',
    };
  const level = LEVELS.findLast((one) => cost <= (exercise.levels[one] ?? -1));
  if (!exercise.layer || !exercise.fragment) return { cost, level };
  const { findings, obstacle } = program
    ? judgeLayer(exercise.layer, exercise.fragment.in.length, program)
    : { obstacle: 'Its matrix could not be derived.' };
  return obstacle ? { cost, obstacle } : { cost, level, findings };
}
