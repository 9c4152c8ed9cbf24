import type { StreamVector } from '../cipher.ts';

/** By key size in bits. */
export const vectors: Record<128 | 256, StreamVector[]> = {
  128: [
    {
      key: '00001111222233334444555566667777',
      iv: '00001111222233334444555566667777',
      stream: [
        {
          offset: 0,
          bytes:
            '99b3aa14b63bd02fe14358a454950425f4b0d3fd8ba69178e0392938a718c1652e3beb1e11613d589eabb9f543a1c51c73c1f2279d1caea85c55f539bafd3c59ecac88bd17eb1c9da28dd63e9093c9133032d9183a9b33bc2933a79d7566982720ef3004c53b02537a1be79629f8d9a38dc1fd31ed9d1100b07dffb1ac75eb31',
        },
      ],
      source:
        "Designers' vector 1 for 128 bits (as quoted in github.com/coderslagoon/estreamJ and RIOT-OS/RIOT, tests-crypto-dragon.h)",
    },
    {
      key: '00112233445566778899aabbccddeeff',
      iv: '00112233445566778899aabbccddeeff',
      stream: [
        {
          offset: 0,
          bytes:
            '988215060e87e695eb7aef36313ff910e6c7312f303574244922043d98146ee2202d4d496c602ecc937dd3f4e39be26c849db415f04c540e88588c7aa3c65a31e21562291e86028b3f5a21b94a94c135b3a01527747e6521ffee14f0fa1fcc7374c8b2044009f57d1d63007ef1d8d221e429eba860f5609845891d74716694b2',
        },
      ],
      source:
        "Designers' vector 2 for 128 bits (as quoted in github.com/RIOT-OS/RIOT, tests-crypto-dragon.h)",
    },
  ],
  256: [
    {
      key: '0000111122223333444455556666777788889999aaaabbbbccccddddeeeeffff',
      iv: '0000111122223333444455556666777788889999aaaabbbbccccddddeeeeffff',
      stream: [
        {
          offset: 0,
          bytes:
            'bc020767dc48dae314778d8c927e8b32e086c6cde593c008600c9d47a488f6223a2b94d6b853d64427e93362abb8ba21751caaf7bd3165952a37fc1ea3f12fe25c133ba74c15ce4b3542fdf893daa751f571025649795d5431914eba0de2c2a78013d29b56d4a0283eb6f3127644ecfe38b9ca111924fbc94a0a30f2afff5fe0',
        },
      ],
      source:
        "Designers' vector 1 for 256 bits (as quoted in github.com/coderslagoon/estreamJ and RIOT-OS/RIOT, tests-crypto-dragon.h)",
    },
    {
      key: '00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff',
      iv: '00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff',
      stream: [
        {
          offset: 0,
          bytes:
            '8d3ab9ba01daa3eb5cbd0f6de3ecfcab619af808cf9c4a42e28777666d2d7037ee6f94ac29d1eee5340db0478e91a679480d8d882367ce2a31c96ad449e70756815ebeb2290dba7a3ccb76a2257bd1222b0b7aed917fafff6b58b2b2b05f24f6e271a0169e897beff5c22451da6f9e4052b78be56c97c1a5c6f8e7910f7b9c98',
        },
      ],
      source:
        "Designers' vector 2 for 256 bits (as quoted in github.com/RIOT-OS/RIOT, tests-crypto-dragon.h)",
    },
    {
      key: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
      iv: '0000000000000000000000000000000000000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '22b8bb95775a77d46bd97f643b13c95ab27c606b754f471589c6bdc686b8e73989ec90975227504d8f98abb77b0c663f827e999e9036d703374d77c0645774b2a8868d42b10cdcbcf0392d2d4cf410e2e2f01e091c7647cbdee00e3965343ebcbe1d6eedb126b5d22b710679084fee3457cc563dfe00d1bece925acd953062d7',
        },
      ],
      source:
        'Third-party vector: keystream of the DarkCrypt plug-in, from the public documentation of darkcrypt-dragon.js, vector 3',
    },
  ],
};
