import type { BlockVector } from '../cipher.ts';

export const vectors: BlockVector[] = [
  {
    key: '00000000000000000000000000000000',
    plaintext: '0000000000000000',
    ciphertext: '82b4109fcc70bd1f',
    source: 'PRIDE paper (ePrint 2014/453), Appendix J, as reproduced in FELICS and obfusk/pypride',
  },
  {
    key: '00000000000000000000000000000000',
    plaintext: 'ffffffffffffffff',
    ciphertext: 'd70e60680a17b956',
    source: 'PRIDE paper (ePrint 2014/453), Appendix J, as reproduced in FELICS and obfusk/pypride',
  },
  {
    key: 'ffffffffffffffff0000000000000000',
    plaintext: '0000000000000000',
    ciphertext: '28f19f97f5e846a9',
    source: 'PRIDE paper (ePrint 2014/453), Appendix J, as reproduced in FELICS and obfusk/pypride',
  },
  {
    key: '0000000000000000ffffffffffffffff',
    plaintext: '0000000000000000',
    ciphertext: 'd123ebaf368fce62',
    source: 'PRIDE paper (ePrint 2014/453), Appendix J, as reproduced in FELICS and obfusk/pypride',
  },
  {
    key: '0000000000000000fedcba9876543210',
    plaintext: '0123456789abcdef',
    ciphertext: 'd1372929712d336e',
    source: 'PRIDE paper (ePrint 2014/453), Appendix J, as reproduced in FELICS and obfusk/pypride',
  },
];
