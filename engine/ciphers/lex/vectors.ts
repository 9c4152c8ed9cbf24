import type { StreamVector } from '../cipher.ts';

/** By version. */
export const vectors: Record<1 | 2, StreamVector[]> = {
  1: [
    {
      key: '00000000000000000000000000000000',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '2bb695d48d659ffe86e833ed324400a400258e630bf04b81c6af2578b9b707a658b4aadc45f1e51a1739161ec22b19aafd5ea20227606f057c473383934a7443dd9d0854433f7e22feed28348c6c34aee26072f4e379320728d50007f63996cf6988a32299dc1d5edd9cd9e1feddaceb66dd93babc8b460773cd18be9d8ef1f6fc78cce0241217f3234132750d76f2333d75d7c3cd739c1f8f9dd4216a6b99b6',
        },
      ],
      source:
        "estreamJ, LEXTest (github.com/coderslagoon/estreamJ); marked there as unofficial, made with a corrected copy of the designer's code",
    },
    {
      key: '000102030405060708090a0b0c0d0e0f',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes: '5fa9bd9450cf0c95aa3972c852c34c83a73fe9a241b5825ff80bbed0ffc3ae684f20c7233bc40907',
        },
      ],
      source:
        "estreamJ, LEXTest (github.com/coderslagoon/estreamJ); marked there as unofficial, made with a corrected copy of the designer's code",
    },
    {
      key: '000102030405060708090a0b0c0d0e0f',
      iv: '01000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes: 'a4a543954e1b11c5707e3f3e4b9a7bc083cd0f53d186430d39615c42b80de8253a884c3d2e453efe',
        },
      ],
      source:
        "estreamJ, LEXTest (github.com/coderslagoon/estreamJ); marked there as unofficial, made with a corrected copy of the designer's code",
    },
    {
      key: 'baadf00dcafebabeccccfea9000102ff',
      iv: 'fedcba98765432100001237899aabbff',
      stream: [
        {
          offset: 0,
          bytes: 'dee753c38aa5ae7167167b6e46e939aa8f259c5ebb5a059814c536f7530a575bd7c10cd0bf22b91e9d',
        },
      ],
      source:
        "estreamJ, LEXTest (github.com/coderslagoon/estreamJ); marked there as unofficial, made with a corrected copy of the designer's code",
    },
  ],
  2: [
    {
      key: '80000000000000000000000000000000',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'd3d44b3a0e5f5b3d5a169f20debb3401deefffc2b9bfc35047691311000dddf60587ca4291bb0a941956880aa53347f520f48350c0d9e2f6aa4ccd8235f83273',
        },
        {
          offset: 192,
          bytes:
            '5606f222571eea2ec479a5c2bf1d7f7b527639bd602ef755f78e8d2e3e44fc21481c262f739bcaee69507a566c8c892fac6ef4b42b8c2f3d2a1dfa2f762da5e4',
        },
        {
          offset: 256,
          bytes:
            '3ae8c92aca92313ebe96f50c0a3ddacc7f7140915885ed26069c48d5949b84b455c575448d6449c9d79ac9c92c3fa06b9da41726e7ff446f26e77d9e08397581',
        },
        {
          offset: 448,
          bytes:
            '627337552634e6d0ab7c708cdb92bd3073b2c256f106ae16612ee98d27995e58829100a30621dd3574c017fd87424c45003b482a8dd875849fc8ffe6cd6e9e27',
        },
      ],
      source:
        'LEX test vectors in github.com/crocs-muni/CryptoStreams (test_vectors_10.txt); the inputs are those of eSTREAM set 1 vector 0',
    },
    {
      key: '000102030405060708090a0b0c0d0e0f',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'd26a438ab2f4a578214c98cd71d1b69102228f79d01e689cd448b77b408a343ef3b095c51e2eba96efddd22162526a77f1736dfdbd7d1656e67902a734adf76c',
        },
        {
          offset: 192,
          bytes:
            '2058366a82b2769433c96d71bf0cca568f1ec054b5179f816397c81dba94738eaca5e5a428ec8cc6bbe378476afa4508caa2ed6cec16e8978408a511acc2dba3',
        },
        {
          offset: 256,
          bytes:
            'f7cdca844e14297be7166302362621c55a6e84743927047546312eafcba30f7ae4aadeadaa58778e72adc2e973f301216a49c2c72703e8c89f4ff1c1a734549c',
        },
        {
          offset: 448,
          bytes:
            '102e6e1b951a43e81fb21d558a35fce662ba493c54b847bd22500aaafabddbb51c4b990db2ba4dbbd54393ac408b54f8bdb08e247aa2458638a166a4e95002fc',
        },
      ],
      source:
        'LEX test vectors in github.com/crocs-muni/CryptoStreams (test_vectors_10.txt); the inputs are those of eSTREAM set 3 vector 0',
    },
    {
      key: '00000000000000000000000000000000',
      iv: '80000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            '7fc38999fc7dd078a09fc27205f7c3adf15c9d4892818dcb59ba0216ba705b5363f124128e33586f4795664f988641fdd51e555f8c0b7ad4d49a4436e018a303',
        },
        {
          offset: 192,
          bytes:
            'f931712afa71591671e20e521c2fb06b8fa329dc88d2a753d02643baeefc7db2a0f9498cf92282058a5574046e4df6856bb7c92bd131cc2158b61269fd867b32',
        },
        {
          offset: 256,
          bytes:
            '89e855f6c4eaaa0a91b71919c9653e9f9f1ac16a47c5adac47294c0a42b7a2adaf55e4ce75a889bbbcda87d09d66ea9798055bbffd5bd2eb33894ebfe2b00498',
        },
        {
          offset: 448,
          bytes:
            '2bbf34a143b3aef708ef6264c95614bc3895a224c7b121f8efffee6d05213aba14b45536c64c1a655cc5e61539a3805f6379d48d81c954ac0a3766cb26824d2c',
        },
      ],
      source:
        'LEX test vectors in github.com/crocs-muni/CryptoStreams (test_vectors_10.txt); the inputs are those of eSTREAM set 5 vector 0',
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add',
      iv: '00000000000000000000000000000000',
      stream: [
        {
          offset: 0,
          bytes:
            'bcd830e07d61f3724a4560ee20faf1a5e478917eaee758ab929aa8cb6fb6f1e40cd1d9a4894efeddaafdcf99e43284a15857d8e92775e9b1c72ea723a4c40d78',
        },
        {
          offset: 65472,
          bytes:
            'eb7e824ab684bfd06ee64fd4d823c04fd4c4283a88101c40dd68f2e252057d7f43c9d3f066512f25b3e43014faa64f68aeb805b9fc736306f227b2b24f8c2cb9',
        },
        {
          offset: 65536,
          bytes:
            '812e8a9ca2d6b40e7e5285ff149b3d5422984ebf22be6eb463259ecf145eeb882f15be4a3fb6d543d9a0fa9be3c79ab1a32c71b33015364b94d071796001cae5',
        },
        {
          offset: 131008,
          bytes:
            '25570cdcd978d267ccf3e330ec786d6cb5a39d2101998cb8e23e48f5a38b96934d344e8b7a53c5f13f1c8a8653f9dcc5751e2f8d37503abccddeecb42126f660',
        },
      ],
      source:
        'LEX test vectors in github.com/crocs-muni/CryptoStreams (test_vectors_10.txt); the inputs are those of eSTREAM set 4 vector 0',
    },
    {
      key: '0053a6f94c9ff24598eb3e91e4378add',
      iv: '0d74db42a91077de45ac137ae148af16',
      stream: [
        {
          offset: 0,
          bytes:
            '3a3bade3f59ef457821ea12233396417ab5ccb660b296323b624abe12119e30bfc5e597a44463b85bb27d1167251f6e5b14e8032a0f65203d5761ca9566c77f6',
        },
        {
          offset: 65472,
          bytes:
            'ef81e57f800491d4c935f7f6d3e7b30e4bd671da05ab4e4de1149a83978e22d5e8b5f81aaa097f1c51fd5545b2e48707e82183e8017c523ea41e9aa05826339d',
        },
        {
          offset: 65536,
          bytes:
            '1249e864c1d088d144f931a082f9ed98dfe3fb18f0e970ae122fa01f8c1c8315208dc06a14f7b94f351d48fd0be0f0948db664497f5089a86d85e621ca12b147',
        },
        {
          offset: 131008,
          bytes:
            'f897dcd367217cbfe0902d7ba0205db1f7731a74db0d86a3ccb07cdd8c8eef8f360df2c5f87a5c762f5bfd96576fbcf266164a229c3a2b573cd7b002b921b138',
        },
      ],
      source:
        'LEX test vectors in github.com/crocs-muni/CryptoStreams (test_vectors_10.txt); the inputs are those of eSTREAM set 6 vector 0',
    },
    {
      key: '0558abfe51a4f74a9df04396e93c8fe2',
      iv: '167de44bb21980e74eb51c83ea51b81f',
      stream: [
        {
          offset: 0,
          bytes:
            'c1ec4488f641544c94aa97f07b53572ccf834030b63e938939518863a9432ca54a998e2926d13ed0d658b1b94298bba998433a29836db802f3ab3994ee01fb6c',
        },
        {
          offset: 65472,
          bytes:
            '3f6a5063ac222ab305c73a2a4bad7096f18985ddb70b9b5e48d4db17a6403d9f1459b80b85e0662997f5a21910a6e0d73b744882412977f017aa86ece84d8d58',
        },
        {
          offset: 65536,
          bytes:
            '075e753cea3827d07d22cd9cf64ba88a3a4c8728e79f50875bb6d231d3a2d9bff94b17506a5149406cf9d1d12aaf81471538c1bfcc670895daa7800a4dfd271e',
        },
        {
          offset: 131008,
          bytes:
            'f988d5d16a0ebf35bbeadf87dbaef941918b786745fcaf655a1c735e05f9798af89cd45e9f1e67c6b0405126258454920c253696839f96db7ed5049788e3448b',
        },
      ],
      source:
        'LEX test vectors in github.com/crocs-muni/CryptoStreams (test_vectors_10.txt); the inputs are those of eSTREAM set 6 vector 1',
    },
  ],
};
