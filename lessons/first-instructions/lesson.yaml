format: 1
id: first-instructions
title: Registers, cycles and a profile
track: The machine
order: 10
minutes: 10
exercises:
  nibble:
    title: The high nibble
    start: nibble.S
    fragment:
      in: [a]
      out: [b]
    levels:
      done: 3
      best: 3
    hints:
    - After `swap b` the bits you want are in the right place. What else is there?
    - '`andi b, 0x0f` keeps only the low four bits.'
  unroll:
    title: Speck with no loop
    start:
      kernel: speck/plain.S
    levels:
      done: 1150
      best: 1125
    hints:
    - Put `.rept 27` in place of the first `1:` after `speck64_128_encrypt`.
    - Put `.endr` in place of `dec count` and `brne 1b`. Keep `rjmp store`.
