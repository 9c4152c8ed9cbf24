import type { ReactElement } from 'react';
import type { LayerCost } from '../../../engine/index.ts';
import { useSelection } from '../../navigation/selection.ts';
import { useLayerPaint } from '../store.ts';
import { BarRow, Cell, Heads } from './BarRow.tsx';

/** Which instructions a layer spends its cycles on. */
export function Mix({ layer, baseline }: { layer: LayerCost; baseline?: LayerCost }): ReactElement {
  const paint = useLayerPaint()(layer.name);
  const before = new Map(baseline?.mix.map((row) => [row.mnemonic, row]));
  const scale = Math.max(1, ...[...layer.mix, ...before.values()].map(({ cycles }) => cycles));
  const gone = [...before.keys()].filter((name) => !layer.mix.some(({ mnemonic }) => mnemonic === name));
  const rows = [...layer.mix, ...gone.map((mnemonic) => ({ mnemonic, executions: 0, cycles: 0, lines: [] }))];
  return (
    <table className="bars mix" aria-label="Instruction mix">
      <Heads first="Instruction" figures={['Cycles', 'Runs']} />
      <tbody>
        {rows.map(({ mnemonic, executions, cycles, lines }) => (
          <BarRow
            key={mnemonic}
            name={mnemonic}
            label={<code>{mnemonic}</code>}
            paint={paint}
            cycles={cycles}
            baseline={baseline && (before.get(mnemonic)?.cycles ?? 0)}
            scale={scale}
            onSelect={() => useSelection.getState().select(lines, layer.name)}
          >
            <Cell
              column="runs"
              value={executions}
              baseline={baseline && (before.get(mnemonic)?.executions ?? 0)}
            />
          </BarRow>
        ))}
      </tbody>
    </table>
  );
}
