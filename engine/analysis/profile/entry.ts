import type { Entry } from '../../harness/entries.ts';
import type { Role } from '../../harness/roles.ts';
import type { EntryReport } from '../report.ts';
import type { Subject } from '../subject.ts';
import { type Costs, meanOf } from '../verdict/ledger.ts';
import { ABI, keepBooks } from './accounts.ts';
import { labelsOf } from './labels.ts';
import { layerCosts } from './layers.ts';
import { lineCosts } from './lines.ts';
import { bytesOf, dataUsed, firstReaders, type Reach, reachOf } from './reach.ts';
import { treeOf } from './tree.ts';
import { walkOf } from './walk.ts';

/** Profiles an entry's slowest call. `abi` lists the sites of that layer. */
export function profileEntry(
  subject: Subject,
  role: Role,
  costs: Costs,
): { report: EntryReport; reach: Reach; abi: number[] } {
  const { program, contract, machine } = subject;
  const { label, at, stops, ports, bound, unconventional } = contract.entries[role] as Entry;
  const { min, max, calls, slowest } = costs;
  const labels = labelsOf(subject);
  machine.memory.forgetFlashReads();
  const books = keepBooks(subject, slowest, walkOf(subject, slowest, max), max, labels);
  const ran = books.accounts.map(({ site }) => site);
  const used = dataUsed(subject, slowest);
  const reach = reachOf(subject, ran, used, stops);
  for (const [datum, site] of firstReaders(subject, slowest, used)) reach.data.set(datum, site);
  const layers = layerCosts(subject, books, reach, max);
  const positions = new Map(Array.from(layers.keys(), (layer, index) => [layer, index]));
  const mean = meanOf(costs);
  const { blockBytes, bytes } = contract;
  const perByte = ports.data ? mean / bytes : undefined;
  const { code, data } = bytesOf(subject, reach);
  const report: EntryReport = {
    label,
    at,
    bound,
    unconventional,
    cycles: { min, mean, max },
    calls,
    perBlock: perByte !== undefined && blockBytes ? mean / (bytes / blockBytes) : undefined,
    perByte,
    core: max - (layers.get(ABI)?.cycles ?? 0),
    flash: code + data,
    rounds: books.pace.rounds,
    layers: [...layers.values()],
    annotated: books.annotated,
    tree: books.annotated ? [] : treeOf(program, books, labels, max),
    lines: lineCosts(program, books),
    timeline: books.pace.timeline((layer) => positions.get(layer) ?? 0),
  };
  return { report, reach, abi: books.accounts.filter(({ layer }) => layer === ABI).map(({ site }) => site) };
}
