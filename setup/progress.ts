/** Progress goes to standard error: `npm pack --json` and the benchmark own standard output. */
export function say(text: string): void {
  console.error(`[${process.uptime().toFixed(0).padStart(3)} s] ${text}`);
}

/** Announces a step, and names it in the error if it fails. */
export async function step<T>(title: string, work: () => Promise<T>): Promise<T> {
  say(title);
  try {
    return await work();
  } catch (error) {
    throw new Error(`${title} failed. ${(error as Error).message}`, { cause: error });
  }
}

const RESUME = 'Finished steps are kept: run the same command again to resume.';

/** Runs a set-up script, so that however it stops, it says why and what to do. */
export async function explainingFailure(script: () => Promise<unknown>): Promise<void> {
  const interrupted = (signal: NodeJS.Signals): void => {
    console.error(`\nSet-up was interrupted (${signal}). ${RESUME}`);
    process.exit(130);
  };
  process.on('SIGINT', interrupted).on('SIGTERM', interrupted);
  try {
    await script();
  } catch (error) {
    console.error(`\n${(error as Error).message}\n\n${RESUME}`);
    process.exit(1);
  } finally {
    process.off('SIGINT', interrupted).off('SIGTERM', interrupted);
  }
}
