import type { ReactElement } from 'react';
import { Change } from '../Change.tsx';
import { figure } from '../format.ts';

interface Use {
  total: number;
  capacity: number;
  /** The total is a lower bound. */
  partial?: true;
}

interface Props<Kind extends Use> {
  name: string;
  use: Kind;
  baseline?: Kind;
  /** The fields that add up to the total, with what to call them. */
  parts: { [Part in keyof Kind]?: string };
}

/** How much of one of the device's memories a kernel takes. */
export function Meter<Kind extends Use>({ name, use, baseline: given, parts }: Props<Kind>): ReactElement {
  const baseline = use.partial || given?.partial ? undefined : given;
  const shown = (Object.keys(parts) as (keyof Kind & string)[]).filter(
    (part) => use[part] || baseline?.[part],
  );
  return (
    <div className="meter" data-figure={name}>
      <p>
        <span className="muted">{use.partial ? `${name}, at least` : name}</span>
        <b>{figure(use.total)}</b>
        <span className="muted">of {figure(use.capacity)} B</span>
        <Change value={use.total} baseline={baseline?.total} full />
      </p>
      <div className="meter-track">
        <div style={{ width: `${(100 * use.total) / use.capacity}%` }} />
      </div>
      <ul className="muted">
        {shown.map((part) => (
          <li key={part}>
            {parts[part]} {figure(use[part] as number)}{' '}
            <Change value={use[part] as number} baseline={baseline?.[part] as number | undefined} />
          </li>
        ))}
      </ul>
    </div>
  );
}
