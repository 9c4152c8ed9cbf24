import type { ReactElement, ReactNode } from 'react';
import { create } from 'zustand';
import { type EntryReport, throughput } from '../../../engine/index.ts';
import { Change } from '../Change.tsx';
import { figure } from '../format.ts';

const CLOCKS_MHZ = [1, 4, 8, 10, 12, 16, 20];
const useClock = create(() => ({ megahertz: 8 }));

/** An entry's cycles, and what they come to for a block, a byte and a second. */
export function Figures({ entry, baseline }: { entry: EntryReport; baseline?: EntryReport }): ReactElement {
  const { megahertz } = useClock();
  const { cycles, perBlock, perByte } = entry;
  const kilobytes = (cyclesPerByte: number): number => throughput(cyclesPerByte, megahertz * 1e6) / 1000;
  return (
    <>
      <dl className="figures">
        <Figure name="Cycles per call" value={cycles.mean} baseline={baseline?.cycles.mean} />
        {perBlock !== undefined && <Figure name="Per block" value={perBlock} baseline={baseline?.perBlock} />}
        {perByte !== undefined && (
          <>
            <Figure name="Per byte" value={perByte} baseline={baseline?.perByte} />
            <Figure
              name="kB/s"
              value={kilobytes(perByte)}
              baseline={baseline?.perByte && kilobytes(baseline.perByte)}
              better="more"
            >
              {' at '}
              <select
                aria-label="Clock"
                value={megahertz}
                onChange={({ target }) => useClock.setState({ megahertz: Number(target.value) })}
              >
                {CLOCKS_MHZ.map((clock) => (
                  <option key={clock} value={clock}>
                    {clock} MHz
                  </option>
                ))}
              </select>
            </Figure>
          </>
        )}
      </dl>
      {cycles.min !== cycles.max && (
        <p className="muted">
          These are means: {figure(entry.calls)} calls took from {figure(cycles.min)} to {figure(cycles.max)}{' '}
          cycles. The charts show the slowest.
        </p>
      )}
    </>
  );
}

interface FigureProps {
  name: string;
  value: number;
  baseline?: number;
  better?: 'more';
  children?: ReactNode;
}

function Figure({ name, value, baseline, better, children }: FigureProps): ReactElement {
  return (
    <div data-figure={name}>
      <dt className="muted">
        {name}
        {children}
      </dt>
      <dd>
        <b>{figure(value, value < 1000 ? 2 : 1)}</b>
        <Change value={value} baseline={baseline} better={better} full />
      </dd>
    </div>
  );
}
