/** The points that no other beats on both counts, by rising `x`. Less is better in each. */
export function paretoFront<Point>(
  points: Point[],
  x: (point: Point) => number,
  y: (point: Point) => number,
): Point[] {
  const beats = (a: Point, b: Point): boolean => x(a) <= x(b) && y(a) <= y(b) && (x(a) < x(b) || y(a) < y(b));
  return points.filter((point) => !points.some((other) => beats(other, point))).sort((a, b) => x(a) - x(b));
}
