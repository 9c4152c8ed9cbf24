import type { ReactElement } from 'react';
import type { DirectiveProps } from './Text.tsx';

/** Rows of `label: cell cell …`. Cells that begin with the same letter share a colour. */
export function Bits({ given: { rows = '' } }: DirectiveProps): ReactElement {
  const lines = rows.split('\n').map((line, number) => {
    const [, label = '', cells = ''] = /^(?:(.*?):)?(.*)$/.exec(line) ?? [];
    return {
      number,
      label,
      cells: cells
        .trim()
        .split(/\s+/)
        .map((text, place) => ({ text, place })),
    };
  });
  const letters = [
    ...new Set(lines.flatMap(({ cells }) => cells.flatMap(({ text }) => text.match(/^[a-z]/i) ?? []))),
  ];
  return (
    <table className="bit-rows">
      <tbody>
        {lines.map(({ number, label, cells }) => (
          <tr key={number}>
            <th scope="row">{label}</th>
            {cells.map(({ text, place }) => (
              <td
                key={place}
                style={
                  letters.includes(text[0])
                    ? { color: `var(--layer-${1 + (letters.indexOf(text[0]) % 12)})` }
                    : undefined
                }
              >
                <span>{text}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
