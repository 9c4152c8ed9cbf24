kernel: lex/fast.S
