kernel: dragon/plain.S
