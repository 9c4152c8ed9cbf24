/** A counter's lowest bytes, the lowest first. */
export function bytesOfCounter(counter: bigint, length: number): number[] {
  return Array.from({ length }, (_, at) => Number(BigInt.asUintN(8, counter >> BigInt(8 * at))));
}

/** The counter that has these bytes, the lowest first. */
export function counterOf(bytes: Iterable<number>): bigint {
  return [...bytes].reduceRight((sum, byte) => 256n * sum + BigInt(byte), 0n);
}
