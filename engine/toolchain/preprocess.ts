import type { Device } from '../machine/devices.ts';
import { normalise } from './paths.ts';
import type { Diagnostic, Frame } from './source.ts';
import { nearest } from './spelling.ts';
import type { Tools } from './tools.ts';

/** Where a line of the preprocessor's output came from. */
export interface Origin extends Frame {
  /** Or, in a macro of Atmel's dialect, where that was called. */
  includedAt?: Origin;
}

export interface Preprocessed {
  /** Absent after an error. */
  text?: string;
  /** By line of `text`, from 0. */
  origins: Origin[];
  /** The user's files that were read. */
  read: Set<string>;
  diagnostics: Diagnostic[];
}

const HEADERS = '/include';
const OUTPUT = '/preprocessed.s';
const MARKER = /^# (\d+) "(.*)"(?: ([12]))?$/;

/** What avr-gcc predefines that assembly can test. */
export function predefinedMacros({
  name,
  macro,
  architecture,
  features,
  returnAddressBytes,
}: Device): string[] {
  const having = {
    mul: ['ENHANCED', 'HAVE_MUL'],
    jmp: ['MEGA', 'HAVE_JMP_CALL'],
    elpm: ['HAVE_ELPM', 'HAVE_ELPMX', 'HAVE_RAMPZ'],
    eind: ['HAVE_EIJMP_EICALL'],
    xmega: ['XMEGA'],
  };
  const traits = [
    `${returnAddressBytes}_BYTE_PC`,
    ...['16BIT_SP', 'LPMX', 'MOVW', 'SPH'].map((trait) => `HAVE_${trait}`),
    ...features.flatMap((feature) => having[feature]),
  ];
  return [
    ...['AVR', '__AVR', '__AVR__', '__ELF__', '__WITH_AVRLIBC__', macro].map((flag) => `${flag}=1`),
    ...traits.map((trait) => `__AVR_${trait}__=1`),
    `__AVR_ARCH__=${architecture.replace('avr', '')}`,
    `__AVR_DEVICE_NAME__=${name}`,
    '__AVR_SFR_OFFSET__=0x20',
    '__GNUC__=12',
    '__USER_LABEL_PREFIX__=',
  ];
}

export async function preprocess(
  { cpp, headers }: Tools,
  main: string,
  files: Record<string, string>,
  macros: string[],
  folders: string[] = [],
): Promise<Preprocessed> {
  const wanted = Object.values(files).some((text) => /(?:avr|util|compat)\/\w+\.h/.test(text));
  const library = wanted ? Object.entries(headers).map(([path, text]) => [`${HEADERS}/${path}`, text]) : [];
  const searched = [...folders.map((folder) => `./${folder}`), HEADERS].map((folder) => `-I${folder}`);
  const run = await cpp([...macros.map((macro) => `-D${macro}`), ...searched, '-o', OUTPUT, `./${main}`], {
    ...Object.fromEntries(library),
    ...files,
  });
  const lines = new TextDecoder().decode(run.read(OUTPUT)).split('\n');
  const origins: Origin[] = [];
  const read = new Set([main]);
  let next: Origin = { file: main, line: 1 };
  for (const [index, line] of lines.entries()) {
    const [, number, name, move] = (line[0] === '#' && MARKER.exec(line)) || [];
    origins.push(next);
    if (number === undefined) {
      next = { ...next, line: next.line + 1 };
      continue;
    }
    const file = name.startsWith('/') ? name : normalise(name.replace(/\\(.)/g, '$1'));
    const includedAt = move === '1' ? next : move === '2' ? next.includedAt?.includedAt : next.includedAt;
    // Entering a file does not say from which line; coming back from it does.
    if (move === '2' && next.includedAt) next.includedAt.line = Number(number) - 1;
    next = { file, line: Number(number), includedAt };
    read.add(file);
    lines[index] = '';
  }
  const diagnostics = run.messages.flatMap((message) => diagnosticOf(message, main, files, headers));
  if (!run.succeeded && !diagnostics.some(({ severity }) => severity === 'error')) {
    diagnostics.push({
      severity: 'error',
      file: main,
      line: 1,
      message: `The preprocessor failed. ${run.messages.join(' ')}`,
    });
  }
  return { text: run.succeeded ? lines.join('\n') : undefined, origins, read, diagnostics };
}

function diagnosticOf(
  printed: string,
  main: string,
  files: Record<string, string>,
  headers: Record<string, string>,
): Diagnostic[] {
  const [, path, line, severity, text] = /^(.*?)(?::(\d+))?: (error|warning): (.*)$/.exec(printed) ?? [];
  if (text === undefined) return [];
  // As avr-gcc does for its system headers.
  if (severity === 'warning' && path.startsWith(`${HEADERS}/`) && !text.startsWith('#warning')) return [];
  const file = normalise(path);
  const missing = /^(.*): No such file or directory$/.exec(text)?.[1];
  const message = missing ? missingFile(missing, [...Object.keys(files), ...Object.keys(headers)]) : text;
  const at = Object.hasOwn(files, file) ? { file, line: Math.max(1, Number(line)) } : undefined;
  return [
    {
      severity: severity as Diagnostic['severity'],
      ...(at ?? { file: main, line: 1 }),
      message: at || !line ? message : `In ${path.replace(`${HEADERS}/`, '')}: ${message}`,
    },
  ];
}

export function missingFile(name: string, available: string[]): string {
  if (name.startsWith('/')) return `Include \`${name}\` by a relative path: the lab reads no absolute one.`;
  const baseOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const like = nearest(baseOf(name), available.map(baseOf), 2);
  const meant = available.find((path) => baseOf(path) === like);
  return `There is no file \`${name}\` to include.${meant ? ` Did you mean \`${meant}\`?` : ''}`;
}
