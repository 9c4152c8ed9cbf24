// @title   Plain C, compiled
// @cipher  present-80
// @device  atmega328p
// @context 256

// PRESENT as a C programmer would write it for a small chip: bytes, a table in flash, and round keys made
// beforehand. It is here to show what assembly gains.

#include <avr/pgmspace.h>
#include <stdint.h>

// Leaves an annotation in the compiler's output.
#define MARK(text) __asm__("; @" text)

enum { ROUNDS = 31 };

static const uint8_t sbox[16] PROGMEM = {0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd,
                                         0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2};

static uint8_t substitute(uint8_t nibble) {
    return pgm_read_byte(&sbox[nibble]);
}

// @entry setup
void present80_setup(uint8_t *ctx, const uint8_t *key) {
    uint8_t now[10], next[10];
    MARK("layer key-update");
    for (uint8_t i = 0; i < 10; i++) now[i] = key[i];
    for (uint8_t round = 1; round <= ROUNDS + 1; round++) {
        for (uint8_t i = 0; i < 8; i++) *ctx++ = now[i];
        // Left by 61 bits: seven bytes and five bits.
        for (uint8_t i = 0, from = 7; i < 10; i++) {
            uint8_t high = now[from] << 5;
            if (++from == 10) from = 0;
            next[i] = high | now[from] >> 3;
        }
        next[0] = substitute(next[0] >> 4) << 4 | (next[0] & 0x0f);
        next[7] ^= round >> 1;
        next[8] ^= round << 7;
        for (uint8_t i = 0; i < 10; i++) now[i] = next[i];
    }
}

// @entry encrypt
void present80_encrypt(const uint8_t *ctx, uint8_t *data) {
    uint8_t state[8];
    for (uint8_t round = 0; round < ROUNDS; round++) {
        MARK("round");
        MARK("layer key-sbox");
        for (uint8_t i = 0; i < 8; i++) {
            uint8_t keyed = data[i] ^ *ctx++;
            state[i] = substitute(keyed >> 4) << 4 | substitute(keyed & 0x0f);
        }
        // Bit 3 of every nibble goes to the first two bytes, bit 2 to the next two, and so on.
        MARK("layer permute");
        for (uint8_t half = 0; half < 2; half++) {
            uint8_t bit3 = 0, bit2 = 0, bit1 = 0, bit0 = 0;
            for (uint8_t i = 0; i < 4; i++) {
                uint8_t byte = state[4 * half + i];
                bit3 = bit3 << 2 | (byte >> 6 & 2) | (byte >> 3 & 1);
                bit2 = bit2 << 2 | (byte >> 5 & 2) | (byte >> 2 & 1);
                bit1 = bit1 << 2 | (byte >> 4 & 2) | (byte >> 1 & 1);
                bit0 = bit0 << 2 | (byte >> 3 & 2) | (byte & 1);
            }
            data[half] = bit3;
            data[half + 2] = bit2;
            data[half + 4] = bit1;
            data[half + 6] = bit0;
        }
    }
    MARK("layer add-key");
    for (uint8_t i = 0; i < 8; i++) data[i] ^= *ctx++;
}
