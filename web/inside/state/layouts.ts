import type { CallFacts, Legend, Picture } from '../../../engine/index.ts';
import { LINE_HEIGHT } from '../pixels/lettering.ts';
import { placeOf } from '../places.ts';
import type { Bits } from './bits.ts';
import { Drawing, type Point } from './drawing.ts';
import { captionOf } from './heading.ts';

const CAPTION = LINE_HEIGHT;

type Rows = Legend['shapes'][0]['drawing'];

/** Its sources are bit addresses. */
function heldDrawing(bits: Bits, facts: CallFacts, bytes: number, size: Drawing['size']): Drawing {
  return new Drawing(8 * bytes, size, (source) =>
    bits.held(source >> 3, source & 7, (address) => placeOf(facts, address)),
  );
}

/** The highest bit is at the left. */
function addByte(drawing: Drawing, bits: Bits, address: number, x: number, y: number): void {
  for (let position = 7; position >= 0; position--)
    drawing.add(
      x + (7 - position) * drawing.size[0],
      y,
      bits.heldLook(address, position),
      8 * address + position,
    );
}

/** Sixteen registers, a row each. */
export function registersDrawing(bits: Bits, facts: CallFacts, first: number, cellWidth: number): Drawing {
  const drawing = heldDrawing(bits, facts, 16, [cellWidth, LINE_HEIGHT]);
  for (let row = 0; row < 16; row++) addByte(drawing, bits, first + row, 1, row * LINE_HEIGHT);
  return Object.assign(drawing, { width: 8 * drawing.size[0] + 1, height: 16 * LINE_HEIGHT });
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
  const drawing = heldDrawing(bits, facts, bytes, [side, side]);
  drawing.width = pitch * Math.min(across, Math.ceil(bytes / 8));
  for (let offset = 0; offset < bytes; offset++) {
    const square = offset >> 3;
    const x = 3 + (square % across) * pitch;
    const y = 1 + Math.floor(square / across) * pitch + (offset & 7) * side;
    addByte(drawing, bits, address + offset, x, y);
    if (changed(address + offset)) drawing.marks.push({ x: x - 3, y });
    drawing.height = Math.max(drawing.height, y + side);
  }
  return drawing;
}

/** One row of one of the values that are reached. */
function addGroups(
  drawing: Drawing,
  bits: Bits,
  reached: Picture['reached'],
  index: number,
  groups: Rows[0]['groups'],
  start: Point,
  gap: number,
): void {
  let { x } = start;
  for (const group of groups) {
    for (const bit of group) {
      drawing.add(x, start.y, bits.logicalLook(reached[index], bit), bit * reached.length + index);
      x += drawing.size[0];
    }
    x += gap;
  }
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
  const rowsOf = (value: number): Rows => shapes[values[value].shape].drawing;
  const cellsIn = ({ groups }: Rows[0]): number => groups.reduce((sum, { length }) => sum + length, 0);
  const widest = Math.max(...reached.flatMap(({ value }) => rowsOf(value).map(cellsIn)));
  const side = few
    ? Math.min(13, Math.floor((width - 50) / widest))
    : Math.max(5, Math.min(8, Math.floor((width / 5 - 8) / widest)));
  const count = reached
    .flatMap(({ value }) => rowsOf(value).map(cellsIn))
    .reduce((sum, cells) => sum + cells);
  const drawing = new Drawing(count, [side, side], (source) =>
    bits.logical(reached[source % reached.length], Math.floor(source / reached.length), (address) =>
      placeOf(facts, address),
    ),
  );
  drawing.width = width;
  let [left, top] = [1, 0];
  for (const [index, one] of reached.entries()) {
    const { block } = values[one.value];
    const rows = rowsOf(one.value);
    const margin = few ? 6 + 6 * Math.max(...rows.map(({ label }) => label.length)) : 0;
    const breadth =
      margin + Math.max(...rows.map((row) => cellsIn(row) * side + (few ? 2 : 1) * (row.groups.length - 1)));
    if (left + breadth > width && left > 1) [left, top] = [1, drawing.height + 4];
    drawing.notes.push({
      x: left + margin,
      y: top,
      // Nothing comes after the key.
      width: (block < 0 ? width - left : breadth) - margin,
      style: 'caption',
      text: captionOf(values[one.value]),
    });
    for (const [row, { label, groups }] of rows.entries()) {
      const y = top + CAPTION + row * side;
      if (few)
        drawing.notes.push({
          x: left,
          y: y + (side - LINE_HEIGHT) / 2,
          width: margin,
          style: 'caption',
          text: label,
        });
      addGroups(drawing, bits, reached, index, groups, { x: left + margin, y }, few ? 2 : 1);
      drawing.height = Math.max(drawing.height, y + side);
    }
    left += breadth + (few ? 14 : 5);
  }
  return drawing;
}
