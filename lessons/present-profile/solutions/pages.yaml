kernel: present/plain.S
edits:
- - |-
    ; The two tables share one aligned run of 32 bytes, so an index never carries.
    .balign 32
  - .balign 256
- - |
    inverse_sbox:
  - |
    .balign 256
    inverse_sbox:
- - |2
        or   ZL, table
  - ''
- - ldi  table, lo8(inverse_sbox)
  - ldi  ZH, hi8(inverse_sbox)
- - |2
        ldi  table, lo8(sbox)
  - ''
- - |
    15, 16, 17
  - |
    15, 16
- - |
    15, 16, 17
  - |
    15, 16
- - |
    15, 16, 17
  - |
    15, 16
