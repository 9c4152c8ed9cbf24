kernel: speck/plain.S
edits:
- - |2-
        load
    1:
    ; @round
    ; x =
  - |2-
        load
    .rept 27
    ; @round
    ; x =
- - |-
    ; @layer loop
        dec  count
        brne 1b
        rjmp store
  - |-
    .endr
    ; @layer loop
        rjmp store
