format: 1
id: present-circuit
title: The S-box as a circuit
track: PRESENT, plain to bitsliced
order: 100
minutes: 25
after: [present-slicing]
sources:
  Papagiannopoulos: Papagiannopoulos, "High-throughput implementations of lightweight ciphers in the AVR ATtiny architecture"
exercises:
  factor:
    title: Factor the normal form
    start: factor.S
    fragment:
      in: [x0, x1, x2, x3]
      out: [y0, y1, y2, y3]
    levels:
      done: 42
      best: 15
    hints:
    - Keep x1x2, x1x3 and x2x3 in three registers. Their sum, times x0, serves both y1 and y3.
    - With q = x1x3 + x2x3, y2 is 1 + x2 + x3 + x1x3 + x0 (x1 + x3 + q).
  schedule:
    title: Schedule the circuit
    start: schedule.S
    fragment:
      in: [x0, x1, x2, x3]
      out: [y0, y1, y2, y3]
    levels:
      done: 22
      paper: 19
      best: 15
    from: Papagiannopoulos
    hints:
    - x1 is used only by the first gate, so that gate can be `eor x1, x2`. From then on x1 is a. Go down the list in this way.
    - Only a is needed twice by gates that would both overwrite it. Copy it once, into y0.
