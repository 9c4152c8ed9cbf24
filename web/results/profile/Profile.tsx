import './profile.css';
import { memo, type ReactElement } from 'react';
import type { EntryReport } from '../../../engine/index.ts';
import { useSelection } from '../../navigation/selection.ts';
import { LayerChart } from './LayerChart.tsx';
import { Mix } from './Mix.tsx';
import { Timeline } from './Timeline.tsx';
import { Tree } from './Tree.tsx';

/** Where an entry's cycles go. */
export const Profile = memo(function Profile({
  entry,
  baseline,
}: {
  entry: EntryReport;
  baseline?: EntryReport;
}): ReactElement {
  const selected = useSelection(({ layer }) => layer);
  const weightOf = ({ name, cycles }: EntryReport['layers'][number]): number => (name === 'abi' ? 0 : cycles);
  const layer =
    entry.layers.find(({ name }) => name === selected) ??
    entry.layers.reduce((most, next) => (weightOf(next) > weightOf(most) ? next : most));
  return (
    <>
      <section className="result" aria-label="Layers">
        <header>
          <h2>Where the cycles go</h2>
          {!entry.annotated && (
            <span className="muted">
              Mark layers with <code>; @layer NAME</code>
            </span>
          )}
        </header>
        {entry.annotated ? (
          <LayerChart
            entry={entry}
            baseline={baseline?.annotated ? baseline : undefined}
            selected={layer.name}
          />
        ) : (
          <Tree tree={entry.tree} baseline={baseline?.tree} />
        )}
      </section>
      <Timeline key={entry.label} entry={entry} />
      <section className="result" aria-label="Instructions">
        <header>
          <h2>Instructions of {layer.name}</h2>
        </header>
        <Mix layer={layer} baseline={baseline?.layers.find(({ name }) => name === layer.name)} />
      </section>
    </>
  );
});
