import { type Decoded, decode, hasRegister } from '../../machine/decode.ts';
import { supports } from '../../machine/instructions.ts';
import type { Firmware } from './firmware.ts';
import { casesOf, type SwitchTable, switchTablesOf } from './switches.ts';

/**
 * Tells a firmware's instructions from its tables, by address. Code is what the functions, the global labels, the
 * reset and the switches lead to, and then any other stretch that decodes up to a return or a jump, or that fills a
 * gap in a routine. A table that is taken for code can still be read, so a mistake moves bytes between the two
 * counts and changes no run.
 */
export function codeOf(firmware: Firmware): Map<number, Decoded> {
  // A switch's table can pass for code, and is known only once that switch has been found.
  for (let switches: SwitchTable[] = []; ; ) {
    const code = codeBeside(switches, firmware);
    const found = switchTablesOf(code, firmware.text);
    if (found.length <= switches.length) return code;
    switches = found;
  }
}

function codeBeside(switches: SwitchTable[], { device, text, labels }: Firmware): Map<number, Decoded> {
  const code = new Map<number, Decoded>();
  const taken = new Uint8Array(text.length + 4).fill(1, text.length);
  const inFlash = labels.filter(({ space }) => space === 'flash');
  for (const { kind, address, size } of inFlash)
    if (kind === 'object') taken.fill(1, address, address + size);
  for (const { jumps, address, size } of switches) if (!jumps) taken.fill(1, address, address + size);
  const starts = new Set(inFlash.map(({ address }) => address));
  /** Where a jump or a branch leads. */
  const joins = new Set<number>();

  const freeAt = (address: number): Decoded | undefined => {
    const decoded = address % 2 === 0 && taken[address] === 0 && decode(device, text, address);
    if (!decoded || !supports(device, decoded.instruction)) return undefined;
    const { size, step, pointer, d, r, target } = decoded;
    const undefinedResult = step !== 0 && hasRegister(0b11 << pointer, Math.max(d, r));
    const split =
      taken.subarray(address, address + size).includes(1) || (size > 2 && starts.has(address + 2));
    return undefinedResult || split || target >= device.flashBytes ? undefined : decoded;
  };
  const ends = ({ flow }: Decoded): boolean => flow === 'return' || flow.endsWith('jump');
  const follow = (root: number): void => {
    const waiting = [root];
    for (let address = waiting.pop(); address !== undefined; address = waiting.pop()) {
      const decoded = freeAt(address);
      if (!decoded) continue;
      const next = address + decoded.size;
      code.set(address, decoded);
      taken.fill(1, address, next);
      if (decoded.target >= 0) waiting.push(decoded.target);
      if (decoded.flow === 'jump' || decoded.flow === 'branch') joins.add(decoded.target);
      if (decoded.flow === 'skip') waiting.push(next + (decode(device, text, next)?.size ?? 2));
      if (!ends(decoded)) waiting.push(next);
    }
  };

  for (const { kind, address } of inFlash) if (kind === 'function') follow(address);
  for (const { global, address } of inFlash) if (global) follow(address);
  if (!starts.has(0)) follow(0);
  for (const table of switches) casesOf(table, text).forEach(follow);
  // The last target of a computed `goto` fills a gap in its function. Tables lie so too, between the vectors and the reset's target.
  const runsOn = (start: number, end: number): boolean =>
    joins.has(end) &&
    !starts.has(end) &&
    end !== code.get(0)?.target &&
    [2, 4].some((size) => code.get(start - size)?.size === size);
  for (let start = 0, address = 0; address < text.length; ) {
    const decoded = freeAt(address);
    const plausible = decoded && decoded.target < text.length;
    address += plausible ? decoded.size : 2;
    if (plausible && !ends(decoded) && !runsOn(start, address)) continue;
    if (plausible) follow(start);
    start = address;
  }
  return code;
}
