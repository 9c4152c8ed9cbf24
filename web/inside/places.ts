import { type CallFacts, type Moment, RAMPZ, SREG } from '../../engine/index.ts';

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

/** What Z points at, in RAM or in flash. */
export function placeOfZ({ ram, tables }: CallFacts, { data, zSpace }: Moment): string | undefined {
  const z = data[30] | (data[31] << 8);
  const table = zSpace !== 'ram' && nameIn(tables, zSpace === 'far flash' ? z | (data[RAMPZ] << 16) : z);
  const buffer = zSpace === undefined || zSpace === 'ram' ? nameIn(ram, z) : undefined;
  return buffer ?? (table ? `flash ${table}` : undefined);
}

/** What to call a data address. */
export function placeOf({ ram, ports }: CallFacts, address: number): string {
  if (address < 32) return `r${address}`;
  return address === SREG ? 'SREG' : (nameIn([...ram, ...ports], address) ?? `0x${hexOf(address, 4)}`);
}
