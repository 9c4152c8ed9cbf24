// Drawings of a cipher's round, as plain data in pixels.

export interface Diagram {
  caption: string;
  width: number;
  height: number;
  nodes: DiagramNode[];
  wires: { points: Point[]; arrow?: boolean }[];
}

export type Point = [x: number, y: number];

/** `x` and `y` are its centre; for a `margin` label, `x` is its right end. */
export interface DiagramNode {
  kind: 'box' | 'gate' | 'text' | 'margin' | 'junction';
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A layer is a row of boxes that share the lanes equally, an empty text being no box, or it moves each lane. */
type Layer = [name: string, does: string[] | ((lane: number) => number)];

const MARGIN = 124;
const LANES_WIDTH = 448;
const BOX_HEIGHT = 24;
const GAP = 14;
const CROSSING = 64;

/** Layers one under another, on lanes that run down the page. Lane 0 is at the left. */
export function layered(caption: string, lanes: number, layers: Layer[], heads: string[] = []): Diagram {
  const across = (index: number, count: number): number => MARGIN + ((index + 0.5) * LANES_WIDTH) / count;
  const text = (kind: DiagramNode['kind'], label: string, x: number, y: number): DiagramNode => ({
    kind,
    label,
    x,
    y,
    width: 0,
    height: 0,
  });
  const nodes = heads.map((head, index) => text('text', head, across(index, heads.length), 8));
  let y = heads.length > 0 ? 20 : 0;
  const paths = Array.from({ length: lanes }, (_, lane) => ({
    lane,
    points: [[across(lane, lanes), y]] as Point[],
  }));
  for (const [name, does] of layers) {
    const height = Array.isArray(does) ? BOX_HEIGHT : CROSSING;
    y += GAP;
    nodes.push(text('margin', name, MARGIN - 10, y + height / 2));
    if (Array.isArray(does)) {
      const width = LANES_WIDTH / does.length - 3;
      for (const [index, label] of does.entries())
        if (label)
          nodes.push({ kind: 'box', label, x: across(index, does.length), y: y + height / 2, width, height });
    } else {
      for (const path of paths) {
        path.points.push([across(path.lane, lanes), y]);
        path.lane = does(path.lane);
        path.points.push([across(path.lane, lanes), y + height]);
      }
    }
    y += height;
  }
  const wires = paths.map(({ lane, points }) => ({
    points: [...points, [across(lane, lanes), y + GAP] as Point],
  }));
  return { caption, width: MARGIN + LANES_WIDTH + 2, height: y + GAP, nodes, wires };
}

const COLUMN = 72;
const ROW = 44;
const GATES = '⊕⊞∧';

/** `(x)` is bare text, a sign of `GATES` a gate, an empty label a junction, and anything else a box. */
function nodeAt([column, row, label]: [number, number, string]): DiagramNode {
  const place = { x: (column + 0.75) * COLUMN, y: (row + 0.4) * ROW };
  const width = 7 * label.length + 14;
  if (label === '') return { ...place, kind: 'junction', label, width: 0, height: 0 };
  if (GATES.includes(label)) return { ...place, kind: 'gate', label, width: 18, height: 18 };
  if (label.startsWith('('))
    return { ...place, kind: 'text', label: label.slice(1, -1), width: width - 18, height: 20 };
  return { ...place, kind: 'box', label, width, height: BOX_HEIGHT };
}

/**
 * Nodes on a grid, by name. A route such as `a|b-c/d` joins them in turn: `|` leaves up or down and `-`
 * sideways, each turning once if it must, and `/` goes straight.
 */
export function wired(
  caption: string,
  grid: Record<string, [column: number, row: number, label: string]>,
  routes: string[],
): Diagram {
  const nodes = Object.fromEntries(Object.entries(grid).map(([name, place]) => [name, nodeAt(place)]));
  const wires = routes.flatMap((route) =>
    [...route.matchAll(/(\w+)([|/-])(?=(\w+))/g)].map(([, start, way, end]) => {
      const [from, to] = [nodes[start], nodes[end]];
      const turns = way !== '/' && from.x !== to.x && from.y !== to.y;
      const corner: Point[] = turns ? [way === '|' ? [from.x, to.y] : [to.x, from.y]] : [];
      const points = [
        edgeOf(from, corner[0] ?? [to.x, to.y]),
        ...corner,
        edgeOf(to, corner[0] ?? [from.x, from.y]),
      ];
      return { points, arrow: to.kind !== 'junction' };
    }),
  );
  const all = Object.values(nodes);
  return {
    caption,
    width: Math.max(...all.map(({ x, width }) => x + width / 2)) + 12,
    height: Math.max(...all.map(({ y }) => y)) + 18,
    nodes: all,
    wires,
  };
}

/** Where a line from a node's centre toward a point leaves the node. */
function edgeOf({ x, y, width, height }: DiagramNode, [toX, toY]: Point): Point {
  const share = Math.min(
    ...[width / 2 / Math.abs(toX - x), height / 2 / Math.abs(toY - y)].filter(Number.isFinite),
  );
  return [x + share * (toX - x), y + share * (toY - y)];
}
