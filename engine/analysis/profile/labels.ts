import type { Program } from '../../toolchain/program.ts';

/** For each site, the nearest label at or before it; a global one where two share an address. */
export function labelsOf({ sites, symbols }: Program): string[] {
  const labels = symbols
    .filter(({ space }) => space === 'flash')
    .sort((a, b) => a.value - b.value || Number(a.global) - Number(b.global));
  let next = 0;
  return sites.map(({ address }) => {
    while (next < labels.length && labels[next].value <= address) next++;
    return labels[next - 1]?.name ?? 'start';
  });
}
