import type { StreamVector } from '../cipher.ts';

export const vectors: StreamVector[] = [
  {
    key: '80000000000000000000000000000000',
    iv: '00000000000000000000000000000000',
    stream: [
      {
        offset: 0,
        bytes:
          '378602b98f32a74847515654ae0de7ed8f72bc34776a065103e51595521ffe47f9af0a4cb47999cfa26d33bf809545989d53debfe7a9efd8b9109ca6efaddf83',
      },
      {
        offset: 192,
        bytes:
          'e7f8dcc6a1d42ecf6a49651f7c610657b1df6e58fbef6a246d6d4caa8385883986325be2b4185b4d63d4bf766c5f4b730b89c3cd66018155dfe9d37b6f5c1251',
      },
      {
        offset: 256,
        bytes:
          '6d21763b2febadb212ac71388ff9358648aa1a0e874d3b6932d7f80a5657f88da44bdc16aa21e531e3e473cfe6fca9ee20739339ce4f2dac793210c8cc20897f',
      },
      {
        offset: 448,
        bytes:
          '5bb39df39c64bfa13f2aae924d3df4fa22899838adb609806c022c36180a3e46a547cff7f4de1151a81aed3646b2d86e1f0f3c22c92d3459593ed599d1a535df',
      },
    ],
    source: 'eSTREAM test vectors, HC-128, set 1 vector 0 (copy in github.com/lvella/libestream)',
  },
  {
    key: '000102030405060708090a0b0c0d0e0f',
    iv: '00000000000000000000000000000000',
    stream: [
      {
        offset: 0,
        bytes:
          'ccf2dfc47b94b1c67da07be50ecbebe59f470bfa68058e55529ec8041eaa2107a15dbcff20b1e54b36adedb49356fe2d4ba86fa2c6fe08dd1e260d7d20a3d93c',
      },
      {
        offset: 192,
        bytes:
          'e5ee7048e8ec8c7904138c6e355d39561d8a1b824d62dd5267918237e92254162a192bd543327b9d786f973479f88ddf152974b2fcd44df9b77e1e9d8595f29e',
      },
      {
        offset: 256,
        bytes:
          'abeddc8f46c83ef0b3d159b3a1bc6e1a4535744e20d82a2013a3013f864d4b4301c54f2bb0f03c775738875c1116642f4e6bc1d551145d40a8f978207f44bf89',
      },
      {
        offset: 448,
        bytes:
          '804c09f0973a24fad6b4e7398c57b11de670ab2aeaa63822d70c7109e2e1ca5842e2251424c23525980a7e7132ba889cc2604fcd9f443a1a194646730fe349e7',
      },
    ],
    source: 'eSTREAM test vectors, HC-128, set 3 vector 0 (copy in github.com/lvella/libestream)',
  },
  {
    key: '00000000000000000000000000000000',
    iv: '80000000000000000000000000000000',
    stream: [
      {
        offset: 0,
        bytes:
          '337f8611c6ed615fc2e7d28c6daaaf1b2382ae24592d1e61218220a3775f529a7f050b7d4262e3600940f167742fbe4cb0c147b3c0592523b890e76f59afa3a8',
      },
      {
        offset: 192,
        bytes:
          '47b4b94d6032e42e28ba280b068631340e65ef25aae97bcff5ca83096477b186352757faf40e7dc007faf51484b546512b089a7bd3359258f3e8c0e3de07c316',
      },
      {
        offset: 256,
        bytes:
          'cac4ed541686a3ba14a68cae81c0b1d0d973129f8fd712f1e344cc7815614b234412f351202d4fc7b622d905b8ac50d659613fd8799443f89a8e403eb46f7492',
      },
      {
        offset: 448,
        bytes:
          '5c4ed1241ab7210ef543dc2732594ad5cc5a18aa3ab2ccb9b2bf17cac28f61051152291eb8674493a12c0b3cc2c7ee09f1a258c5e078080f5ea70f3f587bec5a',
      },
    ],
    source: 'eSTREAM test vectors, HC-128, set 5 vector 0 (copy in github.com/lvella/libestream)',
  },
  {
    key: '0053a6f94c9ff24598eb3e91e4378add',
    iv: '00000000000000000000000000000000',
    stream: [
      {
        offset: 0,
        bytes:
          'b1b7cb35c1ffbe7a34e645b05c98501f2364c719bd94186dcd66351ededb5179169d2efd6bf03ae1b149da229be5c96137c10c3210f8ff34b51a366e437de0f3',
      },
      {
        offset: 65472,
        bytes:
          '5610ac7c3006abadd3e0ab13b3d7e945586a00964ad6df9939835fd46d8b232715e447aa5d5cc4bad03a495dc38bbf1a5c86a7d608d397694bcccb029acd1883',
      },
      {
        offset: 65536,
        bytes:
          '1d7469f8ec3d021c5fb418a0d46a19c4a632a7c1bf298b500acc2d5c39384f5e7837c964465fbf3990602be3381ff55638114e41dc091b0ac1bc51fc6e70f98e',
      },
      {
        offset: 131008,
        bytes:
          '5f1a8dd0d98d377c1378785f9ea7a3e4b17c9625efe2650d845a4bac7723b193a3aac199a1950d7cb1d66380a566a8bebbceb0dd7a700c5ed74e55e29933fc6f',
      },
    ],
    source: 'eSTREAM test vectors, HC-128, set 4 vector 0 (copy in github.com/lvella/libestream)',
  },
  {
    key: '0053a6f94c9ff24598eb3e91e4378add',
    iv: '0d74db42a91077de45ac137ae148af16',
    stream: [
      {
        offset: 0,
        bytes:
          '2e1ed12a8551c05af41ff39d8f9df933122b5235d48fc2a6f20037e69bdbbce805782efc16c455a4b3ff06142317535ef876104c32445138cb26ebc2f88a684c',
      },
      {
        offset: 65472,
        bytes:
          '1d92c4ebf6a256f0d0b0365160d72e90ca10d7086c58be13e9325a5088f447d1572466248cd275a736b83674739899ca3146963e00e170c6b9dc8b2be912a5c2',
      },
      {
        offset: 65536,
        bytes:
          '878a21ca440ba0d659f24a5c986d6cf03ea0dd962337935ba0932fad9599ef61d805800038afe4208394c73aa044262c18490f742a2b7424ed56ef3d1b0f53af',
      },
      {
        offset: 131008,
        bytes:
          '99387aff42ee8c9d4d8400808322114cf4df77cdaa363b0e4afd0d8ff17d3d2c3303984867021922368a76f7cbd202665a962140c8e6c1336cc4071b38abb957',
      },
    ],
    source: 'eSTREAM test vectors, HC-128, set 6 vector 0 (copy in github.com/lvella/libestream)',
  },
  {
    key: '0558abfe51a4f74a9df04396e93c8fe2',
    iv: '167de44bb21980e74eb51c83ea51b81f',
    stream: [
      {
        offset: 0,
        bytes:
          '4f864bf3c96d0363b1903f0739189138f6ed2bc0af583feea0cea66ba7e06e63fb28bf8b3ca0031d24abb511c57dd17bfc2861c32400072cb680df2e58a5cecc',
      },
      {
        offset: 65472,
        bytes:
          'a27d9cfeebb098c44e94f477a5aa9fb6286339533cf62e2781b574b9ccc53619ca27303e83ff9d986efdb5d0aecc93c2f249325a37779d894549c0408b6a47e1',
      },
      {
        offset: 65536,
        bytes:
          '36893ef2c9173cabea2b5bb027938ea60004121ddd27e79db469b6402b4c23abc08066b24ef0242234f9439019dadf4d000a8b68fd539f2b6c8087aaf89c76c6',
      },
      {
        offset: 131008,
        bytes:
          '8fd0eb93722fcd5093ad826167f0f158e2a7b86751e85d796d5269866fd317b9523032cbb52f6978dc7e0933a2312e4057e0c9b1366c98941867d2eb0cd8caf9',
      },
    ],
    source: 'eSTREAM test vectors, HC-128, set 6 vector 1 (copy in github.com/lvella/libestream)',
  },
];
