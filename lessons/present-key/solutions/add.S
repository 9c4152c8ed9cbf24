; Inverts slice s(i) if bit i of k is set.

.irp i, 0, 1, 2, 3, 4, 5, 6, 7
    sbrc k, \i
    com  s\i
.endr
