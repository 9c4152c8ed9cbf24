import { parseArgs } from 'node:util';
import type { RegisterState } from '../analysis/debugger/state.ts';
import { bitsOf, runsOf, whenOf } from '../analysis/wording.ts';
import { describeBit, describeFormula } from '../analysis/xray/picture.ts';
import { type Command, EXIT, located, printDiagnostics, seedOf, UsageError, withEngine } from './command.ts';
import { hexOption } from './run.ts';
import { readSources } from './sources.ts';

export const state: Command = {
  synopsis:
    'state FILE --at LABEL[:VISIT] [--key HEX] [--iv HEX] [--data HEX] [--decrypt] [--bits] [--seed N] [--json]',
  summary: 'Say which bit of the cipher each register bit holds at a label',
  async run(args) {
    const text = { type: 'string' } as const;
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        at: text,
        key: text,
        iv: text,
        data: text,
        seed: text,
        decrypt: { type: 'boolean' },
        bits: { type: 'boolean' },
        json: { type: 'boolean' },
      },
    });
    if (positionals.length !== 1) throw new UsageError('Name one kernel.');
    const [, label, visit = '1'] = /^([^:]+)(?::([1-9]\d*))?$/.exec(values.at ?? '') ?? [];
    if (!label) throw new UsageError('Say where with --at, as in --at round:2. Visits count from 1.');
    const [key, iv, data] = (['key', 'iv', 'data'] as const).map((name) =>
      values[name] === undefined ? undefined : hexOption(name, values[name]),
    );
    const request = {
      label,
      visit: Number(visit),
      seed: seedOf(values.seed),
      key,
      iv,
      data,
      direction: values.decrypt ? ('decrypt' as const) : undefined,
    };
    const { root, ...sources } = await readSources(positionals);
    const result = await withEngine((engine) => engine.state(sources, request));
    if (result.refusal) throw new UsageError(result.refusal);
    const diagnostics = located(result.diagnostics, root);
    if (values.json)
      console.log(JSON.stringify({ file: positionals[0], registers: null, ...result.state, diagnostics }));
    else {
      if (result.state) console.log(textOf(result.state, values.bits));
      printDiagnostics(diagnostics);
    }
    return !result.state ? EXIT.error : result.state.unnamed ? EXIT.unchecked : 0;
  },
};

function textOf({ entry, cycle, key, iv, data, registers, unnamed }: RegisterState, byBit = false): string {
  const rows = registers.flatMap((bits, register) => [
    `r${String(register).padEnd(3)}${bits
      .map(({ value }) => value)
      .reverse()
      .join('')}  ${contentOf(bits)}`.trimEnd(),
    ...(byBit ? linesOfBits(bits) : []),
  ]);
  return [
    `${entry} at cycle ${cycle.toLocaleString('en')}, key ${key}, ${iv ? `IV ${iv}, ` : ''}data ${data}`,
    ...(unnamed ? [unnamed] : []),
    ...rows,
  ].join('\n');
}

/** A line for each bit that has a name or a formula, the highest first. */
function linesOfBits(bits: RegisterState['registers'][0]): string[] {
  return bits
    .flatMap(({ value, names: [name], formula, sbox }, position) => {
      const meaning = name
        ? describeBit({ ...name, block: name.block ?? -1 }, name.bit, name.inverted)
        : formula && sbox && describeFormula(formula, sbox);
      return meaning ? [`    bit ${position} = ${value}  ${meaning}`] : [];
    })
    .reverse();
}

/** The bits of each value that a register holds. */
function contentOf(bits: RegisterState['registers'][0]): string {
  const groups = new Map<string, { blocks: Set<number>; numbers: Set<number>; words?: string[] }>();
  for (const {
    names: [name],
  } of bits) {
    if (!name) continue;
    const when = `${whenOf(name)}${name.inverted ? ', inverted' : ''}`;
    const group = groups.get(when) ?? { blocks: new Set(), numbers: new Set() };
    if (name.block !== null && !name.counting) group.blocks.add(name.block);
    groups.set(when, { ...group, words: name.words, numbers: group.numbers.add(name.bit) });
  }
  const listed = (noun: string, numbers: Set<number>): string =>
    `${noun}${numbers.size === 1 ? '' : 's'} ${runsOf([...numbers].sort((a, b) => a - b))}`;
  const named = Array.from(
    groups,
    ([when, { blocks, numbers, words }]) =>
      `${blocks.size > 0 ? `${listed('block', blocks)}, state ` : ''}${bitsOf(
        [...numbers].sort((a, b) => a - b),
        words,
      )} ${when}`,
  );
  return [...named, ...new Set(bits.flatMap(({ formula }) => formula ?? []))].join('; ');
}
