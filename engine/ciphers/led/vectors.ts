import type { BlockVector } from '../cipher.ts';

/** By key size in bits. */
export const vectors: Record<64 | 128, BlockVector[]> = {
  64: [
    {
      key: '0000000000000000',
      plaintext: '0000000000000000',
      ciphertext: '39c2401003a0c798',
      source: 'LED paper (ePrint 2012/600), Appendix, as reproduced in Galois cryptol-specs and CLAASP',
    },
    {
      key: '0123456789abcdef',
      plaintext: '0123456789abcdef',
      ciphertext: 'a003551e3893fc58',
      source: 'LED paper (ePrint 2012/600), Appendix, as reproduced in Galois cryptol-specs and CLAASP',
    },
  ],
  128: [
    {
      key: '00000000000000000000000000000000',
      plaintext: '0000000000000000',
      ciphertext: '3decb2a0850cdba1',
      source: 'LED paper (ePrint 2012/600), Appendix, as reproduced in Galois cryptol-specs and CLAASP',
    },
    {
      key: '0123456789abcdef0123456789abcdef',
      plaintext: '0123456789abcdef',
      ciphertext: 'd6b824587f014fc2',
      source: 'LED paper (ePrint 2012/600), Appendix, as reproduced in Galois cryptol-specs and CLAASP',
    },
    {
      key: '12153524c0895e818484d609b1f05663',
      plaintext: '06b97b0d46df998d',
      ciphertext: '1781b5f1c3e67ed6',
      source: 'cocotb test bench of a Tiny Tapeout LED-128 core (2024); third-party vector',
    },
    {
      key: 'b2c284658937521200f3e30106d7cd0d',
      plaintext: '3b23f1761e8dcd3d',
      ciphertext: '0a627927d1851988',
      source: 'cocotb test bench of a Tiny Tapeout LED-128 core (2024); third-party vector',
    },
  ],
};
