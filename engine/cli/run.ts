import { parseArgs } from 'node:util';
import { parseHex } from '../ciphers/hex.ts';
import { type Command, EXIT, located, printDiagnostics, UsageError, withEngine } from './command.ts';
import { readSources } from './sources.ts';

export const run: Command = {
  synopsis: 'run FILE --key HEX [--iv HEX] --data HEX [--decrypt] [--json]',
  summary: 'Pass your own data through a kernel',
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        key: { type: 'string' },
        iv: { type: 'string' },
        data: { type: 'string' },
        decrypt: { type: 'boolean' },
        json: { type: 'boolean' },
      },
    });
    if (positionals.length !== 1)
      throw new UsageError('Name one kernel to run. Put quotes around hex that has spaces.');
    const input = {
      direction: values.decrypt ? ('decrypt' as const) : ('encrypt' as const),
      key: hexOption('key', values.key),
      iv: values.iv === undefined ? undefined : hexOption('iv', values.iv),
      data: hexOption('data', values.data),
    };
    const { root, ...sources } = await readSources(positionals);
    const { status, output, expected, refusal, ...result } = await withEngine((engine) =>
      engine.run(sources, input),
    );
    if (refusal) throw new UsageError(refusal);
    const diagnostics = located(result.diagnostics, root);
    if (values.json) {
      console.log(
        JSON.stringify({
          file: positionals[0],
          status,
          output: output ?? null,
          expected: expected ?? null,
          diagnostics,
        }),
      );
    } else {
      if (output !== undefined) console.log(output);
      if (status === 'wrong' && expected) console.error(`That is wrong: the cipher gives ${expected}.`);
      printDiagnostics(diagnostics);
    }
    return EXIT[status];
  },
};

export function hexOption(name: string, text: string | undefined): Uint8Array {
  if (text === undefined) throw new UsageError(`Give --${name}, in hex.`);
  try {
    return parseHex(text);
  } catch (error) {
    throw new UsageError(`--${name}: ${(error as Error).message}`);
  }
}
