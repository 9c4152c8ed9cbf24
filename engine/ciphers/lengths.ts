/** Refuses a key, block or IV of the wrong size, which a model would otherwise pad or cut in silence. */
export function requireLength(what: string, bytes: Uint8Array, length: number): void {
  if (bytes.length !== length) {
    throw new Error(
      `The ${what} must have ${length} bytes (${2 * length} hex digits), but has ${bytes.length}.`,
    );
  }
}
