const formats = [0, 1, 2].map(
  (maximumFractionDigits) => new Intl.NumberFormat('en', { maximumFractionDigits }),
);

export function figure(value: number, digits: 0 | 1 | 2 = 2): string {
  return formats[digits].format(value);
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
