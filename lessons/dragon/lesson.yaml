format: 1
id: dragon
title: 'Dragon: macro or subroutine'
track: Shift registers and words
order: 210
minutes: 15
after: [tables, callable]
exercises:
  size:
    title: A smaller Dragon
    start:
      kernel: dragon/plain.S
      edits:
      - - |
          ; @layer caller
          apply_f:
              function_f
              ret
        - ''
      - - '    rcall apply_f'
        - '    function_f'
      - - '    rcall apply_f'
        - '    function_f'
      - - ; It calls the subroutine `apply_f`, and leaves
        - ; It leaves
    count: flash
    limits:
      cycles: 105
      iv: 21232
    levels:
      done: 3800
      best: 3664
    hints:
    - 'At the end of the file: `apply_f:`, then `function_f`, then `ret`.'
    - Replace the two other uses of `function_f` with `rcall apply_f`. One is in mixing.inc, in `dragon_iv_entry`.
  lookups:
    title: Four lookups
    start: lookups.S
    fragment:
      in: [a0, a1, a2, a3, d0, d1, d2, d3]
      out: [d0, d1, d2, d3]
    levels:
      done: 84
      best: 82
    hints:
    - Move `mov ZL` out of the `.irp`.
    - 'Give the macro the order of the bytes as a parameter: 0, 1, 2, 3 and then 3, 2, 1, 0.'
