import { expect, test } from 'vitest';
import { checkOf } from '../../../reference/lab.ts';

async function profileOf(text) {
  const report = await checkOf(text.replaceAll('|', '\n'));
  expect(report.diagnostics).toEqual([]);
  return report.entries.encrypt;
}
const cyclesOf = ({ layers }) => Object.fromEntries(layers.map(({ name, cycles }) => [name, cycles]));

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['saves, restores, clearing r1 and the final ret', 'push r28|mul r24, r24|clr r28|clr r1|pop r28|ret', 9, 3],
  ['a save in free registers', 'movw r18, r28|clr r28|movw r28, r18|ret', 6, 1],
  ['not a spill', 'push r18|pop r18|ret', 4, 4],
  ["not a spill of the kernel's own value", 'push r16|ldi r16, 1|push r16|pop r16|pop r16|ret', 8, 5],
  ['not a save that a loop repeats', 'ldi r18, 2|1: push r2|pop r2|dec r18|brne 1b|ret', 4, 14],
  ['not the ret of a subroutine', 'rcall 1f|nop|1: ret', 4, 8],
  ['not a zero copied from r1', 'mov r18, r1|mul r18, r18|clr r1|ret', 5, 3],
])('abi is %s', async (_, text, abi, core) => {
  const entry = await profileOf(`; @layer work|${text}`);
  expect([cyclesOf(entry).abi, entry.core]).toEqual([abi, core]);
});

test('a shared subroutine belongs to whichever layer called it', async () => {
  const entry = await profileOf(
    'nop|; @layer a|rcall shared|; @layer b|rcall shared|rcall shared|ret|; @layer caller|shared: rcall deeper|ret|deeper: nop|ret',
  );
  expect(cyclesOf(entry)).toEqual({ other: 1, a: 15, b: 30, abi: 4 });
  expect(entry.lines.find(({ line }) => line === 11)).toMatchObject({
    executions: 3,
    cycles: 3,
    layers: ['b', 'a'],
  });
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['starts with', 'turn|nop|ret'],
  ['ends with', 'nop|turn|ret'],
])('a shared subroutine that %s a macro of another layer goes back to its caller', async (_, body) => {
  const entry = await profileOf(
    `.macro turn|; @layer rotate|swap r18|.endm|; @layer mix|rcall shared|ret|; @layer caller|shared: ${body}`,
  );
  expect(cyclesOf(entry)).toEqual({ mix: 8, rotate: 1, abi: 4 });
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['at the start of a layer', '; @layer a|nop|; @layer b|shared|nop|; @layer c|shared|ret', { a: 1, b: 4, c: 3 }],
  ['at the start of the entry, and twice in a row', '; @layer a|shared|; @layer b|shared|ret', { a: 3, b: 3 }],
  ['at the head of a loop', '; @layer loop|ldi r18, 2|; @layer a|1: shared|; @layer loop|dec r18|brne 1b|ret', { loop: 6, a: 6 }],
  ['after a call', '; @layer a|rcall 1f|; @layer b|shared|ret|; @layer a|1: ret', { a: 7, b: 3 }],
  ['twice in a subroutine', '; @layer a|rcall 1f|; @layer b|rcall 1f|ret|1: shared|routine', { a: 13, b: 13 }],
  ['with a subroutine of its own', '.macro own|; @layer caller|rcall 1f|rjmp 2f|1: ret|2:|.endm|; @layer a|own|; @layer b|own|ret', { a: 9, b: 9 }],
  ['as the body of a subroutine', '; @layer a|rcall 1f|; @layer b|nop|ret|1: routine', { a: 10, b: 1 }],
])("a macro that is marked as its caller's is so %s", async (_, text, cycles) => {
  const entry = await profileOf(
    `.macro shared|; @layer caller|.rept 3|nop|.endr|.endm|.macro routine|; @layer caller|shared|ret|.endm|${text}`,
  );
  expect(cyclesOf(entry)).toEqual({ ...cycles, abi: 4 });
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a table, in the layer that first reads it', '; @layer a|ldi r30, lo8(box)|ldi r31, hi8(box)|; @layer b|lpm|; @layer c|lpm|ret|box: .space 16', { a: 4, b: 18, c: 2, abi: 2 }],
  ['shared code that is skipped, in the layer that calls it', '; @layer a|clc|; @layer b|rcall shared|ret|; @layer caller|shared: brcs 1f|ret|1: nop|ret', { a: 2, b: 10, abi: 2 }],
  ['shared code that never runs, in the layer that would call it', '; @layer a|nop|; @layer b|cpse r1, r1|rcall shared|ret|; @layer caller|shared: nop|ret', { a: 2, b: 8, abi: 2 }],
])('flash counts %s', async (_, text, flash) => {
  const { layers } = await profileOf(text);
  expect(Object.fromEntries(layers.map((layer) => [layer.name, layer.flash]))).toEqual(flash);
});

test('rounds give a cost per round, and the timeline is gapless', async () => {
  const entry = await profileOf(
    '; @layer load|ldi r18, 5|1:|; @round|; @layer mix|nop|nop|; @layer loop|dec r18|brne 1b|ret',
  );
  expect(entry.layers.map(({ name, each }) => [name, each])).toEqual([
    ['load', { unit: 'visit', cycles: 1, count: 1 }],
    ['mix', { unit: 'round', cycles: 2, count: 5 }],
    ['loop', { unit: 'round', cycles: 3, count: 5 }],
    ['abi', { unit: 'visit', cycles: 4, count: 1 }],
  ]);
  expect(entry.timeline.rounds).toEqual([1, 6, 11, 16, 21]);
  expect(entry.timeline.spans.slice(0, 3)).toMatchObject([
    { start: 0, layer: 0 },
    { start: 1, layer: 1, at: { line: 6 } },
    { start: 3, cycles: 3, layer: 2 },
  ]);
  expect(entry.layers[2].mix).toMatchObject([
    { mnemonic: 'brne', executions: 5, cycles: 9 },
    { mnemonic: 'dec', cycles: 5 },
  ]);
});

test("a macro's call has the cost of its expansion, and runs once however its body loops", async () => {
  const { lines } = await profileOf(
    '.macro drain|1: dec r18|brne 1b|.endm|.rept 2|ldi r18, 3|drain|.endr|ret',
  );
  expect(lines.find(({ line }) => line === 7)).toMatchObject({ executions: 2, cycles: 16 });
  expect(lines.find(({ line }) => line === 2)).toMatchObject({ executions: 6, cycles: 6 });
});

test('with no @layer the profile is a tree of routine, label and macro', async () => {
  const { tree, annotated } = await profileOf(
    '.macro idle|nop|.endm|main: rcall leaf|tail: idle|idle|ret|leaf: ret',
  );
  const outline = (nodes) =>
    nodes.map(({ kind, name, cycles, children }) => [kind, name, cycles, ...outline(children)]);
  expect(annotated).toBe(false);
  expect(outline(tree)).toEqual([
    ['function', 'main', 13, ['function', 'leaf', 4], ['label', 'tail', 6, ['macro', 'idle', 2]]],
  ]);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['returns by a jump', 'pop r31|pop r30|ijmp', 6],
  ['returns past its arguments', 'pop r31|pop r30|adiw r30, 1|push r30|push r31|ret', 14],
  ['is left by the routine that it calls', 'rcall inner|nop|inner: pop r0|pop r0|ret', 11],
  ['runs twice', 'rcall 1f|1: ret', 11],
  ['jumps through the stack', 'ldi r30, pm_lo8(1f)|ldi r31, pm_hi8(1f)|push r30|push r31|ret|1: ret', 14],
  ['takes the address of a table', 'rcall 1f|.word 0|1: pop r31|pop r30|ret', 11],
  ['makes room with SP and frees it by pops', 'in r30, 0x3d|in r31, 0x3e|sbiw r30, 2|in r0, 0x3f|cli|out 0x3e, r31|out 0x3f, r0|out 0x3d, r30|pop r0|pop r0|ldi r30, pm_lo8(1f)|ldi r31, pm_hi8(1f)|ijmp|1: ret', 21],
])('a routine that %s has its own cycles, and no others', async (_, body, cycles) => {
  const { tree } = await profileOf(`main: rcall leaf|nop|nop|ret|leaf: ${body}`);
  expect(tree[0].children).toMatchObject([{ kind: 'function', name: 'leaf', cycles }]);
});

test('shared code that follows a return by a jump belongs to its own caller', async () => {
  const entry = await profileOf(
    '; @layer a|rcall shared|ret|; @layer caller|shared: rcall other|nop|ret|; @layer b|other: rcall leaf|ret|leaf: pop r31|pop r30|ijmp',
  );
  expect(cyclesOf(entry)).toEqual({ a: 11, b: 13, abi: 4 });
});

test('time that varies gives a range, and the profile of the slowest call', async () => {
  const entry = await profileOf(
    '; @layer test|movw r30, r22|ld r0, Z|sbrc r0, 0|rjmp 1f|ret|; @layer slow|1: nop|ret',
  );
  expect(entry.cycles).toMatchObject({ min: 9, max: 11 });
  expect(entry.cycles.mean).toBeCloseTo(10, 0);
  expect(cyclesOf(entry)).toEqual({ test: 6, slow: 1, abi: 4 });
});

test("an entry's flash is what it reaches and names, without padding or another entry's code", async () => {
  const text =
    '; @entry encrypt|a: ldi r31, hi8(one)|ret|; @entry decrypt|b: ldi r30, pm_lo8(c)|ldi r31, pm_hi8(c)|ijmp|c: ret|unused: ret|.balign 64|one: .skip 10|two: .skip 20';
  const { entries, flash } = await checkOf(text.replaceAll('|', '\n'));
  expect([entries.encrypt.flash, entries.decrypt.flash]).toEqual([14, 8]);
  expect(flash).toMatchObject({ total: 128, code: 14, data: 30, padding: 84 });
});

const PICK = 'ldi r30, pm_lo8(rows)|ldi r31, pm_hi8(rows)';
const FETCH = 'ldi r30, lo8(rows)|ldi r31, hi8(rows)|lpm r0, Z+|lpm r31, Z|mov r30, r0|ijmp';
const CASES = '1: ret|2: nop|ret|unused: ret';

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['jumps with a label on each row', `${PICK}|ijmp|rows: rjmp 1f|second: rjmp 2f|cases:|${CASES}`],
  ['jumps that `ret` goes to', `${PICK}|push r30|push r31|ret|rows: rjmp 1f|rjmp 2f|cases:|${CASES}`],
  ['local labels', `${FETCH}|${CASES}|rows: .word gs(1b), gs(2b)`],
  ['pointers in RAM', `lds r30, rows|lds r31, rows + 1|ijmp|${CASES}|.global __do_copy_data|.data|rows: .word gs(1b), gs(2b)`],
])("an entry's flash has the cases of a table of %s that no call takes", async (_, text) => {
  const { entries, flash } = await checkOf(`main: ${text}`.replaceAll('|', '\n'));
  expect(entries.encrypt.flash).toBe(flash.total - 2);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['the table after an end label', 'ldi r30, lo8(end)|ldi r31, hi8(end)|sbiw r30, 1|lpm|ret|own: .skip 16|end:|next: .skip 200', 26],
  ['the table before one that it starts short of', 'ldi r30, lo8(own - 1)|ldi r31, hi8(own - 1)|adiw r30, 1|lpm|ret|before: .skip 200|own: .skip 16', 26],
  ['code whose address is a number in its table', 'ldi r31, hi8(own)|ldi r30, pm_lo8(1f)|ldi r31, pm_hi8(1f)|ijmp|1: ret|other: ret|own: .word 5', 12],
  ['the rows of the next table of jumps', 'ldi r30, pm_lo8(own)|ldi r31, pm_hi8(own)|ijmp|own: rjmp 1f|next: rjmp 2f|cases:|1: ret|other: ldi r30, pm_lo8(next)|2: ret', 10],
  ['the RAM after `.data`', 'lds r0, own|ret|.global __do_copy_data, __do_clear_bss|.data|own: .word 1|.lcomm .Lspare, 200', 8],
  ['code whose address it only stores', 'ldi r18, pm_lo8(far)|ret|; @entry decrypt|b: ldi r30, pm_lo8(far)|ldi r31, pm_hi8(far)|ijmp|far: ret', 4],
])("an entry's flash leaves out %s", async (_, text, bytes) => {
  expect((await profileOf(`; @entry encrypt|a: ${text}`)).flash).toBe(bytes);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a table that it names beside one that it reads', 'ldi r31, hi8(next)|ldi r30, lo8(own)|ldi r31, hi8(own)|lpm|ret|own: .skip 16|next: .skip 200', 226],
  ['initial values under a local label', 'lds r0, .Lown|ret|.global __do_copy_data|.data|other: .skip 4|.Lown: .skip 16', 22],
])("an entry's flash has %s", async (_, text, bytes) => {
  expect((await profileOf(`a: ${text}`)).flash).toBe(bytes);
});

test("the linker's trampoline to code past 128 KB runs, and counts", async () => {
  const { cycles, flash } = await profileOf(
    '; @device atmega2560|; @entry encrypt|a: ldi r30, lo8(gs(far))|ldi r31, hi8(gs(far))|eijmp|gap: .skip 0x20000|far: ret',
  );
  expect([cycles.max, flash]).toEqual([1 + 1 + 2 + 3 + 5, 6 + 4 + 2]);
});

test('the mean of a stream that the lab does not know is over a long message', async () => {
  const position = (role, work) => `; @entry ${role}|${role}: movw r30, r24|${work}|ret`;
  // Every eighth call takes 8 cycles more, and the first is one of them.
  const encrypt = `ld r18, Z|andi r18, 7|brne 1f|${'nop|'.repeat(9)}1: inc r18|st Z, r18`;
  const { cycles } = await profileOf(
    `; @sizes key=16 iv=8|; @bytes 8|${position('iv', 'st Z, r1')}|${position('encrypt', encrypt)}`,
  );
  expect(cycles).toEqual({ min: 13, mean: 14, max: 21 });
});

test('a call of millions of instructions is profiled whole', async () => {
  const entry = await profileOf(
    'ldi r18, 6|clr r24|clr r25|1:|; @layer a|sbiw r24, 1|; @layer b|nop|brne 1b|dec r18|brne 1b|ret',
  );
  expect(cyclesOf(entry).a).toBe(6 * 65536 * 2);
  expect(entry.layers.reduce((sum, { cycles }) => sum + cycles, 0)).toBe(entry.cycles.max);
  expect(entry.timeline.condensed).toBe(true);
  expect(entry.timeline.spans.reduce((sum, { cycles }) => sum + cycles, 0)).toBe(entry.cycles.max);
  const drawn = entry.layers.map(() => 0);
  for (const { layer, cycles } of entry.timeline.spans.flatMap(({ parts }) => parts)) drawn[layer] += cycles;
  expect(drawn).toEqual(entry.layers.map(({ cycles }) => cycles));
});
