format: 1
id: tables
title: Tables in flash and in RAM
track: The machine
order: 30
minutes: 12
after: [first-instructions]
exercises:
  page:
    title: An aligned table
    start: page.S
    fragment:
      in: [b0, b1, b2, b3]
      out: [b0, b1, b2, b3]
    limits:
      ram: 0
    levels:
      done: 20
      best: 17
    hints:
    - Put `.balign 256` on the line before `table:`.
    - Set ZH once, before the `.irp`. Each lookup is then `mov ZL, \byte` and `lpm`.
  ram:
    title: The table in RAM
    start: ram.S
    fragment:
      in: [b0, b1, b2, b3]
      out: [b0, b1, b2, b3]
    levels:
      done: 13
      best: 13
    hints:
    - Replace the `.section` line with `.data`, and `lpm` with `ld`. Add `.global __do_copy_data`.
