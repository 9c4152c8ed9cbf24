// PRINCE: Borghoff et al., "PRINCE – A Low-latency Block Cipher for Pervasive Computing Applications",
// ASIACRYPT 2012. Round i is the one that adds RC_i, and the middle counts with round 6. Nibble 0 is the highest.

import { blockCipher } from '../block-cipher.ts';
import { addCells, gatherCells } from '../cells.ts';
import type { Cipher, Direction, Intermediate, Trace } from '../cipher.ts';
import { keyValues, statesOf } from '../intermediates.ts';
import { toCells } from '../packing.ts';
import { inverseOf, nibbleSbox, substituteCells } from '../sbox.ts';
import { gridShape } from '../shapes.ts';
import { vectors } from './vectors.ts';

export const SBOX = nibbleSbox('bf32ac916780e5d4');
const INVERSE_SBOX = inverseOf(SBOX);
const SHIFT = Uint8Array.from({ length: 16 }, (_, cell) => (5 * cell) % 16);
const UNSHIFT = inverseOf(SHIFT);
const MASKS = [0x7, 0xb, 0xd, 0xe];
const OFFSETS = [0, 1, 1, 0];
const CONSTANTS = [
  '0000000000000000',
  '13198a2e03707344',
  'a4093822299f31d0',
  '082efa98ec4e6c89',
  '452821e638d01377',
  'be5466cf34e90c6c',
  '7ef84f78fd955cb1',
  '85840851f1ac43aa',
  'c882d32f25323c54',
  '64a51195e0e3610d',
  'd3b5a399ca0c2399',
  'c0ac29b7c97c50dd',
].map(nibbleSbox);

const nibbles = (row: number): string => `n${4 * (row % 4)}–${4 * (row % 4) + 3}`;
const BLOCK = gridShape(4, 4, nibbles);
const KEYS = keyValues(
  gridShape(4, 8, (row) => `k${row >> 2} ${nibbles(row)}`),
  BLOCK,
);
const stateValue = statesOf(BLOCK);

interface Keys {
  /** k0 and k0′. */
  whitening: Uint32Array[];
  /** k1 ⊕ RC_i. */
  rounds: Uint32Array[];
}

/** One layer: what it does in each direction, and the value that this yields. */
type Layer = Record<
  Direction,
  { value: Intermediate; apply(state: Uint32Array, keys: Keys, round: number): void }
>;

function layer(
  name: string,
  phrase: string,
  apply: Layer[Direction]['apply'],
  undone = phrase,
  undo = apply,
): Layer {
  return {
    encrypt: { value: stateValue(name, phrase), apply },
    decrypt: { value: stateValue(name, undone), apply: undo },
  };
}

const inverted = ({ encrypt, decrypt }: Layer): Layer => ({ encrypt: decrypt, decrypt: encrypt });

/** M′, which is its own inverse. */
function mix(state: Uint32Array): void {
  for (let first = 0; first < 16; first += 4) {
    const group = state.slice(first, first + 4);
    for (let r = 0; r < 4; r++) {
      state[first + r] = 0;
      for (let c = 0; c < 4; c++) state[first + r] ^= group[c] & MASKS[(r + c + OFFSETS[first / 4]) % 4];
    }
  }
}

function sboxLayer(name: string, suffix: string): Layer {
  const by = (sbox: Uint8Array, phrase: string): Layer[Direction] => ({
    value: stateValue(name, phrase + suffix, sbox),
    apply: (state) => substituteCells(state, sbox),
  });
  return { encrypt: by(SBOX, 'after the S-boxes'), decrypt: by(INVERSE_SBOX, 'after the inverse S-boxes') };
}

const WHITEN = layer('whiten', 'after the whitening', (state, keys, round) =>
  addCells(state, keys.whitening[round === 0 ? 0 : 1]),
);
const ADD_KEY = layer('add-key', 'after the key addition', (state, keys, round) =>
  addCells(state, keys.rounds[round]),
);
const SUBSTITUTE = sboxLayer('sbox', '');
const MIX = layer('mix-columns', 'after M′', mix);
const SHIFT_ROWS = layer(
  'shift-rows',
  'after SR',
  (state) => gatherCells(state, SHIFT),
  'after the inverse SR',
  (state) => gatherCells(state, UNSHIFT),
);
const MIDDLE = [
  sboxLayer('middle-sbox', ' in the middle'),
  layer('middle-mix', 'after M′ in the middle', mix),
  inverted(sboxLayer('middle-inverse-sbox', ' in the middle')),
];
const FORWARD = [SUBSTITUTE, MIX, SHIFT_ROWS, ADD_KEY];
const BACKWARD = [ADD_KEY, inverted(SHIFT_ROWS), MIX, inverted(SUBSTITUTE)];
const STEPS = [
  [WHITEN, ADD_KEY],
  ...Array<Layer[]>(5).fill(FORWARD),
  [...MIDDLE, ...BACKWARD],
  ...Array<Layer[]>(4).fill(BACKWARD),
  [ADD_KEY, WHITEN],
].flatMap((layers, round) => layers.map((one) => ({ ...one, round })));

function schedule(key: Uint8Array, trace?: Trace): Keys {
  const cells = toCells(key, 4);
  trace?.(KEYS.key, 0, cells);
  const [k0, k1] = [cells.slice(0, 16), cells.slice(16)];
  // k0′ = (k0 ⋙ 1) ⊕ (k0 ≫ 63)
  const last = k0.map((nibble, cell) => (nibble >> 1) | ((k0[(cell + 15) % 16] & 1) << 3));
  last[15] ^= k0[0] >> 3;
  const rounds = CONSTANTS.map((constant, round) => {
    const roundKey = k1.map((nibble, cell) => nibble ^ constant[cell]);
    trace?.(KEYS.roundKey, round, roundKey);
    return roundKey;
  });
  return { whitening: [k0, last], rounds };
}

function runner(
  direction: Direction,
  steps: typeof STEPS,
): (keys: Keys, state: Uint32Array, trace?: Trace) => void {
  return (keys, state, trace) => {
    for (const step of steps) {
      step[direction].apply(state, keys, step.round);
      trace?.(step[direction].value, step.round, state);
    }
  };
}

export const variants: Cipher[] = [
  blockCipher({
    name: 'prince',
    title: 'PRINCE',
    family: 'prince',
    keyBytes: 16,
    rounds: 12,
    vectors,
    input: stateValue('input', 'in the input'),
    schedule,
    encrypt: runner('encrypt', STEPS),
    decrypt: runner('decrypt', STEPS.toReversed()),
  }),
];
