import { expect, test } from 'vitest';
import { Noise } from '../engine/harness/noise.ts';
import { decode } from '../engine/machine/decode.ts';
import { devices, EIND, RAMPZ, SPH, SPL, SREG } from '../engine/machine/devices.ts';
import { instructionSet, supports } from '../engine/machine/instructions.ts';
import { Machine } from '../engine/machine/machine.ts';
import { READ, WRITE } from '../engine/machine/memory.ts';
import { hex, simavr } from './simavr.ts';

const SEQUENCES = 2500;
const LONGEST = 60;
const EDGES = [0x00, 0x01, 0x0f, 0x10, 0x7f, 0x80, 0xfe, 0xff];
/** An I/O register that simavr treats as memory: EEDR, or GPIOR0. */
const plainPort = ({ name }) => (/^atmega(8|16|32|128)$/.test(name) ? 0x3d : 0x3e);

const runnable = (device) =>
  instructionSet.filter((one) => supports(device, one) && one.flow !== 'halt' && one.base !== 'wdr');

/** Flash full of random instructions, each mnemonic as likely as any other. */
function randomFlash(device, port, noise) {
  const choices = runnable(device);
  const words = [];
  while (words.length < device.flashBytes / 2) {
    const { pattern, barePattern, base } = choices[noise.between(0, choices.length - 1)];
    const shape = barePattern && noise.between(0, 3) === 0 ? barePattern : pattern;
    const fixed = {
      lds: noise.between(device.ramStart, device.ramEnd),
      jmp: noise.between(0, device.flashBytes / 2 - 1),
      in: [port, SREG][noise.between(0, 1)] - 0x20,
      sbi: port - 0x20,
    };
    const k =
      fixed[{ sts: 'lds', call: 'jmp', out: 'in', cbi: 'sbi', sbic: 'sbi', sbis: 'sbi' }[base] ?? base];
    let place = shape.split('k').length - 1;
    const bits = shape
      .replaceAll(' ', '')
      .replace(/[a-z]/g, (letter) =>
        letter === 'k' && k !== undefined ? (k >> --place) & 1 : noise.between(0, 1),
      );
    words.push(...bits.match(/.{16}/g).map((word) => Number.parseInt(word, 2)));
  }
  return new Uint8Array(Uint16Array.from(words.slice(0, device.flashBytes / 2)).buffer);
}

function randomData(device, noise) {
  const data = noise.bytes(device.ramEnd + 1).fill(0, 32, device.ramStart);
  for (let register = 0; register < 26; register++)
    if (noise.between(0, 2) === 0) data[register] = EDGES[noise.between(0, 7)];
  const view = new DataView(data.buffer);
  for (const pointer of [26, 28, 30])
    view.setUint16(pointer, noise.between(device.ramStart, device.ramEnd), true);
  const sp = noise.between(device.ramStart + 32, device.ramEnd - 32);
  view.setUint16(SPL, sp, true);
  // Return addresses that lie in flash.
  for (let at = sp + 1; at < sp + 12; at += device.returnAddressBytes)
    data[at] %= device.returnAddressBytes === 3 ? 2 : device.flashBytes / 512;
  data[SREG] = noise.between(0, 255);
  if (device.features.includes('elpm')) data[RAMPZ] = noise.between(0, device.flashBytes / 0x10000 - 1);
  if (device.features.includes('eind')) data[EIND] = noise.between(0, 1);
  return data;
}

/** Where simavr 1.6 is itself at fault (docs/simulator.md), or stops because an address lies outside flash. */
function beyondSimavr({ device, data, flash, pc, sp }, { base, flow, size, step, target }) {
  const z = data[30] | (data[31] << 8);
  const following = decode(device, flash, pc + size);
  const popped = [...data.subarray(sp + 1, sp + 1 + device.returnAddressBytes)].reduce(
    (sum, byte) => 256 * sum + byte,
    0,
  );
  return (
    pc + 8 >= device.flashBytes ||
    (flow === 'skip' && /^(adiw|sbiw)$/.test(following?.base) && (following.k & 12) === 12) ||
    (base === 'elpm' && step === 1 && z === 0xffff) ||
    (flow === 'branch' && Math.abs(target - pc) > 130) ||
    target >= device.flashBytes ||
    (flow.startsWith('indirect') && 2 * z >= device.flashBytes) ||
    (flow === 'return' && 2 * popped >= device.flashBytes)
  );
}

test.each(devices)('random instruction sequences end as in simavr on the $title', async (device) => {
  const noise = new Noise(device.flashBytes + device.ramEnd);
  const port = plainPort(device);
  const flash = randomFlash(device, port, noise);
  const machine = new Machine(
    device,
    flash,
    Array.from({ length: flash.length / 2 }, (_, word) => ({ address: 2 * word })),
  );
  machine.memory.access
    .fill(0, 0, 32)
    .fill(0, SPL, SPH + 1)
    .fill(READ | WRITE, device.ramStart, device.ramEnd + 1);
  machine.memory.access[port] = READ | WRITE;
  const [jobs, ours, executed] = [[], [], new Map()];
  for (let sequence = 0; sequence < SEQUENCES; sequence++) {
    const start = {
      data: randomData(device, noise),
      pc: 2 * noise.between(0, flash.length / 2 - 1),
      cycles: 0,
      lowestSp: 0,
    };
    machine.restore(start);
    let steps = 0;
    for (; steps < LONGEST; steps++) {
      const next = machine.decoded[machine.pc / 2];
      const leaves = next?.flow === 'return' && machine.sp + device.returnAddressBytes >= device.ramEnd;
      if (!next || leaves || next.base === 'wdr' || beyondSimavr(machine, next) || machine.step()) break;
      executed.set(next.base, (executed.get(next.base) ?? 0) + 1);
    }
    jobs.push({ ...start, steps, flash: sequence === 0 ? { address: 0, bytes: flash } : undefined });
    ours.push({ pc: machine.pc, cycles: machine.cycles, data: hex(machine.data) });
  }
  const theirs = await simavr(device, jobs);
  for (const [sequence, state] of ours.entries()) {
    if (JSON.stringify(state) !== JSON.stringify(theirs[sequence]))
      expect(state, `from ${jobs[sequence].pc}`).toEqual(theirs[sequence]);
  }
  expect(theirs).toHaveLength(SEQUENCES);
  expect(runnable(device).filter(({ base }) => !(executed.get(base) >= 20))).toEqual([]);
});
