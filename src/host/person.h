/* Who a player is to a server: a number made of their account, and their ssh key or else their
 * name. The account comes from the kernel, so a client can pass only for another of its account. */
#ifndef HAIRPIN_HOST_PERSON_H
#define HAIRPIN_HOST_PERSON_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/digest.h"

enum { PERSON_DIGITS = 16 };

/* A person's number as the host sees it and types it. */
typedef struct {
    char text[PERSON_DIGITS + 1];
} PersonId;

uint64_t person_with_key(uid_t account, const Digest *key);
uint64_t person_with_name(uid_t account, const char *name);

PersonId person_id(uint64_t person);

/* Each reads hexadecimal digits in either case. False unless the text is exactly enough of them. */
bool person_read_id(const char *text, uint64_t *person);
bool person_read_digest(const char *text, Digest *key);

#endif
