import { variants as aes } from './aes/model.ts';
import { variants as chacha20 } from './chacha20/model.ts';
import type { Cipher } from './cipher.ts';
import { variants as dragon } from './dragon/model.ts';
import { variants as hc128 } from './hc128/model.ts';
import { variants as katan } from './katan/model.ts';
import { variants as led } from './led/model.ts';
import { variants as lex } from './lex/model.ts';
import { variants as present } from './present/model.ts';
import { variants as pride } from './pride/model.ts';
import { variants as prince } from './prince/model.ts';
import { variants as rectangle } from './rectangle/model.ts';
import { variants as salsa20 } from './salsa20/model.ts';
import { variants as simon } from './simon/model.ts';
import { variants as sosemanuk } from './sosemanuk/model.ts';
import { variants as speck } from './speck/model.ts';

export const ciphers: readonly Cipher[] = [
  present,
  katan,
  prince,
  led,
  rectangle,
  pride,
  simon,
  speck,
  aes,
  dragon,
  hc128,
  lex,
  salsa20,
  sosemanuk,
  chacha20,
].flat();

export function findCipher(name: string): Cipher | undefined {
  return ciphers.find((cipher) => cipher.name === name);
}
