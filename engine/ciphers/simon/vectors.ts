import type { BlockVector } from '../cipher.ts';

/** By key size in bits. */
export const vectors: Record<96 | 128, BlockVector[]> = {
  96: [
    {
      key: '131211100b0a090803020100',
      plaintext: '6f7220676e696c63',
      ciphertext: '5ca2e27f111a8fc8',
      source: 'Simon and Speck paper (ePrint 2013/404), Appendix B, as reproduced in Galois cryptol-specs',
    },
    {
      key: '51b4e07ffd3067d270dd4dc0',
      plaintext: 'f8be1e4be52e7efd',
      ciphertext: '8de637a082160b57',
      source:
        "Crypto++ TestVectors/simon.txt, each string byte-reversed into the paper's order; third-party vector",
    },
    {
      key: '0a44881ec268860d74deac5a',
      plaintext: 'ee7cb6fa9d7b6b70',
      ciphertext: '731a0b7101efa776',
      source:
        "Crypto++ TestVectors/simon.txt, each string byte-reversed into the paper's order; third-party vector",
    },
  ],
  128: [
    {
      key: '1b1a1918131211100b0a090803020100',
      plaintext: '656b696c20646e75',
      ciphertext: '44c8fc20b9dfa07a',
      source: 'Simon and Speck paper (ePrint 2013/404), Appendix B, as reproduced in Galois cryptol-specs',
    },
    {
      key: 'be0e1eb82e65087c11f69977e2ca5c43',
      plaintext: '2c99d6e0d6994aef',
      ciphertext: '4786f2e08b9572b1',
      source:
        "Crypto++ TestVectors/simon.txt, each string byte-reversed into the paper's order; third-party vector",
    },
    {
      key: 'dced765a8083fc3712d45056b023ce6c',
      plaintext: 'f4ec08fc7a37276e',
      ciphertext: 'e546f0522d7589c8',
      source:
        "Crypto++ TestVectors/simon.txt, each string byte-reversed into the paper's order; third-party vector",
    },
  ],
};
