/* A running 64-bit hash (FNV-1a) that is the same on every machine. Stored files hold its values,
 * so it can never change. */
#ifndef HAIRPIN_BASE_HASH_H
#define HAIRPIN_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_whole(uint64_t hash, uint64_t value);

/* Hashes every bit of a double, except that -0 hashes as +0. */
uint64_t hash_real(uint64_t hash, double value);

uint64_t hash_text(uint64_t hash, const char *text);

#endif
