/** How a cipher's definition numbers and draws the bits of a value. */
export interface Shape {
  /** A model reports the value as `cells` numbers of `cellBits` bits each (at most 32). */
  cells: number;
  cellBits: number;
  /** The definition's number, from 0 to `cells * cellBits - 1`, for a bit of a cell. Bit 0 of a cell is its lowest. */
  bitNumber(cell: number, bit: number): number;
  /** Rows from top to bottom, each a list of groups of bit numbers from left to right. */
  drawing: { label: string; groups: number[][] }[];
  /** What the bits are grouped in. */
  unit: 'S-box' | 'byte' | 'word' | 'register';
  /** Where the units are words: their names. */
  words?: string[];
  /** Which unit a numbered bit belongs to, and its position there (0 is the lowest). */
  place(bitNumber: number): { unit: number; position: number };
}

/** An intermediate value that a model computes, once in each round that has it. */
export interface Intermediate {
  kind: 'state' | 'key';
  /** The layer that yields it, named as kernels name it in `@layer`: `sbox`, `permute`, `add-key`. */
  layer: string;
  /** Completes "state bit 17, … of round 2": `after the S-boxes`. */
  phrase: string;
  shape: Shape;
  /** The layer takes in its round's key. */
  keyed?: boolean;
  /** The layer only moves and XORs bits, so inverting an input only inverts outputs. */
  affine?: boolean;
  /** In a block cipher, the table that the layer applies to each S-box of the value before. */
  sbox?: Uint8Array;
  /** In a stream cipher, what the round's number counts: `round`, `step`. */
  counting?: string;
  /** In a stream cipher, it is all of the state, so once it is right no earlier value matters. */
  entire?: boolean;
  /** In a stream cipher, every kernel must hold it, though the next values do not depend on it. */
  kept?: boolean;
  /** In a stream cipher, every kernel takes all of it into registers, be its bits new or not. */
  fetched?: boolean;
  /** In a stream cipher, the cells that a kernel may do without in some round, all together. */
  spare?(round: number): number[];
  /** A mode of operation has it around the block cipher: an IV, a plaintext or a ciphertext. */
  outer?: boolean;
}

/** Hears each intermediate value in the order of computing. `cells` may be overwritten afterwards. */
export type Trace = (value: Intermediate, round: number, cells: ArrayLike<number>) => void;

export type Direction = 'encrypt' | 'decrypt';
export type Mode = 'ecb' | 'cbc' | 'ctr';

/** Bytes are in hex, the first pair at the lowest address. */
export interface BlockVector {
  key: string;
  plaintext: string;
  ciphertext: string;
  /** `ecb` when absent. */
  mode?: Mode;
  iv?: string;
  source: string;
}

export interface StreamVector {
  key: string;
  iv: string;
  /** Keystream bytes at offsets from its start. */
  stream: { offset: number; bytes: string }[];
  source: string;
}

interface Variant {
  /** As `@cipher` spells it. */
  name: string;
  /** As the literature spells it. */
  title: string;
  /** The folder of `kernels/` that holds its kernels. */
  family: string;
  keyBytes: number;
}

export interface BlockCipher extends Variant {
  kind: 'block';
  blockBytes: number;
  /** Of a block, whose bytes are its cells, big-endian. */
  shape: Shape;
  rounds: number;
  vectors: BlockVector[];
  /** Runs the key schedule, tracing the `key` values. Each direction traces the `state` values of one block. */
  keyed(key: Uint8Array, trace?: Trace): Record<Direction, (block: Uint8Array, trace?: Trace) => Uint8Array>;
}

export interface Keystream {
  /** The next bytes. It traces the state as it stands, as `input`, and then all that it computes. */
  take(length: number, trace?: Trace): Uint8Array;
  /** For a cipher with a block counter: goes on from the start of that block. */
  seek?(block: bigint): void;
}

export interface StreamCipher extends Variant {
  kind: 'stream';
  ivBytes: number;
  /** The block counter's width, and the keystream bytes for each count. It starts at 0, unless it is `mixed` from the key and the IV. */
  counter?: { bytes: number; blockBytes: number; mixed?: boolean };
  vectors: StreamVector[];
  keyed(key: Uint8Array, trace?: Trace): { start(iv: Uint8Array, trace?: Trace): Keystream };
}

export type Cipher = BlockCipher | StreamCipher;
