import { entriesOf } from '../../harness/contract.ts';
import type { Subject } from '../subject.ts';

/**
 * For each site, the nearest label at or before it; a global one where two share an address. An entry that is
 * bound by its address stands for a label there.
 */
export function labelsOf({ program: { sites, symbols }, contract }: Subject): string[] {
  const bound = entriesOf(contract)
    .filter(({ address }) => address > 0)
    .map(({ label, address }) => ({ name: label, value: address, global: false }));
  const labels = [...bound, ...symbols.filter(({ space }) => space === 'flash')].sort(
    (a, b) => a.value - b.value || Number(a.global) - Number(b.global),
  );
  let next = 0;
  return sites.map(({ address }) => {
    while (next < labels.length && labels[next].value <= address) next++;
    return labels[next - 1]?.name ?? 'start';
  });
}
