import type { ReactElement } from 'react';
import type { Case } from '../../../engine/index.ts';
import { Icon } from '../../controls/Icon.tsx';
import { idOf, lookInside } from '../../inside/store.ts';
import { Bytes } from './Bytes.tsx';

export function Cases({ label, cases }: { label: string; cases: Case[] }): ReactElement {
  return (
    <table className="cases" aria-label={label}>
      <thead>
        <tr>
          <th>Case</th>
          <th>{cases.some(({ iv }) => iv) ? 'Key, IV, input' : 'Key, input'}</th>
          <th>Expected</th>
          <th>Actual</th>
        </tr>
      </thead>
      <tbody>
        {cases.map((one) => (
          <Row key={`${one.title} ${one.direction}`} of={one} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ of }: { of: Case }): ReactElement {
  const { title, source, direction, outcome, trials, offset, key, iv, input, expected, actual, wrongBytes } =
    of;
  const details = [direction, offset > 0 && `at byte ${offset}`, trials > 1 && `${trials} trials`];
  return (
    <tr data-outcome={outcome}>
      <th scope="row" title={source}>
        <span className="outcome" role="img" aria-label={outcome}>
          <Icon name={outcome === 'pass' ? 'check' : 'cross'} size={12} />
        </span>
        <span>
          <button
            type="button"
            className="link"
            aria-label={`Debug ${title}, ${direction}`}
            onClick={() => lookInside(direction, idOf(of), outcome === 'trap' ? Infinity : 0)}
          >
            {title}
          </button>
          <small className="muted">{details.filter(Boolean).join(', ')}</small>
        </span>
      </th>
      <td className="muted">
        <Bytes hex={key} />
        {iv && <Bytes hex={iv} />}
        <Bytes hex={input} />
      </td>
      <td>{expected && <Bytes hex={expected} />}</td>
      <td>{actual ? <Bytes hex={actual} wrong={wrongBytes} /> : 'stopped'}</td>
    </tr>
  );
}
