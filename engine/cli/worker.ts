import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { serviceOf } from '../analysis/service.ts';
import { loadToolchain } from '../toolchain/toolchain.ts';

if (parentPort) expose(serviceOf(loadToolchain()), nodeEndpoint(parentPort));
