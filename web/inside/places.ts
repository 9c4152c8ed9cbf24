import { type CallFacts, SREG } from '../../engine/index.ts';

export function hexOf(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}

/** `data+3`, for an address in one of the named ranges. */
export function nameIn(ranges: CallFacts['ram'], address: number): string | undefined {
  const range = ranges.find((one) => address >= one.address && address < one.address + one.size);
  return range?.name
    ? `${range.name}${address > range.address ? `+${address - range.address}` : ''}`
    : undefined;
}

/** What to call a data address. */
export function placeOf({ ram }: CallFacts, address: number): string {
  if (address < 32) return `r${address}`;
  return address === SREG ? 'SREG' : (nameIn(ram, address) ?? `0x${hexOf(address, 4)}`);
}
