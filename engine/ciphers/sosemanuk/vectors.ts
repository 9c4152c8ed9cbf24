import type { StreamVector } from '../cipher.ts';

/** By key size in bits. */
export const vectors: Record<128 | 256, StreamVector[]> = {
  128: [
    {
      key: '80000000000000000000000000000000',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '53cafdd607eb210d76c83f898592a34e1d52afcd3e3709d14f8cc9d1566528c247b3d7253ff81b7b037b8d7aba761fd253a9f4fa7f10713e6903f66dad7cb109',
        },
        {
          offset: 192,
          bytes:
            'd6ffef1abfbb515724645304c967cdeb4358bb1372c519c17d7053e0bd06d3a67f170ee727f0171bea0dd2e59a8300087c1aef762534d2e884ebc3c2b6019cf1',
        },
        {
          offset: 256,
          bytes:
            '8e0092d091aa8c5899f5d98f7ef3c2d0d1f2ea1226ee12cb18731561ca0b881968005181df1d347475f637322d293237ab2186f2bd3ae0efcc52e0341e7ae5e3',
        },
        {
          offset: 448,
          bytes:
            '826025d5bff2f0201bdac88c099e0b208a6a41c832368c0a72373b289cab3cc4dc9a91aadb0c0489457bd86b508b9dd99ffe9af75f1c32b41cf14c177a6dd234',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 128-bit key and IV, set 1 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '000102030405060708090a0b0c0d0e0f',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '17275313a4446f265aa8859f84fa5a11a802c7d3a80b4d1f5cb5dedbd2d81237f9222374058eedfd519b772c04a62f11079e6d7e6ecb3afd22c9d80681075701',
        },
        {
          offset: 192,
          bytes:
            'eda3f5c113f6030a240a89ac94aedcd1a64fc5406535a1ad9cff7502e259e22af1b8d0b4d143bbf26b0fa4789bdbbe8ac07b392bcb4755167f1dc386aa1d1c30',
        },
        {
          offset: 256,
          bytes:
            '712375c8a17d558c0b3b08b31a0105fc2638789eea357cb23f8efc3d1eedde80ce53b25b3740a02890a3ed3f07cb0da403c7043de46354d5629530e73fa916bf',
        },
        {
          offset: 448,
          bytes:
            'ac9183b102b06ca9e9d981cdaca10f76c53bfc36d9a730273f49f16a7dbe4fd818a59bb42aa6945d28e95f063e90e0f51a4a43c233db9c33d100925042d3e6bf',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 128-bit key and IV, set 3 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '00000000000000000000000000000000',
      iv: '80000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '3ac80281686d1eb44f7cac582bbc9a9298e35d5d9da27a0ef88a5e68779a63ce1068903b13feeb134bf56598795a974c11eee5d59f8b2d0f8305cd7fe3827f1f',
        },
        {
          offset: 192,
          bytes:
            'd7a35e604a2a3f313db7274bce1cdd48c53fc0a73629256097d69c97752541ada8ab9b26956c88341c2409d7795a1cb98104cd97296d585cdd18e9aea72e48d3',
        },
        {
          offset: 256,
          bytes:
            '1bde92651cb067ab2acad544b9dc3e830a8575058610481a91f221f4bde641a8d8a982e6cda2aa3390833e92a43a9aa4bfea53962845d2e51d3bb1d98fb912a5',
        },
        {
          offset: 448,
          bytes:
            '332853ea2c076a6ba86d4f2e0c20215dc9ca965a62447e9ded4aa038eedd3b916589640396a0805f8116069b4d15b004ad4d64a72fbbd3e622b9d68335edf8fb',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 128-bit key and IV, set 5 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '00112233445566778899aabbccddeeff',
      iv: '8899aabbccddeeff0011223344556677',
      stream: [
        {
          offset: 0,
          bytes:
            'fa61dbeb71178131a77c714bd2eabf4e1394207a25698aa1308f2f063a0f760604cf67569ba59a3dfad7f00145c78d29c5ffe5f964950486424451952c84039d234d9c37eecbbca1ebfb0dd16ea1194a6afc1a460e33e33fe8d55c48977079c687810d74feddee1b3986218fb1e1c1765e4df64d7f6911c19a270c59c74b24461717f86ce3b11808facd4f2e714168da44cf6360d54dda2241bcb79401a4edcc',
        },
      ],
      source: "Designers' TEST_VECTOR_128.txt, second vector (as quoted in github.com/DaGenix/rust-crypto)",
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add',
      iv: '0d74db42a91077de45ac137ae148af16',
      stream: [
        {
          offset: 0,
          bytes:
            'f28d62e5fd4e3a33cd6bfcabbc96e8aff6d320c2569bde753c4a6cbc18504fc53db070d52ccc2bbac7977198657dbc7510f8425390852d51fab34dbe3db971bb',
        },
        {
          offset: 65472,
          bytes:
            '69d329f946289326fd8e14266f9ecd428e0335d39a619e7c93f653081bdb43651d6b30eaf9ca32734b52fffc4933a63800fecaf21d5d8758fbbe60532bf5ea49',
        },
        {
          offset: 65536,
          bytes:
            'ca00332e8782c7bee9fb236a62c5a91017575e9728e5986140263b584fc7a96b469c4cfbe7995bc9cce0aa55c99db14d33c6458f176c9b1f90d06682c99f07cc',
        },
        {
          offset: 131008,
          bytes:
            '4ccbfd19048565105797e0f54f2ac918eaf5bda846ece7c7616efae29e6c4ccd4f4e1a1cf55b94b405e5a01fc56fb43fa1819d4bc23e3347a58400611ecb2633',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 128-bit key and IV, set 6 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0558abfe51a4f74a9df04396e93c8fe2',
      iv: '167de44bb21980e74eb51c83ea51b81f',
      stream: [
        {
          offset: 0,
          bytes:
            '72bee9c2c8ce2d1a23cca5c78390651f706ad47a118e4630dc7e7396b2b53068a990d82b7dfa41928d6ea6339787a4a182637cf51deb8cdb988224254d244d3b',
        },
        {
          offset: 65472,
          bytes:
            'f983ae72a072bc5c92c8b8f6d809a9858475c86d52667edeed6433b76095bbfd763366993447bb4a959fde01811c6c15fdbd9d53715d8662a3c45e30a69e0011',
        },
        {
          offset: 65536,
          bytes:
            '6756cbb0a74cb3e459d723c220f5ac8d93d9158928b16072037f3813a4c6532e01e89127d072ccb1161407e890885bed1ad5bd6ae41046e677bcfb3d166151f2',
        },
        {
          offset: 131008,
          bytes:
            '4531e40bdc7382510fbf3c7d9617c667e1b478a6410b270d8436721522587beda576c0bc1fe1420bc627b53711ce1f657f4c03498431db50ffec0be8696463c6',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 128-bit key and IV, set 6 vector 1 (copy in github.com/lvella/libestream)',
    },
  ],
  256: [
    {
      key: '8000000000000000000000000000000000000000000000000000000000000000',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '1782fabff497a0e89e16e1bcf22f0fe8aa8c566d293aa35b2425e4f26e31c3e7701c08a0d614af3d3861a7dff7d6a38a0efe84a29fadf68d390a3d15b75c972d',
        },
        {
          offset: 192,
          bytes:
            '83f84f0976fd36ab31f0a85d6a2380ea817e364cf9cb3e742727c1cb26ef6189462a0c505fc389def70642532326e5522e1527a55d5b3c1135714e25e00165c0',
        },
        {
          offset: 256,
          bytes:
            'bbb5335b9a6eb7cc8c86b567843706ca4e90946d11cec1c402557b746ffe12341a89581b01dc525cd4fb6319c64da3382fa3093e808c96b04e6a91616e853909',
        },
        {
          offset: 448,
          bytes:
            'e82ec4ac1dfc779e3b3499327918f691b84cb8ab405182723d321580a2deab575216af476d32ed8cb55a1d739cf8e0a541fbb1a60a10ba261bb757a8bd99188c',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 256-bit key, 128-bit IV, set 1 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '2ad642926b0f1f68435ebfad013b04defc6d5708210edf21fe5382f04793c68cc604cb9acfd4e93d19820a9030cb024752ace97037d7b5553b8742b68e1f4c5b',
        },
        {
          offset: 192,
          bytes:
            '76d5ccccd998af0c394590ea136a80b90a6f69722a44cedc884498f8d194057bb6e4b07a0e42d5a3ad0138a698dd71604a65474f262fdf7fa273873b57b765c6',
        },
        {
          offset: 256,
          bytes:
            '0888099cfd56052835fd35906f3360c1e6640b68bc53bc05e4218c7efcdc507f7420c52ecb77c04a72a8cd245eee5b2bbcb968d320e84f12e0ca973cf3596f9b',
        },
        {
          offset: 448,
          bytes:
            'b321288edbfec91916b3a1bcbe100c4e5c9b700792b67847567a6bf66d3dbb8db29205f2f3cd91caaaaf61afc6ec656418a06cca0377b35b9d354301b32ac861',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 256-bit key, 128-bit IV, set 3 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0000000000000000000000000000000000000000000000000000000000000000',
      iv: '80000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'f847d7ff5426bef5882bd2d0717494afa9b7bc922915808057581ba9e35e3b7bdac3fc878d278fe5d145dbb71b6b16a6134475266239b99d04e512982b4113b8',
        },
        {
          offset: 192,
          bytes:
            '55325ff9cd42636f007f0ac8b024380c1480fa84d633fceb0569a42b754a74ce22b0d3d9d0b12c365f919884ce41a478d8af818d6c48e3a6f6d27bf16577f587',
        },
        {
          offset: 256,
          bytes:
            '614100aa1578e378424fca648612022a4a38d0a60a934f48328b8f09990615333d80c7bdb76a2c9f52ce46ae5d35ca69a7554632dd034c9184c158376c2612d3',
        },
        {
          offset: 448,
          bytes:
            '1ef32c44cd8d7abd0cf6cececcc2ebc5c3d26eaede130c00ec3044127922b39f375170d3f4835808f75188276eb3ae1f93690f92fa6290d1d01a72840727ca0b',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 256-bit key, 128-bit IV, set 5 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add3083d6297ccf2275c81b6ec11467ba0d',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '3f04e267f9dd139575480ff9e55b863139edbbd2e781a635b5b89f2aec704954bbeedebc9987e7e561a504ff1d083b48ec79c311d6edd7a8e4340e5bda5efd17',
        },
        {
          offset: 65472,
          bytes:
            '4ac0a15cde83f9c2e98a972df3d1ce836b3e9e23c336569dda915f799fa3e1dacd4df42d499a90df06f65ac7639c2f6a2918ae3f7cf3e2e849f3c3fb28fb0b51',
        },
        {
          offset: 65536,
          bytes:
            '80b4ce45d494f71d6a294e82e76940e8a908b28ecaf878e19452c4db1f69dbe5e2f1bdeebe7c5594b8874154f3226ea3086e1f151d42b1c583709380a064e270',
        },
        {
          offset: 131008,
          bytes:
            'aa60f06d35f20c42f10bd4e10e671775fbeddf99cd8539e0cf35237739e591c6b64567129040ed339d24ef3f34760d56d24388f3f60587a7195cb07f1687d961',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 256-bit key, 128-bit IV, set 4 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add3083d6297ccf2275c81b6ec11467ba0d',
      iv: '0d74db42a91077de45ac137ae148af16',
      stream: [
        {
          offset: 0,
          bytes:
            '55eb8d174c2e0351e5a53c90e84740eb0f5a24aafec8e0c9f9d2ce48b2adb0a34d2e8c4e016102607368ffa43a0f91550706e3548ad9e5ea15a53eb6f0ede9dc',
        },
        {
          offset: 65472,
          bytes:
            'f5875efe88d857a992044d0f50033905e005fb2e65a62fe95821703fcc80cc3c6e657e1e9ae4fa4b8c497be804d8586d92ccc16793221ada8e67f08bfeb88e0e',
        },
        {
          offset: 65536,
          bytes:
            'e10897b5f93e6bce5b242e50dbf8ba19cef94427b337b061a8284c7b4fe9f50f899d51ee98037e55654aabf7fed759eabffdecce55c0620dafeffaf00cbc6b1d',
        },
        {
          offset: 131008,
          bytes:
            '65ad0c512e63138d5b006f4a6e56c3d4c9454547ba1c53eed32e50742ac2d889087a6c31ba467e23c4cbd9ba5367f2e087f4a99a56cc6cdcdc4a5363db81e6fc',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 256-bit key, 128-bit IV, set 6 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0558abfe51a4f74a9df04396e93c8fe23588db2e81d4277acd2073c6196cbf12',
      iv: '167de44bb21980e74eb51c83ea51b81f',
      stream: [
        {
          offset: 0,
          bytes:
            'ad5cbbc643ed2ec7c9d6013313d6afa1a648889299429bfa893f397bd2444c8ac2742be74e7bfbd3dd032b2a3cafad45deaacb53df96e717886885103a72aa3b',
        },
        {
          offset: 65472,
          bytes:
            '3e645aea30fb9c29ea5261c6c6017ac2254bc1ff66801af7a65f0ff8c1f976c594fdd25ddd567990ad5fd6108cb98ed4c26afce0054d42e9b8e6fe61988c7f6b',
        },
        {
          offset: 65536,
          bytes:
            'ed54723c2aa5f470cff77f663a1f42a2ce4184dd393b48f6a4b56a2f89852d94de97d707d156bfbcbf441ebf3414dde9f2112eec917e62fcda7fe4b81bc08025',
        },
        {
          offset: 131008,
          bytes:
            'c0fde64d11dfc23a361abf9bee1696c3fd9d24025a81a9f5df1d3567cb2b49cc7ee32753abec92e235dcdcf07f67eab9cfc65d87a7650cb70fac0bcfcd5cc90e',
        },
      ],
      source:
        'eSTREAM test vectors, Sosemanuk, 256-bit key, 128-bit IV, set 6 vector 1 (copy in github.com/lvella/libestream)',
    },
  ],
};
