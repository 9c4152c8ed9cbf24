/** Bytes per second at a clock rate. */
export function throughput(cyclesPerByte: number, hertz: number): number {
  return hertz / cyclesPerByte;
}

/** How far a figure lies above its baseline; `ratio` is that amount over the baseline, unless it is 0. */
export function difference(value: number, baseline: number): { amount: number; ratio: number | undefined } {
  const amount = value - baseline;
  return { amount, ratio: baseline === 0 ? undefined : amount / baseline };
}
