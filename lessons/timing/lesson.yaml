format: 1
id: timing
title: A timing leak in AES
track: The machine
order: 50
minutes: 12
after: [callable]
exercises:
  doubling:
    title: Doubling in constant time
    start:
      kernel: aes/plain.S
      edits:
      - - |
          ; t = 2t in GF(2^8). `sbc` turns the carry into a mask, so nothing branches.
          .macro double_t
              lsl  t
              sbc  mask, mask
              andi mask, 0x1b
              eor  t, mask
        - |
          ; t = 2t in GF(2^8)
          .macro double_t
              lsl  t
              brcc 9f
              ldi  mask, 0x1b
              eor  t, mask
          9:
    limits:
      constantTime: true
    levels:
      done: 6210
      best: 6072
    hints:
    - 'For the mask: `lsl t`, `sbc mask, mask`, `andi mask, 0x1b`, `eor t, mask`.'
    - 'For the branch: move `ldi mask, 0x1b` out of the macro, to the start of both `mix_columns` and `unmix_columns`.'
