import './code.css';
import { type ReactElement, useRef, useState } from 'react';
import { counted, type Moment, type SourceLine } from '../../../engine/index.ts';
import { useWidth } from '../../controls/use-width.ts';
import { useSelection } from '../../navigation/selection.ts';
import { fileName } from '../../workspace/includes.ts';
import { Lettered, type Sheet } from '../pixels/Lettered.tsx';
import type { Style } from '../pixels/lettering.ts';
import { hexOf } from '../places.ts';
import { type Now, useInside } from '../store.ts';

/** In pixels, as in code.css. */
const [ROW_HEIGHT, MARGIN, LINK_WIDTH] = [18, 8, 150];

interface Row {
  aside: string;
  text: string;
  at: SourceLine;
}

function callsAt({ stack, depth }: Moment): Row[] {
  const rows: Row[] = stack.map((at) => ({ aside: at.kind, text: at.name, at }));
  const more = depth + 1 - stack.filter(({ kind }) => kind === 'routine').length;
  return more > 0
    ? [...rows, { ...rows[rows.length - 1], aside: '', text: `called from ${counted(more, 'more routine')}` }]
    : rows;
}

function instructionsAt({ listing }: Moment): Row[] {
  return listing.map((at) => ({
    aside: `${hexOf(at.address, 4)}  ${at.bytes.replace(/..(?!$)/g, '$& ')}`,
    text: at.label ? `${at.label}: ${at.text}` : at.text,
    at,
  }));
}

/** The macro and call stack, and the instructions around the next one. */
export function Code(): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const current = useInside(({ moment }) =>
    moment?.listing.findIndex(({ address }) => address === moment.pc),
  );
  return (
    <div ref={frame}>
      <Listing name="Macro and call stack" rowsAt={callsAt} width={width} aside={['remark', 56]} />
      <Listing name="Disassembly" rowsAt={instructionsAt} {...{ width, current }} aside={['label', 132]} />
    </div>
  );
}

interface Props {
  name: string;
  rowsAt(moment: Moment): Row[];
  /** The row that is marked. */
  current?: number;
  width: number;
  /** The first column's style and width. */
  aside: [Style, number];
}

/** It keeps room for the most rows that it has had, so that what is below it stays put. */
function Listing({ name, rowsAt, current, width, aside: [style, asideWidth] }: Props): ReactElement {
  const [room, setRoom] = useState(0);
  const [textStart, linkStart] = [MARGIN + asideWidth, width - MARGIN - LINK_WIDTH];
  const sheetOf = ({ moment }: Now): Sheet => {
    const rows = rowsAt(moment);
    if (rows.length > room) setRoom(rows.length);
    const sheet: Sheet = { pieces: [], labels: [] };
    for (const [row, { aside, text, at }] of rows.slice(0, room).entries()) {
      const y = 1 + row * ROW_HEIGHT;
      const link = `${fileName(at.file)}:${at.line}`;
      sheet.pieces.push(
        { x: MARGIN, y, width: asideWidth, style, text: aside },
        { x: textStart, y, width: linkStart - textStart, style: 'code', text },
        { x: linkStart, y, width: LINK_WIDTH, style: 'link', text: link },
      );
      sheet.labels.push(`${aside} ${text}`, link);
    }
    return sheet;
  };
  const select = (row: number): void => {
    const { file, line } = rowsAt(useInside.getState().moment as Moment)[row].at;
    useSelection.getState().select([{ file, line }]);
  };
  return (
    <div className="listing" style={{ height: room * ROW_HEIGHT }}>
      <ul aria-label={name}>
        {[...Array(room).keys()].map((row) => (
          <li key={row} data-spoken aria-current={row === current || undefined}>
            <button type="button" data-spoken onClick={() => select(row)} />
          </li>
        ))}
      </ul>
      <Lettered width={width} height={room * ROW_HEIGHT} sheetOf={sheetOf} />
    </div>
  );
}
