import './code.css';
import { type ReactElement, useRef } from 'react';
import type { Moment, SourceLine } from '../../../engine/index.ts';
import { useSelection } from '../../navigation/selection.ts';
import { fileName } from '../../workspace/includes.ts';
import { Lettered } from '../pixels/Lettered.tsx';
import type { Piece, Style } from '../pixels/lettering.ts';
import { useWidth } from '../pixels/use-width.ts';
import { hexOf } from '../places.ts';

/** In pixels, as in code.css. */
const [ROW_HEIGHT, MARGIN, LINK_WIDTH] = [18, 8, 150];

interface Row {
  aside: string;
  text: string;
  at: SourceLine;
  current?: boolean;
}

/** The macro and call stack, and the instructions around the next one. */
export function Code({ moment: { stack, listing, pc } }: { moment: Moment }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const calls = stack.map((at): Row => ({ aside: at.kind, text: at.name, at }));
  const instructions = listing.map(
    (at): Row => ({
      aside: `${hexOf(at.address, 4)}  ${at.bytes.replace(/..(?!$)/g, '$& ')}`,
      text: at.label ? `${at.label}: ${at.text}` : at.text,
      at,
      current: at.address === pc,
    }),
  );
  return (
    <div ref={frame}>
      <Listing name="Macro and call stack" rows={calls} width={width} aside={['remark', 56]} />
      <Listing name="Disassembly" rows={instructions} width={width} aside={['label', 132]} />
    </div>
  );
}

interface Props {
  name: string;
  rows: Row[];
  width: number;
  /** The first column's style and width. */
  aside: [Style, number];
}

function Listing({ name, rows, width, aside: [style, asideWidth] }: Props): ReactElement {
  const links = rows.map(({ at: { file, line } }) => `${fileName(file)}:${line}`);
  const [textStart, linkStart] = [MARGIN + asideWidth, width - MARGIN - LINK_WIDTH];
  const pieces = rows.flatMap(({ aside, text }, row): Piece[] => {
    const y = 1 + row * ROW_HEIGHT;
    return [
      { x: MARGIN, y, width: asideWidth, style, text: aside },
      { x: textStart, y, width: linkStart - textStart, style: 'code', text },
      { x: linkStart, y, width: LINK_WIDTH, style: 'link', text: links[row] },
    ];
  });
  return (
    <div className="listing">
      <ul aria-label={name}>
        {[...rows.entries()].map(([row, { aside, text, at, current }]) => (
          <li key={row} aria-label={`${aside} ${text}`} aria-current={current || undefined}>
            <button
              type="button"
              aria-label={links[row]}
              onClick={() => useSelection.getState().select([{ file: at.file, line: at.line }])}
            />
          </li>
        ))}
      </ul>
      <Lettered width={width} height={rows.length * ROW_HEIGHT} pieces={pieces} />
    </div>
  );
}
