import { Engine } from '../../engine/index.ts';

export function startEngine(): Engine {
  return new Engine(() => {
    const name = new URL('tools/', document.baseURI).href;
    const worker = new Worker(
      new URL('./worker.ts', import.meta.url),
      /* @vite-ignore */ { type: 'module', name },
    );
    return {
      endpoint: worker,
      terminate: () => worker.terminate(),
      death: new Promise((_, reject) => {
        worker.onerror = (event) => reject(new Error(event.message ?? 'The worker could not be loaded.'));
      }),
    };
  });
}

/** Checks what is in the editor. It starts with the page, so the tools arrive while the editor does. */
export const engine: Engine = startEngine();
