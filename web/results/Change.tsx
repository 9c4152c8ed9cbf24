import type { ReactElement } from 'react';
import { difference } from '../../engine/index.ts';
import { figure } from './format.ts';

interface Props {
  value: number;
  baseline: number | undefined;
  /** Says ±0 when there is no difference, and gives a difference as a share too. */
  full?: boolean;
  /** Which way is better. */
  better?: 'less' | 'more' | 'neither';
  digits?: 1 | 2;
}

/** A figure's difference from the baseline's. */
export function Change({ value, baseline, full, better = 'less', digits = 2 }: Props): ReactElement | null {
  if (baseline === undefined) return null;
  const { amount, ratio } = difference(value, baseline);
  const size = figure(Math.abs(amount), digits);
  if (size === '0') return full ? <span className="change">±0</span> : null;
  const mood = better === 'neither' ? '' : amount < 0 === (better === 'less') ? 'better' : 'worse';
  const share =
    full && ratio !== undefined && Math.abs(ratio) >= 0.0005 ? ` (${figure(100 * Math.abs(ratio), 1)}%)` : '';
  return (
    <span className={`change ${mood}`} title={`Baseline: ${figure(baseline, digits)}`}>
      {`${amount < 0 ? '−' : '+'}${size}${share}`}
    </span>
  );
}
