import type { BlockVector } from '../cipher.ts';

/** By key size in bits. */
export const vectors: Record<80 | 128, BlockVector[]> = {
  80: [
    {
      key: '00000000000000000000',
      plaintext: '0000000000000000',
      ciphertext: '2d96e354e8b10874',
      source:
        'RECTANGLE paper (ePrint 2014/084), Table 10, as reproduced row by row in CASCADA (ranea/CASCADA) and kripto',
    },
    {
      key: 'ffffffffffffffffffff',
      plaintext: 'ffffffffffffffff',
      ciphertext: '9945aa34ae3d0112',
      source:
        'RECTANGLE paper (ePrint 2014/084), Table 10, as reproduced row by row in CASCADA (ranea/CASCADA) and kripto',
    },
  ],
  128: [
    {
      key: '00000000000000000000000000000000',
      plaintext: '0000000000000000',
      ciphertext: 'aee6361344a499ee',
      source:
        'RECTANGLE paper (ePrint 2014/084), Table 10, as reproduced row by row in CASCADA (ranea/CASCADA) and kripto',
    },
    {
      key: 'ffffffffffffffffffffffffffffffff',
      plaintext: 'ffffffffffffffff',
      ciphertext: 'e83eefee4a157a46',
      source:
        'RECTANGLE paper (ePrint 2014/084), Table 10, as reproduced row by row in CASCADA (ranea/CASCADA) and kripto',
    },
  ],
};
