import type { StreamVector } from '../cipher.ts';

/** By key size in bits. */
export const vectors: Record<128 | 256, StreamVector[]> = {
  128: [
    {
      key: '80000000000000000000000000000000',
      iv: '0000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '4dfa5e481da23ea09a31022050859936da52fcee218005164f267cb65f5cfd7f2b4f97e0ff16924a52df269515110a07f9e460bc65ef95da58f740b7d1dbb0aa',
        },
        {
          offset: 192,
          bytes:
            'da9c1581f429e0a00f7d67e23b730676783b262e8eb43a25f55fb90b3e753aef8c6713ec66c51881111593ccb3e8cb8f8de124080501eeeb389c4bcb6977cf95',
        },
        {
          offset: 256,
          bytes:
            '7d5789631eb4554400e1e025935dfa7b3e9039d61bdc58a8697d36815bf1985cefdf7ae112e5bb81e37ecf0616ce7147fc08a93a367e08631f23c03b00a8da2f',
        },
        {
          offset: 448,
          bytes:
            'b375703739daced4dd4059fd71c3c47fc2f9939670fad4a46066adcc6a5645783308b90ffb72be04a6b147cbe38cc0c3b9267c296a92a7c69873f9f263be9703',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 128-bit key, set 1 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '000102030405060708090a0b0c0d0e0f',
      iv: '0000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '2dd5c3f7ba2b20f76802410c688688895ad8c1bd4ea6c9b140fb9b90e21049bf583f527970ebc1a4c4c5af117a5940d92b98895b1902f02bf6e9bef8d6b4ccbe',
        },
        {
          offset: 192,
          bytes:
            'ab56cc2c5bffef174bbe28c48a17039ecb795f4c2541e2f4ae5c69ca7fc2ded4d39b2c7b936acd5c2ecd4719fd6a3188323a14490281cbe8dac48e4664ff3d3b',
        },
        {
          offset: 256,
          bytes:
            '9a18e827c33633e932fc431d697f0775b4c5b0ad26d1acd5a643e3a01a06582142a43f48e5d3d9a91858887310d39969d65e7db788afe27d03cd985641967357',
        },
        {
          offset: 448,
          bytes:
            '752357191e8041abb8b5761faf9cb9d73072e10b4a3ed8c6ada2b05cbbac298f2ed6448360f63a51e073de02338dbaf2a8384157329bc31a1036bbb4cbfee660',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 128-bit key, set 3 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '00000000000000000000000000000000',
      iv: '8000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'b66c1e4446dd9557e578e223b0b768017b23b267bb0234ae4626bf443f219776436fb19fd0e8866fcd0de9a9538f4a09ca9ac0732e30bcf98e4f13e4b9e201d9',
        },
        {
          offset: 192,
          bytes:
            '462920041c5543954d6230c531042b999a289542feb3c129c5286e1a4b4cf1187447959785434bef0d05c6ec8950e469bba6647571ddd049c72d81ac8b75d027',
        },
        {
          offset: 256,
          bytes:
            'dd84e3f631addc4450b9813729bd8e7cc8909a1e023ee539f12646cfec03239a68f3008f171cdae514d20bcd584dfd44cbf25c05d028e51870729e4087aa025b',
        },
        {
          offset: 448,
          bytes:
            '5ac8474899b9e28211cc7137bd0df290d3e926eb32d8f9c92d0fb1de4dbe452de3800e554b348e8a3d1b9c59b9c77b090b8e3a0bdac520e97650195846198e9d',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 128-bit key, set 5 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add',
      iv: '0000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'be4ef3d2fac6c4c3d822ce67436a407cc237981d31a65190b51053d13a19c89fc90acb45c8684058733edd259869c58eef760862befbbca0f6e675fd1fa25c27',
        },
        {
          offset: 65472,
          bytes:
            'f5666b7bd1f4bc8134e0e45cdb69876d1d0adae6e3c17bfbfe4bce02461169c54b787c6ef602af92bebbd66321e0caf044e1ada8ccb9f9facfc4c1031948352e',
        },
        {
          offset: 65536,
          bytes:
            '292eeb202f1e3a353d9dc6188c5db43414c9ef3f479df988125ec39b30c014a809683084fbcdd5271165b1b1bf54dab440577d864cd186867876f7fda5c79653',
        },
        {
          offset: 131008,
          bytes:
            'c012e8e03878a6e7d236fec001a9f895b4f58b2af2f3d237a944d93273f5f3b545b1220a6a2c732fc85e7632921f2d366b3290c7b0a73fb61d49bc7616fc02b8',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 128-bit key, set 4 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add',
      iv: '0d74db42a91077de',
      stream: [
        {
          offset: 0,
          bytes:
            '05e1e7beb697d999656bf37c1b978806735d0b903a6007bd329927efbe1b0e2a8137c1ae291493aa83a821755bee0b06cd14855a67e46703ebf8f3114b584cba',
        },
        {
          offset: 65472,
          bytes:
            '1a70a37b1c9ca11cd3bf988d3ee4612d15f1a08d683fccc6558ecf2089388b8e555e7619bf82ee71348f4f8d0d2ae464339d66bfc3a003bf229c0fc0ab6ae1c6',
        },
        {
          offset: 65536,
          bytes:
            '4ed220425f7ddb0c843232fb03a7b1c7616a50076fb056d3580db13d2c295973d289cc335c8bc75dd87f121e85bb998166c2ef415f3f7a297e9e1bee767f84e2',
        },
        {
          offset: 131008,
          bytes:
            'e121f8377e5146bfae5aec9f422f474fd3e9c685d32744a76d8b307a682fca1b6bf790b5b51073e114732d3786b985fd4f45162488feeb04c8f26e27e0f6b5cd',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 128-bit key, set 6 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0558abfe51a4f74a9df04396e93c8fe2',
      iv: '167de44bb21980e7',
      stream: [
        {
          offset: 0,
          bytes:
            'ef5236c33eeec2e337296ab237f99f56a48639744788e128bc05275d4873b9f0fafda8faf24f0a61c2903373f3de3e459928cd6f2172ea6cdbe7b0fbf45d3dad',
        },
        {
          offset: 65472,
          bytes:
            '29412152f2750dc2f951ec969b4e9587dcd2a23daadcbc20677ddfe89096c883e65721fc8f7bfc2d0d1fd6143d8504cb7340e06fe324ce3445081d3b7b72f3b3',
        },
        {
          offset: 65536,
          bytes:
            '49bfe800381794d264028a2e32d318e7f6fd9b377ed3a12274ce21d40ccef04d55791af99849989c21d00e7d4e7b9ff4d46aabc44aed676b5c69cf32be386205',
        },
        {
          offset: 131008,
          bytes:
            'c3e16260dd666d8d8fbf1529d0e8151a931663d75fa0046132e4ad78d8be7f8d7f41aaefde58ba80b962b8b68762cdf3e4b06e05d73d22cc33f1e1592d5116f4',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 128-bit key, set 6 vector 1 (copy in github.com/lvella/libestream)',
    },
  ],
  256: [
    {
      key: '8000000000000000000000000000000000000000000000000000000000000000',
      iv: '0000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'e3be8fdd8beca2e3ea8ef9475b29a6e7003951e1097a5c38d23b7a5fad9f6844b22c97559e2723c7cbbd3fe4fc8d9a0744652a83e72a9c461876af4d7ef1a117',
        },
        {
          offset: 192,
          bytes:
            '57be81f47b17d9ae7c4ff15429a73e10acf250ed3a90a93c711308a74c6216a9ed84cd126da7f28e8abf8bb63517e1ca98e712f4fb2e1a6aed9fdc73291faa17',
        },
        {
          offset: 256,
          bytes:
            '958211c4ba2ebd5838c635edb81f513a91a294e194f1c039aeec657dce40aa7e7c0af57cacefa40c9f14b71a4b3456a63e162ec7d8d10b8ffb1810d71001b618',
        },
        {
          offset: 448,
          bytes:
            '696afcfd0cddcc83c7e77f11a649d79acdc3354e9635ff137e929933a0bd6f5377efa105a3a4266b7c0d089d08f1e855cc32b15b93784a36e56a76cc64bc8477',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 256-bit key, set 1 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
      iv: '0000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'b580f7671c76e5f7441af87c146d6b513910dc8b4146ef1b3211cf12af4a4b49e5c874b3ef4f85e7d7ed539ffeba73eb73e0cca74fbd306d8aa716c7783e89af',
        },
        {
          offset: 192,
          bytes:
            '9b5b5406977968e7f472de2924effd0e8ea74c954d23fcc21e4ed87bba9e0f79d1477d1810368f02259f7f53966f91ceb50ecd3da10363e7f08eeab83a0ef71a',
        },
        {
          offset: 256,
          bytes:
            '68e43aa40c5d5718e636d8e3b0ab3830d61698a12eb15bd9c923ff40a23e80be026b7e1349265ad9c20a6c8a60256f4acd1d7ad0dcbe1dff3058acd9e1b4c537',
        },
        {
          offset: 448,
          bytes:
            '343ed5d011373af376308d0b0dab7806a4b4d3bf9b898181d546efcf83d7464cfc56ae76f03f3711174dc67ac9363e6984f5a447bd25642a00754f1133bfd953',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 256-bit key, set 3 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0000000000000000000000000000000000000000000000000000000000000000',
      iv: '8000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '2aba3dc45b4947007b14c851cd694456b303ad59a465662803006705673d6c3e29f1d3510dfc0405463c03414e0e07e359f1f1816c68b2434a19d3eee0464873',
        },
        {
          offset: 192,
          bytes:
            'eff0c107dca563b5c0048eb488b40341ed34052790475cd204a947eb480f3d753ef5347cebb0a21f25b6cc8de6b48906e604f554a6b01b23791f95c4a93a4717',
        },
        {
          offset: 256,
          bytes:
            'e3393e1599863b52de8c52cf26c752fb473b74a34d6d9fe31e9ca8dd6292522f13eb456c5be9e5432c06e1ba3965d45448936bc98376bf903969f049347ea05d',
        },
        {
          offset: 448,
          bytes:
            'fc4b2ef3b6b3815c99a437f16bdb06c5b948692786081d91c48cc7b072abb901c0491cc6900f2fea217bffc70c43edd665e3e020b59aaa43868e9949fbb9ae22',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 256-bit key, set 5 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add3083d6297ccf2275c81b6ec11467ba0d',
      iv: '0000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'f9d2dc274bb55aefc2a0d9f8a982830f6916122bc0a6870f991c6ed8d00d2f8594e3151de4c5a19a9a06fbc191c87bf039adf971314baf6d02337080f2dae5ce',
        },
        {
          offset: 65472,
          bytes:
            '05bda8ee240ba6dc53a42c14c17f620f6fa799a6bc88775e04eef427b4b9de5a5349327fcada077f385ba321db4b3939c0f49ea99801790b0fd32986afc41b85',
        },
        {
          offset: 65536,
          bytes:
            'fed5279620fbcbdd3c3980b11fce4787e6f9f97772beaad0ef215fdcd0b3a16fbb56d72afd5fd52e6a584bf840914168d04a594ffdda959a63eb4cf42694f03f',
        },
        {
          offset: 131008,
          bytes:
            'f161dce8fa4cf80f8143ddb21fa1bfa31ca4dc0a412233ede80ef72daa1b80394bce3875ca1e1e195d58bc3197f803a89c433a59a0718c1a009bcb4da2ac1778',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 256-bit key, set 4 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add3083d6297ccf2275c81b6ec11467ba0d',
      iv: '0d74db42a91077de',
      stream: [
        {
          offset: 0,
          bytes:
            'f5fad53f79f9df58c4aea0d0ed9a9601f278112ca7180d565b420a48019670eaf24ce493a86263f677b46ace1924773d2bb25571e1aa8593758fc382b1280b71',
        },
        {
          offset: 65472,
          bytes:
            'b70c50139c63332ef6e77ac54338a4079b82bec9f9a403dfea821b83f7860791650ef1b2489d0590b1de772eeda4e3bcd60fa7ce9cd623d9d2fd5758b8653e70',
        },
        {
          offset: 65536,
          bytes:
            '81582c65d7562b80aec2f1a673a9d01c9f892a23d4919f6ab47b9154e08e699b4117d7c666477b60f8391481682f5d95d96623dbc489d88daa6956b9f0646b6e',
        },
        {
          offset: 131008,
          bytes:
            'a13ffa1208f8bf50900886faab40fd10e8caa306e63df39536a1564fb760b242a9d6a4628cdc878762834e27a541da2a5e3b3445989c76f611e0fec6d91acacc',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 256-bit key, set 6 vector 0 (copy in github.com/lvella/libestream)',
    },
    {
      key: '0558abfe51a4f74a9df04396e93c8fe23588db2e81d4277acd2073c6196cbf12',
      iv: '167de44bb21980e7',
      stream: [
        {
          offset: 0,
          bytes:
            '3944f6dc9f85b128083879fdf190f7dee4053a07bc09896d51d0690bd4da4ac1062f1e47d3d0716f80a9b4d85e6d6085ee06947601c85f1a27a2f76e45a6aa87',
        },
        {
          offset: 65472,
          bytes:
            '36e03b4b54b0b2e04d069e690082c8c592df56e633f5d8c7682a02a65ecd13718ca4352aaccb0da20ed6bbba62e177f210e3560e63bb822c4158caa806a88c82',
        },
        {
          offset: 65536,
          bytes:
            '1b779e7a917c8c26039ffb23cf0ef8e08a1a13b43acdd9402cf5df38501098dfc945a6cc69a6a17367bc03431a86b3ed04b0245b56379bf997e25800ad837d7d',
        },
        {
          offset: 131008,
          bytes:
            '7ec6dae81a105e67172a0b8c4bbe7d06a7a8759f914fbeb1af62c8a552ef4a4f56967ea29c7471f46f3b07f7a3746e953d315821b85b6e8cb40122b96635313c',
        },
      ],
      source:
        'eSTREAM test vectors, Salsa20, 256-bit key, set 6 vector 1 (copy in github.com/lvella/libestream)',
    },
  ],
};
