import type { BlockVector } from '../cipher.ts';

export const vectors: BlockVector[] = [
  {
    key: '00000000000000000000000000000000',
    plaintext: '0000000000000000',
    ciphertext: '818665aa0d02dfda',
    source:
      'PRINCE paper (ePrint 2012/529), Appendix A, as reproduced in Galois cryptol-specs and prince-c-ref',
  },
  {
    key: '00000000000000000000000000000000',
    plaintext: 'ffffffffffffffff',
    ciphertext: '604ae6ca03c20ada',
    source:
      'PRINCE paper (ePrint 2012/529), Appendix A, as reproduced in Galois cryptol-specs and prince-c-ref',
  },
  {
    key: 'ffffffffffffffff0000000000000000',
    plaintext: '0000000000000000',
    ciphertext: '9fb51935fc3df524',
    source:
      'PRINCE paper (ePrint 2012/529), Appendix A, as reproduced in Galois cryptol-specs and prince-c-ref',
  },
  {
    key: '0000000000000000ffffffffffffffff',
    plaintext: '0000000000000000',
    ciphertext: '78a54cbe737bb7ef',
    source:
      'PRINCE paper (ePrint 2012/529), Appendix A, as reproduced in Galois cryptol-specs and prince-c-ref',
  },
  {
    key: '0000000000000000fedcba9876543210',
    plaintext: '0123456789abcdef',
    ciphertext: 'ae25ad3ca8fa9ccf',
    source:
      'PRINCE paper (ePrint 2012/529), Appendix A, as reproduced in Galois cryptol-specs and prince-c-ref',
  },
  {
    key: '00112233445566778899aabbccddeeff',
    plaintext: '0123456789abcdef',
    ciphertext: 'd6dcb5978de756ee',
    source: 'sebastien-riou/prince-c-ref, log.txt, vector 6; third-party vector',
  },
  {
    key: '0112233445566778899aabbccddeeff0',
    plaintext: '0123456789abcdef',
    ciphertext: '392f599f46761cd3',
    source: 'sebastien-riou/prince-c-ref, log.txt, vector 7; third-party vector',
  },
  {
    key: '0112233445566778899aabbccddeeff0',
    plaintext: 'f0123456789abcde',
    ciphertext: '4fb5e332b9b409bb',
    source: 'sebastien-riou/prince-c-ref, log.txt, vector 8; third-party vector',
  },
  {
    key: 'd8cdb78070b4c55a818665aa0d02dfda',
    plaintext: '69c4e0d86a7b0430',
    ciphertext: '43c6b256d79de7e8',
    source: 'sebastien-riou/prince-c-ref, log.txt, vector 9; third-party vector',
  },
];
