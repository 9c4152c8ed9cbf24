import type { ReactElement } from 'react';
import { FLAGS, SREG } from '../../../engine/index.ts';
import { Lettered, type Sheet, TITLED_BY_LABEL } from '../pixels/Lettered.tsx';
import { LINE_HEIGHT, type Piece } from '../pixels/lettering.ts';
import { hexOf, nameIn, placeOfZ } from '../places.ts';
import { askWriter } from '../session.ts';
import type { Now } from '../store.ts';

const FLAG_PITCH = 14;
/** Where X starts, and what SP takes at the end. */
const [POINTERS, STACK_POINTER] = [120, 50];
const PAIRS = Object.entries({ X: 26, Y: 28, Z: 30 });

/** The flags, X, Y, Z and the stack pointer. */
export function Pointers({ width }: { width: number }): ReactElement {
  return (
    <div className="pointers">
      <button
        type="button"
        className="target"
        style={{ width: 8 * FLAG_PITCH }}
        data-spoken
        // The keyboard has no place to point at, and asks of all the flags.
        onClick={({ detail, nativeEvent: { offsetX } }) =>
          askWriter(SREG, detail === 0 ? undefined : Math.max(0, 7 - Math.floor(offsetX / FLAG_PITCH)))
        }
      />
      <div role="img" aria-label="Pointers" data-spoken {...TITLED_BY_LABEL} />
      <Lettered width={width} height={LINE_HEIGHT} sheetOf={(now) => sheetOf(now, width)} />
    </div>
  );
}

function sheetOf({ facts, moment, before }: Now, width: number): Sheet {
  const { data, sp } = moment;
  const isSet = (bit: number): boolean => ((data[SREG] >> bit) & 1) === 1;
  const pieces = [...FLAGS].map((text, bit): Piece => {
    const changed = ((before[SREG] ^ data[SREG]) >> bit) & 1;
    const style = isSet(bit) ? (changed ? 'setChanged' : 'set') : changed ? 'clearChanged' : 'clear';
    return { x: (7 - bit) * FLAG_PITCH, y: 0, width: FLAG_PITCH, style, text };
  });
  const pitch = Math.floor((width - POINTERS - STACK_POINTER) / PAIRS.length);
  const words = PAIRS.map(([name, low], index) => {
    const x = POINTERS + index * pitch;
    const address = data[low] | (data[low + 1] << 8);
    const changed = before[low] !== data[low] || before[low + 1] !== data[low + 1];
    const place = (name === 'Z' ? placeOfZ(facts, moment) : nameIn(facts.ram, address)) ?? '';
    pieces.push(
      { x, y: 0, width: 10, style: 'remark', text: name },
      { x: x + 11, y: 0, width: 30, style: changed ? 'changed' : 'code', text: hexOf(address, 4) },
      { x: x + 43, y: 0, width: Math.max(0, pitch - 49), style: 'text', text: place },
    );
    return `${name} = ${hexOf(address, 4)}${place && `, ${place}`}`;
  });
  pieces.push(
    { x: width - STACK_POINTER, y: 0, width: 18, style: 'remark', text: 'SP' },
    { x: width - STACK_POINTER + 18, y: 0, width: 30, style: 'code', text: hexOf(sp, 4) },
  );
  const flags = [...FLAGS].filter((_, bit) => isSet(bit)).join(' ') || 'none';
  return { pieces, labels: [`Flags set: ${flags}`, [...words, `SP = ${hexOf(sp, 4)}`].join('; ')] };
}
