format: 1
id: beat-dragon
title: Beat our Dragon
track: Open challenges
order: 320
minutes: 120
after: [dragon]
exercises:
  record:
    title: A faster Dragon
    start:
      kernel: dragon/fast.S
    limits:
      constantTime: true
      ram: 560
      iv: 21232
    levels:
      done: 84.4
    hints:
    - Nearly three quarters of the time is lookups, at five cycles for each byte looked up. The rest is where to look, the counter above all.
