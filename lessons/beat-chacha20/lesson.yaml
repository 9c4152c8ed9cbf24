format: 1
id: beat-chacha20
title: Beat our ChaCha20
track: Open challenges
order: 370
minutes: 120
after: [quarter-rounds]
exercises:
  record:
    title: A faster ChaCha20
    start:
      kernel: chacha20/fast.S
    limits:
      constantTime: true
      iv: 100
    levels:
      done: 140.43
    hints:
    - The input is copied before the first round, only to be loaded again. The last round stores words that the feed-forward loads at once.
