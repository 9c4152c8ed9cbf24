import type { BlockVector } from '../cipher.ts';

/** By key size in bits. */
export const vectors: Record<96 | 128, BlockVector[]> = {
  96: [
    {
      key: '131211100b0a090803020100',
      plaintext: '74614620736e6165',
      ciphertext: '9f7952ec4175946c',
      source: 'Simon and Speck paper (ePrint 2013/404), Appendix C, as reproduced in Galois cryptol-specs',
    },
    {
      key: 'e3ab46d4d0a29dda4b824ff6',
      plaintext: 'd46032fe8b1c7348',
      ciphertext: 'c867f9e98dbaca55',
      source:
        "Crypto++ TestVectors/speck.txt, each string byte-reversed into the paper's order; third-party vector",
    },
    {
      key: '3445fac9c429fd019c2e9421',
      plaintext: '172379136cc27e37',
      ciphertext: '866ef1480143b628',
      source:
        "Crypto++ TestVectors/speck.txt, each string byte-reversed into the paper's order; third-party vector",
    },
  ],
  128: [
    {
      key: '1b1a1918131211100b0a090803020100',
      plaintext: '3b7265747475432d',
      ciphertext: '8c6fa548454e028b',
      source: 'Simon and Speck paper (ePrint 2013/404), Appendix C, as reproduced in Galois cryptol-specs',
    },
    {
      key: '5f6ed6758d09712fab80e91ca66fb764',
      plaintext: '857a4cffbba88915',
      ciphertext: 'da6b947023121d2f',
      source:
        "Crypto++ TestVectors/speck.txt, each string byte-reversed into the paper's order; third-party vector",
    },
    {
      key: 'df0d73abd4fa54455ceb4072b7ab2455',
      plaintext: 'd69a3c1a72a05ff8',
      ciphertext: 'ee335b157001742a',
      source:
        "Crypto++ TestVectors/speck.txt, each string byte-reversed into the paper's order; third-party vector",
    },
  ],
};
