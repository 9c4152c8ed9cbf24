import { describe, expect, test } from 'vitest';
import { subjectOf } from '../../reference/lab.ts';
import { decode } from './decode.ts';
import { DEFAULT_DEVICE, devices } from './devices.ts';
import { Machine } from './machine.ts';

const named = (name) => devices.find((device) => device.name === name);

/** Words that the assembler would refuse, or that it takes for data. */
function stopOf(device, ...words) {
  const machine = new Machine(named(device), new Uint8Array(Uint16Array.from(words).buffer), [
    { address: 0 },
  ]);
  machine.enter(0);
  return machine.run(100);
}

async function running(text, device = 'attiny85') {
  const { machine } = await subjectOf(`; @device ${device}\n${text}\n`);
  machine.enter(0);
  return machine;
}

test.each([
  ['mul on an ATtiny', 'attiny85', [0x9c01], 'unsupported'],
  ['call on the ATmega8', 'atmega8', [0x940e, 0], 'unsupported'],
  ['elpm on the ATmega328P', 'atmega328p', [0x95d8], 'unsupported'],
  ['eijmp on the ATmega128', 'atmega128', [0x9419], 'unsupported'],
  ["XMEGA's xch", 'atmega2560', [0x9204], 'unsupported'],
  ['ld r26, X+', 'atmega328p', [0x91ad], 'undefined'],
  ['st -Z, r31', 'atmega328p', [0x93f2], 'undefined'],
  ['lpm r30, Z+', 'atmega328p', [0x91e5], 'undefined'],
  ['an unknown opcode', 'atmega328p', [0x0001], 'not-code'],
  ['erased flash', 'atmega328p', [0x0000], 'not-code'],
])('traps %s', (_, device, words, trap) => {
  expect(stopOf(device, ...words)).toMatchObject({ kind: 'trap', trap, pc: 0 });
});

test.each([
  ['a load past the end of RAM', 'nop \n lds r0, 0x260', 'read', 0x260],
  ['a store past the end of RAM', 'nop \n sts 0x260, r0', 'write', 0x260],
  ['a pointer that wraps below 0', 'nop \n ld r0, -X', 'read', 0xffff],
  ['a peripheral', 'nop \n in r0, 0x16', 'read', 0x36],
  ['lpm past the image', 'ldi r30, 6 \n lpm \n ret', 'flash-read', 6],
  ['the freed stack', 'nop \n lds r0, 0x25d', 'freed-stack', 0x25d],
  ["the caller's return address", 'nop \n sts 0x25e, r0', 'write', 0x25e],
  ['a pop of the return address', 'nop \n pop r0', 'stack-underflow', 0x25e],
  ['a jump into the middle of an instruction', 'nop \n rjmp .+2 \n lds r0, 0', 'not-code', 6],
])('traps %s, with its address', async (_, text, trap, address) => {
  expect((await running(text)).run(100)).toEqual({ kind: 'trap', trap, pc: 2, address });
});

test.each(['break', 'sleep', 'spm'])('stops at %s', async (text) => {
  expect((await running(text)).run(100)).toMatchObject({ trap: 'halt' });
});

describe('the stack', () => {
  const frame = (bytes) =>
    `in r28, 0x3d \n in r29, 0x3e \n subi r28, lo8(${bytes}) \n sbci r29, hi8(${bytes}) \n out 0x3e, r29 \n nop \n out 0x3d, r28`;

  test('may fill its room and no more', async () => {
    const machine = await running('1: push r0 \n rjmp 1b');
    machine.memory.stackFloor = 0x250;
    expect(machine.run(1000)).toMatchObject({ trap: 'stack-overflow' });
    expect(machine.sp).toBe(0x24f);
  });

  test('counts a frame, but not the moment when SP is half written', async () => {
    const machine = await running(`${frame(100)} \n std Y+1, r0 \n ${frame(-100)} \n ret`);
    machine.memory.stackFloor = 0x25d - 99;
    expect(machine.run(1000)).toEqual({ kind: 'returned' });
    expect(machine.memory.lowestSp).toBe(0x25d - 100);
  });

  test('overflows with a frame that is never touched', async () => {
    const machine = await running(`${frame(100)} \n ${frame(-100)} \n ret`);
    machine.memory.stackFloor = 0x25d - 98;
    expect(machine.run(1000)).toMatchObject({ trap: 'stack-overflow' });
  });
});

test.each(devices)(
  'a call and its returns take the cycles of the $title',
  async ({ name, returnAddressBytes }) => {
    const machine = await running(
      'rcall 1f \n 1: pop r0 \n pop r0 \n #ifdef __AVR_3_BYTE_PC__ \n pop r0 \n #endif \n ret',
      name,
    );
    expect(machine.run(100)).toEqual({ kind: 'returned' });
    expect(machine.cycles).toBe(returnAddressBytes === 3 ? 4 + 6 + 5 : 3 + 4 + 4);
  },
);

test('a snapshot brings back registers and cycles', async () => {
  const machine = await running('1: inc r5 \n rjmp 1b');
  machine.run(30);
  const snapshot = machine.save();
  expect(machine.run(90)).toEqual({ kind: 'limit', pc: 0 });
  machine.restore(snapshot);
  expect([machine.data[5], machine.cycles]).toEqual([10, 30]);
});

test.each([
  [0x0c55, 'lsl', [5], [5]],
  [0x0c56, 'add', [5, 6], [5]],
  [0x2455, 'clr', [], [5]],
  [0x01ce, 'movw', [28, 29], [24, 25]],
  [0x9c23, 'mul', [2, 3], [0, 1]],
  [0x903d, 'ld', [26, 27], [3, 26, 27]],
  [0x823a, 'std', [3, 28, 29], []],
  [0x1423, 'cp', [2, 3], []],
  [0x95c8, 'lpm', [30, 31], [0]],
])('opcode %i is %s, with the registers that it reads and writes', (opcode, mnemonic, reads, writes) => {
  const decoded = decode(DEFAULT_DEVICE, new Uint8Array(Uint16Array.of(opcode).buffer), 0);
  const members = (set) => [...Array(32).keys()].filter((register) => (set >>> register) & 1);
  expect([decoded.instruction.mnemonic, members(decoded.reads), members(decoded.writes)]).toEqual([
    mnemonic,
    reads,
    writes,
  ]);
});
