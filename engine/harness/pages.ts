// Where a 256-byte boundary falls in each trial, and how to get there.

export const PAGE = 256;
/** A prime. */
export const STRIDE = 157;
const MIDDLE_EVERY = 4;

/** Successive sweeps visit each of so many places once, and the first few lie far apart. */
export function placeInSweep(places: number, sweep: number): number {
  return (sweep * (places === STRIDE ? 1 : STRIDE)) % places;
}

/**
 * How far an address must go up, for a boundary to lie at one of so many places from it.
 * Some sweeps have the middle of a page instead, where a low byte changes sign.
 */
function shiftToBoundary(address: number, places: number, sweep: number): number {
  const middles = Math.floor((sweep + MIDDLE_EVERY - 2) / MIDDLE_EVERY);
  const middle = sweep % MIDDLE_EVERY === 1;
  const place = placeInSweep(places, (middle ? middles : sweep - middles) + 1);
  return PAGE - ((address + place + (middle ? PAGE / 2 : 0)) % PAGE);
}

/** The same for a boundary between two bytes of a buffer. */
export function shiftInto(address: number, size: number, sweep: number): number {
  return shiftToBoundary(address + 1, Math.min(size - 1, PAGE), sweep);
}

/** How far below the end of RAM the stack must start, for a boundary to lie among the bytes that it uses. */
export function dropOfStack(ramEnd: number, stack: number, sweep: number): number {
  const places = Math.max(1, Math.min(stack, PAGE));
  return PAGE - shiftToBoundary(ramEnd + 1 - places, places, sweep);
}

/** The sweeps that it takes to visit so many places. */
export function sweepsOver(places: number): number {
  return Math.ceil((Math.min(PAGE, places) * MIDDLE_EVERY) / (MIDDLE_EVERY - 1)) + 1;
}

export const withinPage = (distance: number): number => distance & (PAGE - 1);

/** Those without the first item come first. */
export function subsetsOf<Item>(items: Item[]): Item[][] {
  return items.reduce<Item[][]>((all, item) => all.flatMap((some) => [some, [...some, item]]), [[]]);
}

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
  const choices = subsetsOf(names.filter((name) => sizes[name] > 0));
  const fits = (some: Part[]): boolean =>
    withinPage(some.reduce((left, name) => left - sizes[name], distance)) <= slack;
  return choices.find(fits) ?? [];
}
