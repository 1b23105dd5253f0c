#include "base/digest.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/pack.h"

enum { BLOCK_SIZE = 64, LENGTH_SIZE = 8, ROUNDS = 64, STATE_WORDS = 8, WORD_DIGITS = 8 };

/* The fractions of the first primes' square roots, and of their cube roots. */
static const uint32_t START[STATE_WORDS] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                            0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
static const uint32_t ROUND_KEYS[ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

static uint32_t rotate(uint32_t word, int bits)
{
    return word >> bits | word << (32 - bits);
}

static void expand(const uint8_t *block, uint32_t words[ROUNDS])
{
    for (int i = 0; i < BLOCK_SIZE / 4; i++, block += 4)
        words[i] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 | (uint32_t)block[2] << 8 |
                   block[3];
    for (int i = BLOCK_SIZE / 4; i < ROUNDS; i++) {
        const uint32_t far = words[i - 15];
        const uint32_t near = words[i - 2];
        words[i] = words[i - 16] + (rotate(far, 7) ^ rotate(far, 18) ^ far >> 3) + words[i - 7] +
                   (rotate(near, 17) ^ rotate(near, 19) ^ near >> 10);
    }
}

static void absorb(uint32_t state[STATE_WORDS], const uint8_t *block)
{
    uint32_t words[ROUNDS];
    uint32_t v[STATE_WORDS];
    expand(block, words);
    memcpy(v, state, sizeof v);
    for (int i = 0; i < ROUNDS; i++) {
        const uint32_t choice = (v[4] & v[5]) ^ (~v[4] & v[6]);
        const uint32_t majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
        const uint32_t first = v[7] + (rotate(v[4], 6) ^ rotate(v[4], 11) ^ rotate(v[4], 25)) +
                               choice + ROUND_KEYS[i] + words[i];
        const uint32_t second = (rotate(v[0], 2) ^ rotate(v[0], 13) ^ rotate(v[0], 22)) + majority;
        memmove(v + 1, v, sizeof v - sizeof v[0]);
        v[4] += first;
        v[0] = first + second;
    }
    for (int i = 0; i < STATE_WORDS; i++)
        state[i] += v[i];
}

Digest digest_of(const char *bytes, size_t size)
{
    Buffer padded = {0};
    buffer_add(&padded, bytes, size);
    pack_fixed(&padded, 0x80, 1);
    while (padded.size % BLOCK_SIZE != BLOCK_SIZE - LENGTH_SIZE)
        pack_fixed(&padded, 0, 1);
    for (int i = LENGTH_SIZE - 1; i >= 0; i--)
        pack_fixed(&padded, (uint64_t)size * 8 >> 8 * i, 1);

    uint32_t state[STATE_WORDS];
    memcpy(state, START, sizeof state);
    for (size_t at = 0; at < padded.size; at += BLOCK_SIZE)
        absorb(state, (const uint8_t *)padded.bytes + at);
    buffer_free(&padded);

    Digest digest;
    for (size_t i = 0; i < STATE_WORDS; i++)
        (void)snprintf(digest.text + i * WORD_DIGITS, WORD_DIGITS + 1, "%08" PRIx32, state[i]);
    return digest;
}
