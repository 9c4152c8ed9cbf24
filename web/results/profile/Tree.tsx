import type { ReactElement } from 'react';
import type { ProfileNode } from '../../../engine/index.ts';
import { useSelection } from '../../navigation/selection.ts';
import { percent } from '../format.ts';
import { useLayerPaint } from '../store.ts';
import { BarRow, Cell, Heads } from './BarRow.tsx';

const MOST_ROWS = 80;

/** The nodes by their paths, each before its children. */
function flattened(nodes: ProfileNode[], path = '', depth = 0): [string, ProfileNode & { depth: number }][] {
  return nodes.flatMap((node) => {
    const own = `${path}/${node.kind} ${node.name}`;
    return [[own, { ...node, depth }], ...flattened(node.children, own, depth + 1)];
  });
}

/** The profile of a kernel with no `@layer`: by routine, label and macro. */
export function Tree({ tree, baseline }: { tree: ProfileNode[]; baseline?: ProfileNode[] }): ReactElement {
  const paintOf = useLayerPaint();
  const before = new Map(flattened(baseline ?? []));
  const rows = flattened(tree);
  const least = rows.map(([, { cycles }]) => cycles).sort((a, b) => b - a)[MOST_ROWS] ?? 0;
  const scale = Math.max(...[...tree, ...(baseline ?? [])].map(({ cycles }) => cycles));
  return (
    <table className="bars tree" aria-label="Cycles by routine, label and macro">
      <Heads first="Routine, label or macro" figures={['Cycles', 'Share']} />
      <tbody>
        {rows
          .filter(([, { cycles }]) => cycles > least)
          .map(([path, { kind, name, cycles, share, at, depth }]) => (
            <BarRow
              key={path}
              name={name}
              label={
                <span style={{ paddingLeft: 12 * depth }}>
                  {name} <span className="muted">{kind === 'function' ? 'routine' : kind}</span>
                </span>
              }
              paint={paintOf(name)}
              cycles={cycles}
              baseline={before.get(path)?.cycles}
              scale={scale}
              onSelect={() => useSelection.getState().select([at], name)}
            >
              <Cell column="share" value={100 * share} text={percent(share)} />
            </BarRow>
          ))}
      </tbody>
    </table>
  );
}
