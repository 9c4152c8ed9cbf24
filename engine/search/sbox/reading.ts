import type { Sbox } from './sbox.ts';

const SIZE = 16;
const LONGEST = 20_000;

/** Reads an S-box as people write it: 16 hex digits, or a list in decimal or hex, bare or as an array. Gives a sentence instead where it is none. */
export function parseSbox(text: string): Sbox | string {
  if (text.length > LONGEST) return 'This is far too long for the 16 values of a 4-bit S-box.';
  const bare = text.replace(/\/\*[\s\S]*?\*\/|(\/\/|#).*/g, ' ');
  // A declaration has numbers of its own, as in `uint8_t sbox[16] =`.
  const list = bare.slice(bare.lastIndexOf('=') + 1).replace(/^\s*\.(?:db|byte)\b/gim, ' ');
  const words = list.split(/[\s,;:|&{}[\]()]+/).filter(Boolean);
  if (words.length === 0) return 'Give the 16 values of the S-box, as in `c56b90ad3ef84712`.';
  const stray = words.find((word) => !/^(0x|\$)?[\da-f]+$/i.test(word));
  if (stray !== undefined)
    return `\`${stray.slice(0, 20)}\` is not a number. Write the values in decimal or in hex.`;

  const digits = words.map((word) => word.replace(/^(0x|\$)/i, ''));
  const packed =
    words.length < SIZE && words.every((word) => word.length === words[0].length) && digits[0].length > 2;
  if (packed && words.length === 1 && digits[0] !== words[0])
    return 'In one number, S(0) may be the highest digit or the lowest. Leave out the `0x` and write S(0) first.';
  const entries = packed ? [...digits.join('')] : words;
  if (entries.length !== SIZE) {
    const larger = [32, 64, 128, 256].includes(entries.length) ? ' The workshop takes no larger ones.' : '';
    return `A 4-bit S-box has 16 values, and this has ${entries.length}.${larger}`;
  }
  const binary = entries.every((word) => /^[01]{4}$/.test(word));
  const values = entries.map((word) => {
    if (binary) return Number.parseInt(word, 2);
    // Hex from 10 on is too large for an S-box, so a value has only one reading.
    return /^(\d+|0b[01]{2,})$/i.test(word) ? Number(word) : Number.parseInt(word.replace('$', ''), 16);
  });
  const large = values.findIndex((value) => value >= SIZE);
  return large < 0 ? values : `S(${large}) is ${entries[large].slice(0, 20)}, and 4 bits hold 0 to 15.`;
}
