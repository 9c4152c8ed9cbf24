import type { BlockVector } from '../cipher.ts';

/** By block size in bits. */
export const vectors: Record<32 | 48 | 64, BlockVector[]> = {
  32: [
    {
      key: 'ffffffffffffffffffff',
      plaintext: '00000000',
      ciphertext: '7e1ff945',
      source: "Galois cryptol-specs KATAN.cry; the inputs are those of the reference code's self-test",
    },
    {
      key: '00000000000000000000',
      plaintext: 'ffffffff',
      ciphertext: '432e61da',
      source: "Galois cryptol-specs KATAN.cry; the inputs are those of the reference code's self-test",
    },
    {
      key: '0123456789abcdeffedc',
      plaintext: '12345678',
      ciphertext: 'cffdc7da',
      source: 'CLAASP (Crypto-TII/claasp), KATAN unit test; third-party vector',
    },
  ],
  48: [
    {
      key: 'ffffffffffffffffffff',
      plaintext: '000000000000',
      ciphertext: '4b7efcfb8659',
      source: "Galois cryptol-specs KATAN.cry; the inputs are those of the reference code's self-test",
    },
    {
      key: '00000000000000000000',
      plaintext: 'ffffffffffff',
      ciphertext: 'a4bd196d0b85',
      source: "Galois cryptol-specs KATAN.cry; the inputs are those of the reference code's self-test",
    },
    {
      key: '0123456789abcdeffedc',
      plaintext: '123456789abc',
      ciphertext: '0675f0f5da84',
      source: 'CLAASP (Crypto-TII/claasp), KATAN unit test; third-party vector',
    },
  ],
  64: [
    {
      key: 'ffffffffffffffffffff',
      plaintext: '0000000000000000',
      ciphertext: '21f2e99c0fab828a',
      source: "Galois cryptol-specs KATAN.cry; the inputs are those of the reference code's self-test",
    },
    {
      key: '00000000000000000000',
      plaintext: 'ffffffffffffffff',
      ciphertext: 'c956100dbeb64ba8',
      source: "Galois cryptol-specs KATAN.cry; the inputs are those of the reference code's self-test",
    },
    {
      key: '0123456789abcdeffedc',
      plaintext: '123456789abcdef0',
      ciphertext: '0b3edca9a41d4619',
      source: 'CLAASP (Crypto-TII/claasp), KATAN unit test; third-party vector',
    },
  ],
};
