import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { type Command, UsageError } from './command.ts';

/** From this file and from the bundled command alike. */
const SITE = '../../dist/site/';
/** The browser keeps edits by address, so the port stays the same from one start to the next. */
const DEFAULT_PORT = '8085';

export const serve: Command = {
  synopsis: 'serve [--port N]',
  summary: `Serve the lab on localhost, port ${DEFAULT_PORT} by default`,
  async run(args) {
    const { port } = parseArgs({ args, options: { port: { type: 'string', default: DEFAULT_PORT } } }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535)
      throw new UsageError('--port takes a number from 0 (any free port) to 65535.');
    const server = createServer(
      sirv(fileURLToPath(new URL(SITE, import.meta.url)), { dev: true, etag: true }),
    );
    await once(server.listen(Number(port), '127.0.0.1'), 'listening').catch(
      ({ code, message }: NodeJS.ErrnoException) => {
        const cause =
          code === 'EADDRINUSE' ? `Port ${port} is in use; the lab may be running already.` : `${message}.`;
        throw new UsageError(
          `${cause} Choose another with --port. The browser keeps each port's edits apart.`,
        );
      },
    );
    console.log(`AVR Cipher Lab is at http://localhost:${(server.address() as AddressInfo).port}/`);
    await once(server, 'close');
    return 0;
  },
};
