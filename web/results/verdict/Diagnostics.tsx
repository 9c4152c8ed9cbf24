import type { ReactElement } from 'react';
import type { Diagnostic } from '../../../engine/index.ts';
import { Icon } from '../../controls/Icon.tsx';
import { Prose } from '../../controls/Prose.tsx';
import { LineLink } from '../../navigation/LineLink.tsx';

const SHOWN = 8;

export function Diagnostics({ diagnostics }: { diagnostics: Diagnostic[] }): ReactElement | null {
  if (diagnostics.length === 0) return null;
  return (
    <ul className="diagnostics" aria-label="Problems">
      {diagnostics.slice(0, SHOWN).map(({ severity, message, via = [], ...at }) => (
        <li key={`${at.file}:${at.line}:${message}`} className={severity}>
          <span className="severity" role="img" aria-label={severity}>
            <Icon name={severity === 'error' ? 'cross' : 'warning'} />
          </span>
          <p>
            <LineLink at={at} /> <Prose text={message} />
            {[...new Map(via.map((frame) => [`${frame.file}:${frame.line}`, frame]))].map(([key, frame]) => (
              <span key={key} className="muted">
                {' '}
                From <LineLink at={frame} />.
              </span>
            ))}
          </p>
        </li>
      ))}
      {diagnostics.length > SHOWN && (
        <li className="muted">{diagnostics.length - SHOWN} more are marked in the editor.</li>
      )}
    </ul>
  );
}
