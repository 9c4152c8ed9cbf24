import type { SourceLine } from '../../toolchain/source.ts';
import type { LayerCost } from '../report.ts';
import { siteIndexes } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { ABI, type Account, type Books } from './accounts.ts';
import type { Reach } from './reach.ts';

/** Each layer's cost by its number, in order of first execution with `abi` last. Cycles and flash both sum to the entry's. */
export function layerCosts(
  subject: Subject,
  books: Books,
  reach: Reach,
  total: number,
): Map<number, LayerCost> {
  const { sites } = subject.program;
  const byLayer = new Map<number, Account[]>();
  const ownerOf = new Map<number, number>();
  for (const account of books.accounts) {
    const { layer, site } = account;
    (byLayer.get(layer) ?? byLayer.set(layer, []).get(layer))?.push(account);
    if (!ownerOf.has(site)) ownerOf.set(site, layer);
  }

  // Shared code counts for the layer that ran it first; code that this call skipped, for the one that it stands in.
  const flash = new Map<number, number>();
  const fallback = books.accounts.find(({ layer }) => layer !== ABI)?.layer ?? ABI;
  const { marked } = books;
  const siteOfWord = siteIndexes(subject.program);
  /** By site, the layer of marked code that leads there. */
  const ledFrom = new Map<number, number>();
  const hasShared = marked.some((layer) => layer < 0);
  for (const site of hasShared ? [...reach.sites].filter((one) => marked[one] >= 0) : []) {
    const { flow, target = -1 } = subject.machine.decoded[sites[site].address >> 1] ?? {};
    if (target >= 0) ledFrom.set(siteOfWord[target >> 1], marked[site]);
    if (flow === 'next') ledFrom.set(site + 1, marked[site]);
  }
  const layerOf = (site: number): number => {
    // Under `@layer caller`, that is the layer of the code before it, or of what leads there.
    for (let at = site; marked[at] < 0; at--) {
      const owner = ownerOf.get(at) ?? ledFrom.get(at);
      if (owner !== undefined && (at === site || owner !== ABI)) return owner;
    }
    return ownerOf.get(site) ?? (marked[site] >= 0 ? marked[site] : fallback);
  };
  const charge = (site: number | undefined, bytes: number): void => {
    const owner = site === undefined ? fallback : layerOf(site);
    flash.set(owner, (flash.get(owner) ?? 0) + bytes);
  };
  for (const site of reach.sites) charge(site, sites[site].size);
  for (const [{ size }, site] of reach.data) charge(site, size);

  const order = [...new Set([...byLayer.keys(), ...flash.keys()])].sort(
    (a, b) => Number(a === ABI) - Number(b === ABI),
  );
  return new Map(
    order.map((layer) => {
      const accounts = byLayer.get(layer) ?? [];
      const { cycles, lines } = summed(subject, accounts);
      const cost: LayerCost = {
        name: books.layerNames[layer],
        cycles,
        share: cycles / total,
        flash: flash.get(layer) ?? 0,
        each: books.pace.each(layer),
        mix: mixOf(subject, accounts),
        lines,
      };
      return [layer, cost];
    }),
  );
}

function mixOf(subject: Subject, accounts: Account[]): LayerCost['mix'] {
  const { program, machine } = subject;
  const byMnemonic = new Map<string, Account[]>();
  for (const account of accounts) {
    const mnemonic = machine.decoded[program.sites[account.site].address >> 1]?.instruction.mnemonic ?? '';
    (byMnemonic.get(mnemonic) ?? byMnemonic.set(mnemonic, []).get(mnemonic))?.push(account);
  }
  return [...byMnemonic]
    .map(([mnemonic, own]) => ({ mnemonic, ...summed(subject, own) }))
    .sort((a, b) => b.cycles - a.cycles);
}

function summed(
  { program }: Subject,
  accounts: Account[],
): { executions: number; cycles: number; lines: SourceLine[] } {
  const seen = new Map<string, Set<number>>();
  const lines: SourceLine[] = [];
  let [executions, cycles] = [0, 0];
  for (const account of accounts) {
    executions += account.executions;
    cycles += account.cycles;
    const { file, line } = program.sites[account.site].frames[0];
    const inFile = seen.get(file) ?? new Set();
    if (!inFile.has(line)) lines.push({ file, line });
    seen.set(file, inFile.add(line));
  }
  return { executions, cycles, lines };
}
