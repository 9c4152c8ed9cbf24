import './difference.css';
import type { ReactElement } from 'react';
import type { Line, Pair } from './line-pairs.ts';

export function Difference({ pairs }: { pairs: Pair[] }): ReactElement {
  return (
    <div className="difference">
      {pairs.map(({ left: a, right: b, same }) => (
        <div key={`${a?.file} ${a?.number} ${b?.file} ${b?.number}`}>
          <Side line={a} sign={same ? undefined : '−'} />
          <Side line={b} sign={same ? undefined : '+'} />
        </div>
      ))}
    </div>
  );
}

function Side({ line, sign }: { line?: Line; sign?: string }): ReactElement {
  return (
    <div data-sign={line && sign}>
      {line?.number === 1 && <b>{line.file}</b>}
      <span className="muted">{line?.number}</span>
      <span className="sign">{line && sign}</span>
      <code>{line?.text}</code>
    </div>
  );
}
