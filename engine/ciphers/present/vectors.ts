import type { BlockVector } from '../cipher.ts';

/** By key size in bits. */
export const vectors: Record<80 | 128, BlockVector[]> = {
  80: [
    {
      key: '00000000000000000000',
      plaintext: '0000000000000000',
      ciphertext: '5579c1387b228445',
      source:
        "PRESENT paper (CHES 2007), as reproduced in Galois cryptol-specs and in Saarinen's test_present.c (PQShield, 2021)",
    },
    {
      key: 'ffffffffffffffffffff',
      plaintext: '0000000000000000',
      ciphertext: 'e72c46c0f5945049',
      source:
        "PRESENT paper (CHES 2007), as reproduced in Galois cryptol-specs and in Saarinen's test_present.c (PQShield, 2021)",
    },
    {
      key: '00000000000000000000',
      plaintext: 'ffffffffffffffff',
      ciphertext: 'a112ffc72f68417b',
      source:
        "PRESENT paper (CHES 2007), as reproduced in Galois cryptol-specs and in Saarinen's test_present.c (PQShield, 2021)",
    },
    {
      key: 'ffffffffffffffffffff',
      plaintext: 'ffffffffffffffff',
      ciphertext: '3333dcd3213210d2',
      source:
        "PRESENT paper (CHES 2007), as reproduced in Galois cryptol-specs and in Saarinen's test_present.c (PQShield, 2021)",
    },
    {
      key: '0123456789abcdef0123',
      plaintext: '0123456789abcdef',
      ciphertext: 'f8dd50531d973bde',
      source: 'quoted in third-party test suites as the ISO/IEC 29192-2 example',
    },
    {
      key: '98edeafc899338c45fad',
      plaintext: '42c20fd3b586879e',
      ciphertext: 'a1e546ae14c26565',
      source: 'CLAASP (Crypto-TII/claasp), present_block_cipher_test.py; third-party vector',
    },
  ],
  128: [
    {
      key: '00000000000000000000000000000000',
      plaintext: '0000000000000000',
      ciphertext: '96db702a2e6900af',
      source: "Poschmann's PhD thesis (2009), as reproduced in Saarinen's test_present.c (PQShield, 2021)",
    },
    {
      key: 'ffffffffffffffffffffffffffffffff',
      plaintext: '0000000000000000',
      ciphertext: '13238c710272a5d8',
      source: 'Saarinen, test_present.c (PQShield, 2021); third-party vector',
    },
    {
      key: '00000000000000000000000000000000',
      plaintext: 'ffffffffffffffff',
      ciphertext: '3c6019e5e5edd563',
      source: 'Saarinen, test_present.c (PQShield, 2021); third-party vector',
    },
    {
      key: 'ffffffffffffffffffffffffffffffff',
      plaintext: 'ffffffffffffffff',
      ciphertext: '628d9fbd4218e5b4',
      source: 'Saarinen, test_present.c (PQShield, 2021); third-party vector',
    },
    {
      key: '00112233445566778899aabbccddeeff',
      plaintext: '0123456789abcdef',
      ciphertext: '88728500054418de',
      source: 'quoted in third-party test suites as the ISO/IEC 29192-2 example',
    },
    {
      key: '0123456789abcdef0123456789abcdef',
      plaintext: '0123456789abcdef',
      ciphertext: '0e9d28685e671dd6',
      source: 'pypresent documentation and Galois cryptol-specs PRESENT.cry; third-party vector',
    },
    {
      key: '0f1e2d3c4b5a69788796a5b4c3d2e1f0',
      plaintext: 'da0e854a1e8d03e0',
      ciphertext: '0123456789abcdef',
      source: 'Saarinen, test_present.c (PQShield, 2021); third-party vector',
    },
  ],
};
