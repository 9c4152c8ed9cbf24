import type { ReactElement, ReactNode } from 'react';
import { Change } from '../Change.tsx';
import { figure } from '../format.ts';

interface Props {
  name: string;
  /** What stands in the first cell, if more than the name. */
  label?: ReactNode;
  paint: string;
  cycles: number;
  baseline?: number;
  /** The cycles that would fill the bar. */
  scale: number;
  selected?: boolean;
  onSelect(): void;
  /** Further cells. */
  children?: ReactNode;
}

/** A row of a bar chart of cycles. A tick shows where the baseline's bar ended. */
export function BarRow({
  name,
  label = name,
  paint,
  cycles,
  baseline,
  scale,
  selected,
  onSelect,
  children,
}: Props): ReactElement {
  const along = (value: number): string => `${(100 * value) / scale}%`;
  return (
    <tr data-name={name} data-selected={selected || undefined} onClick={onSelect}>
      <th scope="row">
        <button type="button" aria-pressed={selected} title={name}>
          {label}
        </button>
      </th>
      <td className="bar">
        <div>
          <span style={{ width: along(cycles), background: paint }} />
          {baseline !== undefined && baseline !== cycles && <i style={{ left: along(baseline) }} />}
        </div>
      </td>
      <Cell value={cycles} baseline={baseline} column="cycles" />
      {children}
    </tr>
  );
}

interface CellProps {
  value: number;
  baseline?: number;
  column: string;
  /** What to show in place of the bare figure. */
  text?: ReactNode;
}

/** A figure, and its difference in a column of its own so that digits stay aligned. */
export function Cell({ value, baseline, column, text = figure(value) }: CellProps): ReactElement {
  return (
    <>
      <td className="number" data-column={column}>
        {text}
      </td>
      <td className="delta" data-column={`${column}-change`}>
        <Change
          value={value}
          baseline={baseline}
          digits={1}
          better={column === 'share' ? 'neither' : 'less'}
        />
      </td>
    </>
  );
}

export function Heads({ first, figures }: { first: string; figures: string[] }): ReactElement {
  return (
    <thead>
      <tr>
        <th colSpan={2}>{first}</th>
        {figures.flatMap((name) => [
          <th key={name} className="number">
            {name}
          </th>,
          <td key={`${name} change`} />,
        ])}
      </tr>
    </thead>
  );
}
