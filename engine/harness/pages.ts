// Where a 256-byte boundary falls in each trial, and how to get there.

export const PAGE = 256;
/** A prime. */
export const STRIDE = 157;
const MIDDLE_EVERY = 4;

/**
 * How far an address must go up, for a boundary to lie at one of so many places from it. Successive sweeps visit each
 * place once, and the first few lie far apart. Some have the middle of a page instead, where a low byte changes sign.
 */
export function shiftToBoundary(address: number, places: number, sweep: number): number {
  const middles = Math.floor((sweep + MIDDLE_EVERY - 2) / MIDDLE_EVERY);
  const middle = sweep % MIDDLE_EVERY === 1;
  const place = (((middle ? middles : sweep - middles) + 1) * (places === STRIDE ? 1 : STRIDE)) % places;
  return PAGE - ((address + place + (middle ? PAGE / 2 : 0)) % PAGE);
}

/** The same for a boundary between two bytes of a buffer. */
export function shiftInto(address: number, size: number, sweep: number): number {
  return shiftToBoundary(address + 1, Math.min(size - 1, PAGE), sweep);
}

/** The sweeps that it takes to visit so many places. */
export function sweepsOver(places: number): number {
  return Math.ceil((Math.min(PAGE, places) * MIDDLE_EVERY) / (MIDDLE_EVERY - 1)) + 1;
}

export const withinPage = (distance: number): number => distance & (PAGE - 1);

/**
 * Parts that leave at most `slack` bytes of a distance to a boundary, without the first if that can be.
 * None if none are needed, or will do.
 */
export function fillersOf<Part extends string>(
  names: Part[],
  sizes: Record<Part, number>,
  distance: number,
  slack: number,
): Part[] {
  if (distance <= slack) return [];
  const choices = names
    .filter((name) => sizes[name] > 0)
    .reduce<Part[][]>((all, name) => all.flatMap((some) => [some, [...some, name]]), [[]]);
  const fits = (some: Part[]): boolean =>
    withinPage(some.reduce((left, name) => left - sizes[name], distance)) <= slack;
  return choices.find(fits) ?? [];
}
