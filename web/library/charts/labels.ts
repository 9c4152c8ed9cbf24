import type { Frame } from './Plot.tsx';

export interface Labelled {
  x: number;
  y: number;
  text: string;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const LETTER = 6;
const HEIGHT = 12;
const GAP = 7;

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** Where the text of each label starts, beside its point. One that would cover a point or an earlier label is left out. */
export function placeLabels(labels: Labelled[], points: Omit<Labelled, 'text'>[], frame: Frame): Labelled[] {
  const taken: Box[] = points.map(({ x, y }) => ({ left: x - 4, top: y - 4, width: 8, height: 8 }));
  return labels.flatMap(({ x, y, text }) => {
    const width = LETTER * text.length;
    // The front runs level through its points, so the places beside a point come last.
    const places = [
      [4, -3 - HEIGHT],
      [-4 - width, 4],
      [4, 4],
      [-4 - width, -3 - HEIGHT],
      [-width / 2, GAP],
      [-width / 2, -GAP - HEIGHT],
      [GAP, -HEIGHT / 2],
      [-GAP - width, -HEIGHT / 2],
    ];
    const box = places
      .map(([right, down]) => ({ left: x + right, top: y + down, width, height: HEIGHT }))
      .find(
        (one) =>
          one.left > frame.left &&
          one.left + width < frame.right &&
          one.top > frame.top &&
          one.top + HEIGHT < frame.bottom &&
          !taken.some((other) => overlap(one, other)),
      );
    if (!box) return [];
    taken.push(box);
    return [{ x: box.left, y: box.top + HEIGHT - 2, text }];
  });
}
