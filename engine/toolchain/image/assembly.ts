import { type Decoded, decode } from '../../machine/decode.ts';
import { disassemble } from '../../machine/disassembly.ts';
import { codeOf } from './code.ts';
import { routinesByCall, routinesByPointer, startsUp } from './entrances.ts';
import type { Firmware, FirmwareLabel } from './firmware.ts';
import { switchTablesOf } from './switches.ts';

const BYTES_A_LINE = 12;
const COMMENT_COLUMN = 32;
const UNWRAPPED = 1 << 20;
/** `lpm` and `elpm` without operands, which are not the words of `lpm r0, Z` and `elpm r0, Z`. */
const BARE_WORDS = [0x95c8, 0x95d8];

const digits = (value: number, count: number): string => value.toString(16).padStart(count, '0');

/** GNU assembly that makes the firmware's bytes at the same addresses. */
export function assemblyOf(firmware: Firmware, starts: number[]): string {
  const { device, guess, text, data, bss, noinit } = firmware;
  const { code, doubtful } = codeOf(firmware, starts);
  const flash = namesIn(firmware, 'flash');
  const inside = (address: number): boolean =>
    [1, 2, 3].some((back) => (code.get(address - back)?.size ?? 0) > back);
  for (const address of flash.keys()) if (address >= text.length || inside(address)) flash.delete(address);
  const routines = routinesByCall(code, doubtful);
  // The profile is by symbol, and a name that begins with .L is none.
  for (const { target } of code.values())
    if (code.has(target) && !flash.has(target))
      flash.set(target, [`${routines.has(target) ? 'sub_' : '.L'}${digits(target, 4)}:`]);
  if (firmware.labels.length === 0)
    for (const address of routinesByPointer(code, data)) flash.set(address, [`sub_${digits(address, 4)}:`]);
  // A table runs from one label to the next.
  for (const { address, size, jumps } of switchTablesOf(code, text))
    for (const bound of jumps ? [] : [address, address + size])
      if (!flash.has(bound) && !inside(bound)) flash.set(bound, [`.L${digits(bound, 4)}:`]);

  const lines = [
    '; A disassembly. It assembles to the bytes of the file that it was made from.',
    '; Addresses of data are plain numbers here, so an edit must not move any data.',
    ...(guess ? [`; ${guess}`] : []),
    `; @device ${device.name}`,
    ...(startsUp(code) ? ['; @entry encrypt at=0 stop=end'] : []),
    '',
    '.global __do_copy_data, __do_clear_bss',
    '.text',
  ];
  for (let address = 0; address < text.length; ) {
    const decoded = code.get(address);
    let end = address + (decoded?.size ?? 1);
    while (!decoded && end < text.length && !code.has(end) && !flash.has(end)) end++;
    lines.push(
      ...(flash.get(address) ?? []),
      ...(decoded ? [instructionOf(decoded, firmware, flash)] : bytesOf(text.subarray(address, end))),
    );
    address = end;
  }

  const ram = namesIn(firmware, 'ram');
  let start = device.ramStart;
  for (const [section, size] of Object.entries({ data: data.length, bss, noinit })) {
    if (size === 0) continue;
    const bounds = [...new Set([start, ...ram.keys(), start + size])]
      .filter((address) => address >= start && address <= start + size)
      .sort((a, b) => a - b);
    lines.push('', `.section .${section}`);
    for (const [index, address] of bounds.slice(0, -1).entries()) {
      const end = bounds[index + 1];
      lines.push(
        ...(ram.get(address) ?? []),
        ...(section === 'data'
          ? bytesOf(data.subarray(address - start, end - start))
          : [`    .skip ${end - address}`]),
      );
    }
    start += size;
  }
  return `${lines.join('\n')}\n`;
}

/** By address, the lines that define its labels. Static symbols of several files may share a name. */
function namesIn({ labels }: Firmware, space: FirmwareLabel['space']): Map<number, string[]> {
  const lines = new Map<number, string[]>();
  const used = new Set<string>();
  for (const label of labels.toSorted((a, b) => Number(b.global) - Number(a.global))) {
    // The preprocessor would replace the names that it predefines, and libgcc's look like them.
    if (!/^[a-z_][\w.]*$/i.test(label.name) || /^(_*AVR|__[A-Z]\w*__$)/.test(label.name)) continue;
    const name = used.has(label.name) ? `${label.name}.${used.size}` : label.name;
    used.add(name);
    if (label.space !== space) continue;
    const before = lines.get(label.address) ?? (space === 'flash' ? [''] : []);
    const exported = label.global && !name.startsWith('__') ? [`.global ${name}`] : [];
    lines.set(label.address, [...before, ...exported, `${name}:`]);
  }
  return lines;
}

function instructionOf(decoded: Decoded, { text, device }: Firmware, labels: Map<number, string[]>): string {
  const { address, size, instruction, target } = decoded;
  const relative = instruction.operands.some(({ kind }) => kind === 'relative');
  // A small flash wraps round, so the target does not tell the distance that is encoded.
  const far = decode({ ...device, flashBytes: UNWRAPPED }, text, address)?.target ?? 0;
  const distance = ((far - address - 2 + 1.5 * UNWRAPPED) % UNWRAPPED) - UNWRAPPED / 2;
  const wraps = relative && address + 2 + distance !== target;
  const label = wraps ? undefined : labels.get(target)?.at(-1)?.slice(0, -1);
  const written = BARE_WORDS.includes(text[address] | (text[address + 1] << 8))
    ? instruction.mnemonic
    : disassemble(decoded, () => label ?? (relative ? `.${distance < 0 ? '' : '+'}${distance}` : undefined));
  const bytes = Array.from(text.subarray(address, address + size), (byte) => digits(byte, 2)).join(' ');
  return `${`    ${written} `.padEnd(COMMENT_COLUMN)}; ${digits(address, 4)}: ${bytes}`;
}

function bytesOf(bytes: Uint8Array): string[] {
  if (bytes.length > BYTES_A_LINE && bytes.every((byte) => byte === bytes[0]))
    return [`    .skip ${bytes.length}, 0x${digits(bytes[0], 2)}`];
  return Array.from({ length: Math.ceil(bytes.length / BYTES_A_LINE) }, (_, row) => {
    const own = bytes.subarray(row * BYTES_A_LINE, (row + 1) * BYTES_A_LINE);
    return `    .byte ${Array.from(own, (byte) => `0x${digits(byte, 2)}`).join(', ')}`;
  });
}
