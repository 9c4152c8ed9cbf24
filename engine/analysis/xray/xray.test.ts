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
function modelBits(cipher, { direction, key, data }) {
  const values = new Map();
  const traceOf = (block) => (of, round, cells) => {
    const bits = [];
    for (let cell = 0; cell < of.shape.cells; cell++) {
      for (let bit = 0; bit < of.shape.cellBits; bit++)
        bits[of.shape.bitNumber(cell, bit)] = (cells[cell] >>> bit) & 1;
    }
    values.set(`${block} ${round} ${of.phrase}`, bits);
  };
  applyMode(cipher, 'ecb', direction, key, undefined, data, traceOf, traceOf(-1));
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
        modelBits(findCipher(kernel.cipher.name), input),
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
