import type { CallFacts, Legend, Picture } from '../../../engine/index.ts';
import { placeOf } from '../places.ts';
import type { Bits } from './bits.ts';
import type { Drawing } from './paint.ts';

export const REGISTER_ROW = 15;
const CAPTION = 14;

/** Sixteen registers, a row each, with the highest bit at the left. */
export function registersDrawing(bits: Bits, first: number): Drawing {
  const size: Drawing['size'] = [12, REGISTER_ROW];
  const cells = Array.from({ length: 16 * 8 }, (_, index) => {
    const [row, column] = [index >> 3, index & 7];
    return {
      x: 1 + column * size[0],
      y: row * size[1],
      bit: bits.held(first + row, 7 - column, () => `r${first + row}`),
    };
  });
  return { width: 8 * size[0] + 1, height: 16 * size[1], size, cells, notes: [] };
}

/** Eight bytes make a square, so that transposing them turns its stripes. */
export function ramDrawing(
  bits: Bits,
  facts: CallFacts,
  { address, size: bytes }: { address: number; size: number },
  width: number,
  changed: (address: number) => boolean,
): Drawing {
  const side = Math.max(6, Math.min(9, Math.floor((width / 8 - 6) / 8)));
  const pitch = 8 * side + 6;
  const across = Math.floor(width / pitch);
  const drawing: Drawing = {
    width: pitch * Math.min(across, Math.ceil(bytes / 8)),
    height: 0,
    size: [side, side],
    cells: [],
    notes: [],
  };
  for (let offset = 0; offset < bytes; offset++) {
    const square = offset >> 3;
    const [x, y] = [
      3 + (square % across) * pitch,
      1 + Math.floor(square / across) * pitch + (offset & 7) * side,
    ];
    const place = (): string => placeOf(facts, address + offset);
    for (let column = 0; column < 8; column++)
      drawing.cells.push({ x: x + column * side, y, bit: bits.held(address + offset, 7 - column, place) });
    if (changed(address + offset)) drawing.notes.push({ x: x - 3, y });
    drawing.height = Math.max(drawing.height, y + side);
  }
  return drawing;
}

/** Each block as the cipher's definition draws it, and then the key. */
export function cipherDrawing(
  bits: Bits,
  facts: CallFacts,
  { values, shapes }: Legend,
  { reached }: Picture,
  width: number,
): Drawing {
  const few = reached.length <= 3;
  const rowsOf = (value: number): Legend['shapes'][0]['drawing'] => shapes[values[value].shape].drawing;
  const widest = Math.max(
    ...reached.flatMap(({ value }) => rowsOf(value).map(({ groups }) => groups.flat().length)),
  );
  const side = few
    ? Math.min(13, Math.floor((width - 50) / widest))
    : Math.max(5, Math.min(8, Math.floor((width / 5 - 8) / widest)));
  const drawing: Drawing = { width, height: 0, size: [side, side], cells: [], notes: [] };
  let [left, top] = [1, 0];
  for (const one of reached) {
    const { block, phrase, counting } = values[one.value];
    const rows = rowsOf(one.value);
    const margin = few ? 4 + 6 * Math.max(...rows.map(({ label }) => label.length)) : 0;
    const breadth =
      margin +
      Math.max(
        ...rows.map(({ groups }) => groups.flat().length * side + (few ? 2 : 1) * (groups.length - 1)),
      );
    if (left + breadth > width && left > 1) [left, top] = [1, drawing.height + 4];
    drawing.notes.push({
      x: left + margin,
      y: top + CAPTION / 2,
      text:
        block < 0
          ? `${phrase.replace('in the ', '')} ${values[one.value].round || ''}`
          : counting
            ? 'state'
            : `block ${block}`,
    });
    for (const [row, { label, groups }] of rows.entries()) {
      const y = top + CAPTION + row * side;
      let x = left + margin;
      if (few) drawing.notes.push({ x: left, y: y + side / 2, text: label });
      for (const group of groups) {
        for (const bit of group) {
          drawing.cells.push({ x, y, bit: bits.logical(one, bit, (address) => placeOf(facts, address)) });
          x += side;
        }
        x += few ? 2 : 1;
      }
      drawing.height = Math.max(drawing.height, y + side);
    }
    left += breadth + (few ? 14 : 5);
  }
  return drawing;
}
