import { describe, expect, test } from 'vitest';
import { editedKernel, toolchain } from '../../../reference/lab.ts';
import { findCipher } from '../../ciphers/catalogue.ts';
import { applyMode } from '../../ciphers/modes.ts';
import { readSources } from '../../cli/sources.ts';
import { Noise } from '../../harness/noise.ts';
import { check, openDebugger, stateAt } from '../../index.ts';
import { finished } from '../pacing.ts';
import { normalForm } from './formulas.ts';

async function unannotated(sources) {
  const { main, files } = await sources;
  return {
    main,
    files: Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, text.replace(/^; @(layer|round).*$/gm, '')]),
    ),
  };
}

const LAYOUTS = {
  bytewise: () => editedKernel('present/plain.S'),
  'nibble-sliced': () => readSources(['engine/analysis/xray/nibble-sliced.S']),
  // Block b is sliced into lane 3b + 5, modulo 8, and back.
  'bitsliced with scrambled lanes': () =>
    editedKernel(
      'present/bitsliced.S',
      [
        '    ldd  18 + \\row, Y + 8 * \\row',
        '    ldd  18 + (3 * \\row + 5) % 8, Y + 8 * \\row\n    brts 3f\n    ldd  18 + (3 * \\row + 5) % 8, Y + 8 * ((3 * \\row + 5) % 8)\n3:',
      ],
      [
        '    std  Z + 8 * \\row, 18 + \\row',
        '    std  Z + 8 * \\row, 18 + \\row\n    brts 3f\n    std  Z + 8 * \\row, 18 + (3 * \\row + 5) % 8\n3:',
      ],
      ['hi8(other_slices)\n', 'hi8(other_slices)\n    set\n'],
      ['    movw ZL, YL\n    rcall', '    movw ZL, YL\n    clt\n    rcall'],
    ),
  // Each bit of the permutation is moved by a branch on it, whose ways differ in length.
  'data-dependent branches': () =>
    editedKernel('present/plain.S', [
      '    lsr  \\byte\n    ror  \\hand',
      '    lsr  \\hand\n    lsr  \\byte\n    brcc 3f\n    set\n    bld  \\hand, 7\n3:',
    ]),
  'words that change registers': () => editedKernel('speck/fast.S'),
};

/** Each value of the model for one input, by a route that shares nothing with the X-ray but the model. */
function modelBits(cipher, mode, { direction, key, iv, data }) {
  const values = new Map();
  const traceOf = (block) => (of, round, cells) => {
    const bits = [];
    for (let cell = 0; cell < of.shape.cells; cell++) {
      for (let bit = 0; bit < of.shape.cellBits; bit++)
        bits[of.shape.bitNumber(cell, bit)] = (cells[cell] >>> bit) & 1;
    }
    values.set(`${block} ${round} ${of.phrase}`, bits);
  };
  applyMode(cipher, mode, direction, key, iv, data, traceOf, traceOf(-1));
  return ({ block, round, phrase }) => values.get(`${block ?? -1} ${round} ${phrase}`);
}

function evaluated(formula, inputs) {
  return formula
    .split(' ⊕ ')
    .reduce(
      (sum, term) => sum ^ term.split('·').reduce((product, factor) => product & (inputs[factor[1]] ?? 1), 1),
      0,
    );
}

describe.each([...Object.keys(LAYOUTS).map((name) => [name, 'encrypt']), ['bytewise', 'decrypt']])(
  '%s, %s',
  (layout, direction) => {
    test('is labelled rightly: each label holds for a fresh input, and the whole state is found', async () => {
      const sources = await unannotated(LAYOUTS[layout]());
      const { status, kernel } = await check(toolchain, sources);
      expect(status).toBe('pass');
      const noise = new Noise(99);
      const [shown, fresh] = [0, 1].map(() => ({
        direction,
        key: noise.bytes(kernel.keyBytes),
        data: noise.bytes(kernel.bytes),
      }));
      const [xrayed, other] = await Promise.all(
        [shown, fresh].map((input) => openDebugger(toolchain, sources, { role: direction, input })),
      );
      const legend = finished(xrayed.develop());
      const [ownBits, freshBits] = [shown, fresh].map((input) =>
        modelBits(findCipher(kernel.cipher.name), 'ecb', input),
      );
      const visitsOf = ({ recording }, pc) =>
        [...recording.trail.addresses.subarray(0, recording.steps).keys()].filter(
          (step) => recording.addressAt(step) === pc,
        );

      const wrong = [];
      let [labels, compared] = [0, 0];
      for (let sample = 0; sample < 60; sample++) {
        const { step, pc, data, picture } = xrayed.go({
          to: 'step',
          step: noise.between(100, xrayed.facts.steps - 100),
        });
        // The same moment of the fresh run, where that run comes to the instruction as often.
        const [visits, freshVisits] = [visitsOf(xrayed, pc), visitsOf(other, pc)];
        const runs = [[data, ownBits]];

        if (
          visits.length === freshVisits.length &&
          !/^(com|set|bld)$/.test(xrayed.recording.decodedAt(step).base)
        ) {
          runs.push([other.go({ to: 'step', step: freshVisits[visits.indexOf(step)] }).data, freshBits]);
          compared++;
        }
        const places = new Set();
        for (const [index, value] of picture.value.entries()) {
          const formula = picture.formulas.get(index);
          if (value >= 0 && legend.values[value].kind === 'state')
            places.add(`${legend.values[value].block} ${index}`);
          for (const [bytes, bitsOf] of runs) {
            const held = (bytes[picture.addresses[index >> 3]] >> (index & 7)) & 1;
            for (const name of xrayed.namesOf(picture, index)) {
              labels++;
              if ((bitsOf(name)[name.bit] ^ name.inverted) !== held) wrong.push({ step, index, name });
            }
            const inputs = formula && bitsOf(legend.values[formula.value]).slice(4 * formula.unit);
            if (formula && evaluated(formula.text, inputs) !== held) wrong.push({ step, index, formula });
          }
        }
        // A few bits at a time are in the carry, or inside a circuit or a product.
        expect(places.size).toBeGreaterThanOrEqual(8 * kernel.bytes - 16);
      }
      expect(wrong).toEqual([]);
      expect(compared).toBeGreaterThan(30);
      expect(labels).toBeGreaterThan(10_000);
    });
  },
);

describe.each([
  ['rectangle/ctr-small.S', 'encrypt'],
  ['led/bitsliced-ctr.S', 'encrypt'],
  ['aes/cbc.S', 'encrypt'],
  ['rectangle/cbc.S', 'decrypt'],
])('a mode: %s, %s', (path, direction) => {
  async function xrayed() {
    const sources = await editedKernel(path);
    const { kernel } = await check(toolchain, sources);
    const noise = new Noise(7);
    const [shown, fresh] = [0, 1].map(() => ({
      direction,
      key: noise.bytes(kernel.keyBytes),
      // Neither counter carries, so both calls take one path.
      iv: noise.bytes(kernel.ivBytes).map((byte) => byte & 0xfe),
      data: noise.bytes(kernel.bytes),
    }));
    const [opened, other] = await Promise.all(
      [shown, fresh].map((input) => openDebugger(toolchain, sources, { role: direction, input })),
    );
    const freshBits = modelBits(findCipher(kernel.cipher.name), kernel.mode, fresh);
    return { opened, other, freshBits, legend: finished(opened.develop()), kernel };
  }

  test('has labels that hold for a fresh input, and its texts are named first and last', async () => {
    const { opened, other, freshBits, legend, kernel } = await xrayed();
    const { steps, ram } = opened.facts;
    const wrong = [];
    for (const step of [0, 30, 60, steps >> 2, steps >> 1, steps - 60, steps]) {
      // A skip on a secret changes the count of steps, but not of cycles.
      const { picture, cycle, pc } = opened.momentAt(step);
      const { data, ...there } = other.go({ to: 'cycle', cycle });
      expect(there).toMatchObject({ cycle, pc });
      for (const index of picture.value.keys()) {
        const held = (data[picture.addresses[index >> 3]] >> (index & 7)) & 1;
        for (const name of opened.namesOf(picture, index))
          if ((freshBits(name)[name.bit] ^ name.inverted) !== held) wrong.push({ step, index, name });
      }
    }
    expect(wrong).toEqual([]);

    const { address } = ram.find(({ name }) => name === 'data');
    const { blockBytes } = kernel.cipher;
    const namesOfData = (step) => {
      const { addresses, value } = opened.momentAt(step).picture;
      const first = 8 * addresses.indexOf(address);
      const named = [...new Set(value.subarray(first, first + 8 * kernel.bytes))];
      return named.map((index) => `${legend.values[index]?.block} ${legend.values[index]?.phrase}`);
    };
    const eachBlock = (phrase) =>
      Array.from({ length: kernel.bytes / blockBytes }, (_, block) => `${block} ${phrase}`);
    const [first, last] = {
      'ctr encrypt': ['in the plaintext', 'in the ciphertext'],
      'cbc encrypt': ['in the plaintext', 'after the key addition'],
      'cbc decrypt': ['in the input', 'in the plaintext'],
    }[`${kernel.mode} ${direction}`];
    expect([0, steps].map(namesOfData)).toEqual([first, last].map(eachBlock));
  });
});

describe('the blocks of a counter, which differ in one bit, are told apart', () => {
  /** How many of the cipher's input bits, or of those after the first key, each block has in the registers. */
  async function bitsByBlock(path, marked, layer) {
    const sources = await editedKernel(path, [marked, `here:\n${marked}`]);
    const counts = [];
    for (const visit of [1, 2]) {
      const request = { label: 'here', visit, iv: new Uint8Array(8).fill(0x5a) };
      const { state } = await stateAt(toolchain, sources, request);
      const names = (state?.registers ?? []).flat().flatMap(({ names }) => names.slice(0, 1));
      const bitsOf = (block) =>
        new Set(
          names
            .filter((name) => name.block === block && name.layer === layer && name.round === 0)
            .map(({ bit }) => bit),
        ).size;
      if (state) counts.push([0, 1].map(bitsOf));
    }
    return counts;
  }

  test('one after the other', async () => {
    expect(await bitsByBlock('rectangle/ctr-small.S', '    ldi  count, 8\n2:', 'add-key')).toEqual([
      [64, 0],
      [0, 64],
    ]);
  });

  test('side by side', async () => {
    expect(await bitsByBlock('led/bitsliced-ctr.S', '    rounds 1, lpm', 'input')).toEqual([[64, 64]]);
  });
});

describe('the name that fits the moment', () => {
  const namesAt = async (sources, label, visit) => {
    const { state } = await stateAt(toolchain, await unannotated(sources), { label, visit });
    return state.registers.map((bits) =>
      bits.map(({ names: [best], formula }) =>
        best ? `${best.block} ${best.layer} ${best.round} ${best.bit}` : formula,
      ),
    );
  };
  const eight = (name) => Array.from({ length: 8 }, (_, index) => name(index));

  test('is the S-boxes until the bits have moved, and then the permutation', async () => {
    expect((await namesAt(LAYOUTS.bytewise(), 'permute', 2))[19]).toEqual(
      eight((bit) => `0 sbox 2 ${8 + bit}`),
    );
    const after = await namesAt(LAYOUTS.bytewise(), 'next_key', 2);
    expect(after[19]).toEqual(eight((bit) => `0 permute 2 ${8 + bit}`));
    expect(after[5]).toEqual(eight((bit) => `null key-update 2 ${8 + bit}`));
  });

  test('finds the scrambled lanes', async () => {
    const lanes = (await namesAt(LAYOUTS['bitsliced with scrambled lanes'](), 'round', 3))[21];
    expect(eight((block) => lanes[(3 * block + 5) % 8])).toEqual(eight((block) => `${block} permute 2 63`));
  });

  test('is a formula inside a circuit', async () => {
    const marked = editedKernel('present/bitsliced.S', [
      '    or   x1, x3\n',
      '    or   x1, x3\ninside\\@:\n',
    ]);
    const label = (await toolchain.build(await marked)).program.symbols.find(({ name }) =>
      name.startsWith('inside'),
    ).name;
    const registers = await namesAt(marked, label, 2);
    expect(registers[22]).toEqual(eight(() => 'x1 ⊕ x2'));
    expect(registers[19]).toEqual(eight(() => 'x1 ⊕ x2 ⊕ x3 ⊕ x1·x3 ⊕ x2·x3'));
  });
});

test.each([
  [0xaaaa, 'x0'],
  [0x5555, '1 ⊕ x0'],
  [0x3ccc, 'x1 ⊕ x2·x3'],
  [0x8000, 'x0·x1·x2·x3'],
])('the truth table %i is %s', (table, text) => {
  expect(normalForm(table)).toBe(text);
});
