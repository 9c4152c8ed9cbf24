import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { Engine } from '../analysis/engine.ts';

/** Beside this file once the library is bundled. */
const WORKER = 'worker.js';

/** An engine in a worker thread. Close it, or the process will not end. */
export function startEngine(): Engine {
  return new Engine(() => {
    const worker = new Worker(new URL(WORKER, import.meta.url));
    return {
      endpoint: nodeEndpoint(worker),
      terminate: () => void worker.terminate(),
      death: new Promise((_, reject) => worker.on('error', reject)),
    };
  });
}
