format: 1
id: callable
title: Being callable from C
track: The machine
order: 40
minutes: 10
after: [first-instructions]
exercises:
  saves:
    title: A lean entry
    start:
      kernel: speck/plain.S
      edits:
      - - save 16
        - save ALL_SAVED
      - - save 16
        - save ALL_SAVED
      - - restore 16
        - restore ALL_SAVED
    levels:
      done: 1215
      best: 1205
    hints:
    - x and y lie in r18 to r25, and the pointers X and Z in r26, r27, r30 and r31. All of those are free.
    - '`count` is r16. Write `save 16` in both entries, and `restore 16`.'
