import type { ReactElement } from 'react';
import type { EntryReport, LayerCost } from '../../../engine/index.ts';
import { useSelection } from '../../navigation/selection.ts';
import { figure, percent } from '../format.ts';
import { useLayerPaint } from '../store.ts';
import { BarRow, Cell, Heads } from './BarRow.tsx';

interface Props {
  entry: EntryReport;
  baseline?: EntryReport;
  selected: string;
}

export function LayerChart({ entry, baseline, selected }: Props): ReactElement {
  const paintOf = useLayerPaint();
  const before = new Map(baseline?.layers.map((layer) => [layer.name, layer]));
  const gone = [...before.values()].filter(({ name }) => !entry.layers.some((layer) => layer.name === name));
  const emptied = (layer: LayerCost): LayerCost => ({
    ...layer,
    cycles: 0,
    share: 0,
    lines: [],
    each: { ...layer.each, cycles: 0 },
  });
  const scale = Math.max(...[...entry.layers, ...before.values()].map(({ cycles }) => cycles));
  const unit = entry.rounds > 1 ? 'round' : 'visit';
  return (
    <table className="bars layer-chart" aria-label="Cycles by layer">
      <Heads first="Layer" figures={['Cycles', 'Share', `Per ${unit}`]} />
      <tbody>
        {[...entry.layers, ...gone.map(emptied)].map(({ name, cycles, share, each, lines }) => {
          const old = before.get(name);
          const paint = paintOf(name);
          const outside = (
            <span
              className="muted"
              title={`Outside the rounds: visited ${figure(each.count)} times, typically for ${figure(each.cycles)} cycles`}
            >
              –
            </span>
          );
          return (
            <BarRow
              key={name}
              name={name}
              paint={paint}
              cycles={cycles}
              baseline={baseline && (old?.cycles ?? 0)}
              scale={scale}
              selected={name === selected}
              onSelect={() => useSelection.getState().select(lines, name)}
            >
              <Cell
                column="share"
                value={100 * share}
                baseline={baseline && 100 * (old?.share ?? 0)}
                text={percent(share)}
              />
              <Cell
                column="each"
                value={each.cycles}
                baseline={each.unit === unit && old?.each.unit === unit ? old.each.cycles : undefined}
                text={each.unit === unit ? undefined : outside}
              />
            </BarRow>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Core, without abi
          </th>
          <Cell column="core" value={entry.core} baseline={baseline?.core} />
          <td colSpan={4} />
        </tr>
      </tfoot>
    </table>
  );
}
