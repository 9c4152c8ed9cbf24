import type { Program } from '../../toolchain/program.ts';
import type { SourceLine } from '../../toolchain/source.ts';
import type { ProfileNode } from '../report.ts';
import type { Books, Routine } from './accounts.ts';

/** The call as a tree: routines hold the routines that they call and their labels, and those hold macros. */
export function treeOf(
  { sites }: Program,
  { accounts }: Books,
  labels: string[],
  total: number,
): ProfileNode[] {
  const top: ProfileNode[] = [];
  const paths = new Map<Routine, ProfileNode[]>();
  const descend = (
    path: ProfileNode[],
    kind: ProfileNode['kind'],
    name: string,
    { file, line }: SourceLine,
  ): ProfileNode[] => {
    const siblings = path.at(-1)?.children ?? top;
    const known = siblings.find((node) => node.kind === kind && node.name === name);
    const node = known ?? { kind, name, cycles: 0, share: 0, at: { file, line }, children: [] };
    if (!known) siblings.push(node);
    return [...path, node];
  };
  const pathTo = (routine?: Routine): ProfileNode[] => {
    if (!routine) return [];
    const path =
      paths.get(routine) ??
      descend(pathTo(routine.parent), 'function', labels[routine.site], outermost(routine.site));
    paths.set(routine, path);
    return path;
  };
  const outermost = (site: number): SourceLine =>
    sites[site].frames.find(({ macro }) => !macro) ?? sites[site].frames[0];

  for (const { site, routine, cycles } of accounts) {
    let path = pathTo(routine);
    if (labels[site] !== labels[routine.site]) path = descend(path, 'label', labels[site], outermost(site));
    for (const frame of sites[site].frames.toReversed())
      if (frame.macro) path = descend(path, 'macro', frame.macro, frame);
    for (const node of path) {
      node.cycles += cycles;
      node.share = node.cycles / total;
    }
  }
  return top;
}
