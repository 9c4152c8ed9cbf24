/** One measurement. A row with no target only informs. */
export interface Row {
  name: string;
  figure: string;
  target?: { text: string; met: boolean };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
