import type { Cipher } from './cipher.ts';
import { variants as present } from './present/model.ts';
import { variants as speck } from './speck/model.ts';

export const ciphers: readonly Cipher[] = [...present, ...speck];

export function findCipher(name: string): Cipher | undefined {
  return ciphers.find((cipher) => cipher.name === name);
}
