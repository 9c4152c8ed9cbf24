import MemoryMap from 'nrf-intel-hex';
import { decode } from '../../machine/decode.ts';
import { DEFAULT_DEVICE, devices } from '../../machine/devices.ts';
import { disassemble } from '../../machine/disassembly.ts';
import { supports } from '../../machine/instructions.ts';
import { type Firmware, Unreadable } from './firmware.ts';

const LARGEST = devices.reduce((a, b) => (b.flashBytes > a.flashBytes ? b : a));

/** A pattern for a run of instructions, in which `#` is a constant to capture. */
const run = (text: string): RegExp => new RegExp(text.replaceAll('+', '\\+').replaceAll('#', '(0x\\w\\w)'));

// A HEX file has no sections. avr-gcc's start-up code tells where they are.
const SET_STACK = run('ldi r28, #;ldi r29, #;out 0x3e, r29;out 0x3d, r28');
/** Hand-written start-up code sets the stack's two bytes in any order, through any register. */
const SET_SP = ['0x3d', '0x3e'].map((port) =>
  run(`ldi (r\\d\\d), #;(?:(?!ldi \\1,)[^;]*;){0,3}?out ${port}, \\1;`),
);
const COPY_DATA = run(
  'ldi r17, #;ldi r26, #;ldi r27, #;ldi r30, #;ldi r31, #;(?:ldi r16, #;out 0x3b, r16;)?rjmp \\w*;e?lpm r0, Z+;st X+, r0;cpi r26, #',
);
const CLEAR_BSS = run('ldi r1[78], #;ldi r26, #;ldi r27, #;rjmp \\w*;st X+, r1;cpi r26, #');

export function firmwareOfHex(file: Uint8Array, wanted?: string): Firmware {
  const image = imageOf(new TextDecoder().decode(file));
  const instructions: string[] = [];
  for (let address = 0; address + 1 < image.length; address += 2) {
    const decoded = decode(LARGEST, image, address);
    instructions.push(decoded ? disassemble(decoded, () => undefined) : '');
  }
  const listing = instructions.join(';');
  const [stack, copy, clear] = [SET_STACK, COPY_DATA, CLEAR_BSS].map((pattern) =>
    pattern
      .exec(listing)
      ?.slice(1)
      .map((text) => Number(text ?? 0)),
  );
  const spanOf = (found: number[]): [number, number] => [
    found[1] + 256 * found[2],
    found[found.length - 1] + 256 * found[0],
  ];
  const [data, bss] = [copy && spanOf(copy), clear && spanOf(clear)];
  const [dataBytes, bssBytes] = [data, bss].map((span) => (span ? span[1] - span[0] : 0));
  const load = copy ? copy[3] + 256 * copy[4] + 65_536 * copy[5] : image.length;
  const ramStart = (data ?? bss)?.[0];
  const fitting = devices.filter(
    (device) =>
      device.flashBytes >= image.length &&
      device.ramStart === (ramStart ?? device.ramStart) &&
      device.ramEnd >= (stack ? stack[0] + 256 * stack[1] : ((bss ?? data)?.[1] ?? 0)),
  );
  const usual = ramStart === undefined && !stack && fitting.includes(DEFAULT_DEVICE);
  // Of the devices with the same RAM, only one with EIND has start-up code that sets it.
  const long =
    listing.includes(';out 0x3c, ') && stack && fitting.find(({ features }) => features.includes('eind'));
  const named = fitting.find(({ name }) => name === wanted);
  // The ATmega8 and the ATmega16 have the same RAM, but only one has `jmp` for its vectors.
  const reset = decode(LARGEST, image, 0);
  const far = listing.includes(';elpm r0, Z+;st X+, r0;');
  const smallest = fitting.toSorted((a, b) => a.ramEnd - b.ramEnd);
  const able = smallest.filter(
    (one) => (!reset || supports(one, reset.instruction)) && (!far || one.features.includes('elpm')),
  );
  const [low, high] = SET_SP.map((pattern) => Number(pattern.exec(listing)?.[2]));
  const ending = able.find(({ ramEnd }) => ramEnd === low + 256 * high);
  const device = named ?? (long || (ending ?? (usual ? DEFAULT_DEVICE : (able[0] ?? smallest[0]))));
  if (!device || dataBytes < 0 || bssBytes < 0 || load + dataBytes > image.length)
    throw new Unreadable('No device of the lab has the memory map that its start-up code sets up.');
  if (load + dataBytes + 1 < image.length)
    throw new Unreadable(
      'It holds more than one program, such as a boot loader. Give the application alone.',
    );
  return {
    device,
    guess: named ? undefined : 'A HEX file names no device; this one fits its size and its start-up code.',
    text: image.subarray(0, load),
    data: image.subarray(load, load + dataBytes),
    bss: bssBytes,
    noinit: 0,
    labels: [],
  };
}

function imageOf(text: string): Uint8Array {
  const records = text.split(/\s+/).filter(Boolean);
  let blocks: MemoryMap;
  try {
    blocks = MemoryMap.fromHex(records.join('\n'));
  } catch (error) {
    throw new Unreadable(`It is not whole Intel HEX: ${(error as Error).message.slice(0, 120)}.`);
  }
  const end = [...blocks].reduce((most, [address, bytes]) => Math.max(most, address + bytes.length), 0);
  if (end > LARGEST.flashBytes)
    throw new Unreadable(
      `It has bytes past the ${LARGEST.flashBytes / 1024} KB of the largest device's flash. Make it with \`avr-objcopy -j .text -j .data\`.`,
    );
  return blocks.slicePad(0, end, 0xff);
}
