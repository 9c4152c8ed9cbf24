; Serpent's eight S-boxes, each in place on x0 to x3, with x4 and x5 to spare.

#include "../gates.inc"

.macro circuit0
    gate mov, x4, x0
    gate eor, x4, x3
    gate or,  x0, x4
    gate eor, x0, x1
    gate and, x1, x4
    gate eor, x1, x3
    gate eor, x1, x2
    gate eor, x2, x0
    gate mov, x3, x2
    gate or,  x2, x1
    gate eor, x4, x2
    gate eor, x0, x4
    gate mov, x2, x0
    gate com, x0
    gate eor, x1, x0
    gate and, x2, x1
    gate eor, x2, x4
.endm

.macro circuit1
    gate mov, x4, x1
    gate com, x4
    gate eor, x0, x4
    gate or,  x4, x0
    gate eor, x2, x4
    gate eor, x1, x2
    gate mov, x4, x2
    gate eor, x2, x3
    gate or,  x3, x0
    gate eor, x0, x2
    gate eor, x3, x1
    gate mov, x1, x4
    gate or,  x1, x3
    gate eor, x1, x0
    gate and, x0, x3
    gate eor, x3, x1
    gate eor, x0, x4
.endm

.macro circuit2
    gate mov, x4, x2
    gate and, x2, x0
    gate eor, x2, x3
    gate mov, x3, x1
    gate and, x3, x2
    gate eor, x1, x0
    gate eor, x4, x1
    gate or,  x1, x2
    gate eor, x2, x4
    gate eor, x0, x2
    gate or,  x2, x3
    gate eor, x3, x4
    gate and, x2, x1
    gate com, x3
    gate eor, x1, x2
    gate eor, x1, x4
.endm

.macro circuit3
    gate eor, x3, x1
    gate mov, x4, x0
    gate or,  x4, x3
    gate eor, x4, x1
    gate mov, x1, x0
    gate eor, x0, x2
    gate and, x0, x4
    gate eor, x0, x3
    gate eor, x2, x0
    gate eor, x0, x4
    gate mov, x3, x2
    gate or,  x2, x4
    gate eor, x1, x2
    gate or,  x2, x1
    gate eor, x2, x0
    gate and, x0, x1
    gate eor, x1, x2
    gate eor, x0, x4
.endm

.macro circuit4
    gate eor, x3, x0
    gate mov, x4, x1
    gate eor, x4, x0
    gate mov, x5, x4
    gate or,  x5, x3
    gate eor, x2, x5
    gate eor, x0, x2
    gate or,  x1, x0
    gate and, x4, x0
    gate com, x0
    gate eor, x4, x3
    gate and, x4, x1
    gate eor, x3, x1
    gate eor, x2, x4
    gate eor, x1, x2
    gate and, x1, x3
    gate eor, x1, x4
.endm

.macro circuit5
    gate eor, x0, x1
    gate com, x3
    gate mov, x4, x1
    gate and, x1, x0
    gate eor, x1, x2
    gate eor, x4, x1
    gate mov, x2, x0
    gate or,  x0, x3
    gate eor, x0, x1
    gate and, x1, x3
    gate eor, x3, x2
    gate eor, x1, x3
    gate eor, x2, x4
    gate and, x2, x0
    gate eor, x2, x3
    gate and, x3, x2
    gate eor, x3, x4
.endm

.macro circuit6
    gate mov, x4, x0
    gate and, x0, x3
    gate eor, x0, x2
    gate mov, x2, x4
    gate eor, x4, x3
    gate eor, x2, x1
    gate eor, x3, x2
    gate mov, x5, x0
    gate com, x0
    gate eor, x1, x0
    gate and, x4, x1
    gate eor, x2, x4
    gate or,  x0, x2
    gate eor, x0, x3
    gate and, x3, x2
    gate eor, x2, x0
    gate eor, x3, x5
.endm

.macro circuit7
    gate eor, x1, x2
    gate mov, x4, x2
    gate and, x2, x1
    gate eor, x2, x3
    gate mov, x3, x0
    gate eor, x0, x2
    gate eor, x4, x0
    gate and, x3, x0
    gate eor, x3, x1
    gate or,  x1, x3
    gate eor, x1, x4
    gate and, x4, x2
    gate eor, x0, x1
    gate eor, x4, x0
    gate mov, x0, x4
    gate and, x4, x3
    gate eor, x2, x4
    gate eor, x0, x2
    gate com, x0
.endm
