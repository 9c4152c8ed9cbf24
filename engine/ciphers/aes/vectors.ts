import type { BlockVector } from '../cipher.ts';

export const vectors: BlockVector[] = [
  {
    key: '2b7e151628aed2a6abf7158809cf4f3c',
    plaintext: '3243f6a8885a308d313198a2e0370734',
    ciphertext: '3925841d02dc09fbdc118597196a0b32',
    source: "FIPS 197, Appendix B, as reproduced in Go's crypto/aes tests",
  },
  {
    key: '000102030405060708090a0b0c0d0e0f',
    plaintext: '00112233445566778899aabbccddeeff',
    ciphertext: '69c4e0d86a7b0430d8cdb78070b4c55a',
    source: "FIPS 197 (2001), Appendix C.1, as reproduced in Go's crypto/aes tests",
  },
  {
    key: '2b7e151628aed2a6abf7158809cf4f3c',
    plaintext: '6bc1bee22e409f96e93d7e117393172a',
    ciphertext: '3ad77bb40d7a3660a89ecaf32466ef97',
    source: 'NIST SP 800-38A, F.1.1, block 1, as reproduced in Crypto++ TestVectors/aes.txt',
  },
  {
    key: '2b7e151628aed2a6abf7158809cf4f3c',
    plaintext: 'ae2d8a571e03ac9c9eb76fac45af8e51',
    ciphertext: 'f5d3d58503b9699de785895a96fdbaaf',
    source: 'NIST SP 800-38A, F.1.1, block 2, as reproduced in Crypto++ TestVectors/aes.txt',
  },
  {
    key: '2b7e151628aed2a6abf7158809cf4f3c',
    plaintext: '30c81c46a35ce411e5fbc1191a0a52ef',
    ciphertext: '43b1cd7f598ece23881b00e3ed030688',
    source: 'NIST SP 800-38A, F.1.1, block 3, as reproduced in Crypto++ TestVectors/aes.txt',
  },
  {
    key: '2b7e151628aed2a6abf7158809cf4f3c',
    plaintext: 'f69f2445df4f9b17ad2b417be66c3710',
    ciphertext: '7b0c785e27e8ad3f8223207104725dd4',
    source: 'NIST SP 800-38A, F.1.1, block 4, as reproduced in Crypto++ TestVectors/aes.txt',
  },
  {
    mode: 'cbc',
    iv: '000102030405060708090a0b0c0d0e0f',
    key: '2b7e151628aed2a6abf7158809cf4f3c',
    plaintext:
      '6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e5130c81c46a35ce411e5fbc1191a0a52eff69f2445df4f9b17ad2b417be66c3710',
    ciphertext:
      '7649abac8119b246cee98e9b12e9197d5086cb9b507219ee95db113a917678b273bed6b8e3c1743b7116e69e222295163ff1caa1681fac09120eca307586e1a7',
    source: 'NIST SP 800-38A, F.2.1, as reproduced in Crypto++ TestVectors/aes.txt and Galois cryptol-specs',
  },
  {
    mode: 'ctr',
    iv: 'f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff',
    key: '2b7e151628aed2a6abf7158809cf4f3c',
    plaintext:
      '6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e5130c81c46a35ce411e5fbc1191a0a52eff69f2445df4f9b17ad2b417be66c3710',
    ciphertext:
      '874d6191b620e3261bef6864990db6ce9806f66b7970fdff8617187bb9fffdff5ae4df3edbd5d35e5b4f09020db03eab1e031dda2fbe03d1792170a0f3009cee',
    source: 'NIST SP 800-38A, F.5.1, as reproduced in Crypto++ TestVectors/aes.txt and Galois cryptol-specs',
  },
];
