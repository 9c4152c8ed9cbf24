const PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

export function toHex(bytes: Uint8Array): string {
  return bytes.reduce((hex, byte) => hex + PAIRS[byte], '');
}

/** A run of digits with its prefix, or else one character that is no separator. `\s` includes the BOM. */
const TOKEN = /(?<prefix>0x|\\x)(?<prefixed>(?:(?!0x)[\da-f])*)|(?<bare>(?:(?!0x)[\da-f])+)|[^\s,:;{}[\]]/giu;

/**
 * Reads hex as people type it: in either case, in groups, with `0x` on the whole or on each byte, or as
 * the braces of a C array. Digits are taken in the order written. Throws where there are two readings.
 */
export function parseHex(text: string): Uint8Array {
  const groups = Array.from(text.matchAll(TOKEN), (token) => {
    const { prefix, prefixed, bare } = token.groups ?? {};
    const where = `at character ${token.index + 1}`;
    if (prefix && !prefixed) throw new Error(`"${prefix}" ${where} has no hex digits after it.`);
    if (!prefix && !bare) {
      throw new Error(`${describe(token[0])} ${where} is not a hex digit. Use 0 to 9 and a to f.`);
    }
    return { digits: prefixed ?? bare, prefixed: Boolean(prefix), where };
  });
  const decimal = groups.find(({ digits, prefixed }) => !prefixed && /^\d{1,3}$/.test(digits));
  if (
    decimal &&
    /[{[]/.test(text) &&
    groups.every(({ digits, prefixed }) => prefixed || /^\d+$/.test(digits))
  ) {
    throw new Error(
      `In an array, ${decimal.digits} ${decimal.where} may be decimal. Write 0x before each byte.`,
    );
  }
  // In a list of bytes such as {0x1, 0xa0} a lone digit is a byte; anywhere else a digit may be missing.
  const isByteList =
    groups.length > 1 && groups.every(({ digits, prefixed }) => prefixed && digits.length <= 2);
  const pairs = groups.flatMap(({ digits, where }) => {
    if (digits.length % 2 !== 0 && !isByteList) {
      const subject = groups.length === 1 ? 'The hex' : `The group ${where}`;
      throw new Error(`${subject} has an odd number of digits (${digits.length}). Write two for each byte.`);
    }
    return digits.match(/..?/g) ?? [];
  });
  return Uint8Array.from(pairs, (pair) => Number.parseInt(pair, 16));
}

/** Characters pasted from a PDF can be invisible or look like a digit, so those get their code point. */
function describe(character: string): string {
  if (/[!-~]/.test(character)) return `"${character}"`;
  return `"${character}" (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}
