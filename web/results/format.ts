const formats = [0, 1, 2].map(
  (maximumFractionDigits) => new Intl.NumberFormat('en', { maximumFractionDigits }),
);

export function figure(value: number, digits: 0 | 1 | 2 = 2): string {
  return formats[digits].format(value);
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

/** Rounds on a timeline are counted as they pass; a cipher's definition may number them otherwise. */
export function ordinal(count: number): string {
  return `${figure(count)}${SUFFIXES[ordinals.select(count)] ?? 'th'}`;
}
