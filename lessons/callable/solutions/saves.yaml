kernel: speck/plain.S
