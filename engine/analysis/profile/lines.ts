import type { Program } from '../../toolchain/program.ts';
import type { SourceLine } from '../../toolchain/source.ts';
import type { LineCost } from '../report.ts';
import type { Books } from './accounts.ts';

interface Running extends SourceLine {
  executions: number;
  cycles: number;
  byLayer: Map<number, number>;
}

/** Each executed line's cost; a macro's call has that of its expansion. */
export function lineCosts({ sites }: Program, { accounts, expansions, layerNames }: Books): LineCost[] {
  const files = new Map<string, Map<number, Running>>();
  const costOf = ({ file, line }: SourceLine): Running => {
    const lines = files.get(file) ?? new Map<number, Running>();
    const cost = lines.get(line) ?? { file, line, executions: 0, cycles: 0, byLayer: new Map() };
    files.set(file, lines.set(line, cost));
    return cost;
  };
  for (const { site, layer, executions, cycles } of accounts) {
    const costs = sites[site].frames.map(costOf);
    costs[0].executions += executions;
    for (const [depth, cost] of costs.entries()) {
      // A macro that calls itself has its line in several frames.
      if (costs.indexOf(cost) < depth) continue;
      cost.cycles += cycles;
      cost.byLayer.set(layer, (cost.byLayer.get(layer) ?? 0) + cycles);
    }
  }
  for (const { call, entries } of expansions) if (entries > 0) costOf(call).executions += entries;
  return [...files.values()].flatMap((lines) =>
    Array.from(lines.values(), ({ byLayer, ...cost }) => ({
      ...cost,
      layers: [...byLayer].sort((a, b) => b[1] - a[1]).map(([layer]) => layerNames[layer]),
    })),
  );
}
