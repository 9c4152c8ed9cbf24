import type { ReactElement } from 'react';
import type { Moment } from '../../engine/index.ts';
import { LineLink } from '../navigation/LineLink.tsx';
import { hexOf } from './places.ts';

/** The macro and call stack, and the instructions around the next one. */
export function Code({ moment: { stack, listing, pc } }: { moment: Moment }): ReactElement {
  return (
    <>
      <table className="listing" aria-label="Macro and call stack">
        <tbody>
          {[...stack.entries()].map(([depth, frame]) => (
            <tr key={depth}>
              <td className="muted">{frame.kind}</td>
              <td className="wide">
                <code>{frame.name}</code>
              </td>
              <td>
                <LineLink at={frame} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <table className="listing" aria-label="Disassembly">
        <tbody>
          {listing.map((one) => (
            <tr key={one.address} aria-current={one.address === pc || undefined}>
              <td className="muted">
                <code>{hexOf(one.address, 4)}</code>
              </td>
              <td className="muted">
                <code>{one.bytes.replace(/..(?!$)/g, '$& ')}</code>
              </td>
              <td className="wide">
                <code>
                  {one.label && <b>{one.label}: </b>}
                  {one.text}
                </code>
              </td>
              <td>
                <LineLink at={one} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
