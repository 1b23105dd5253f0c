#include "replay/envelope.h"

#include <string.h>

#include "base/hash.h"

static const char MAGIC[] = "hairpin-replay\r\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, GAME_AT = MAGIC_SIZE + 2, HEAD_SIZE = GAME_AT + 1 + 2 + 8 };
enum { CHECKSUM_SIZE = 8 };
static const uint64_t DATE_MAX = UINT64_C(253402300799); /* the end of the year 9999 */

void envelope_begin(Buffer *out, Game game, int rules, int64_t date)
{
    buffer_add(out, MAGIC, MAGIC_SIZE);
    pack_fixed(out, ENVELOPE_VERSION, 2);
    pack_fixed(out, game, 1);
    pack_fixed(out, (uint64_t)rules, 2);
    pack_fixed(out, (uint64_t)date, 8);
}

void envelope_end(Buffer *out)
{
    pack_fixed(out, hash_bytes(HASH_START, out->bytes, out->size), CHECKSUM_SIZE);
}

static bool check_head(Source source, Error *error)
{
    if (source.size == 0)
        return FAIL(error, "the file is empty");
    if (memcmp(source.bytes, MAGIC, source.size < MAGIC_SIZE ? source.size : MAGIC_SIZE) != 0)
        return FAIL(error, "this is not a hairpin replay");
    const uint8_t *const bytes = (const uint8_t *)source.bytes;
    const int version = source.size >= GAME_AT ? bytes[MAGIC_SIZE] | bytes[MAGIC_SIZE + 1] << 8 : 0;
    if (version > ENVELOPE_VERSION)
        return FAIL_NEWER(error, "replay", version, ENVELOPE_VERSION);
    return source.size >= HEAD_SIZE + CHECKSUM_SIZE || FAIL(error, "the replay is cut short");
}

bool envelope_open(Envelope *envelope, Source source, Game game, Trust trust, Error *error)
{
    if (!check_head(source, error))
        return false;
    const uint8_t *const bytes = (const uint8_t *)source.bytes;
    const size_t size = source.size - CHECKSUM_SIZE;
    Unpacker tail = {bytes + size, bytes + source.size, false};
    if (trust == TRUST_CHECKSUM &&
        unpack_fixed(&tail, CHECKSUM_SIZE) != hash_bytes(HASH_START, bytes, size))
        return FAIL(error, "the replay is damaged or cut short: its checksum is wrong");
    if (bytes[GAME_AT] >= GAME_COUNT) {
        error_set(error, "the replay is of a game that this hairpin does not have");
        error->newer = true;
        return false;
    }
    if (bytes[GAME_AT] != game)
        return FAIL(error, "this is a replay of %s",
                    game == GAME_RACE ? "golf, not of a race" : "a race, not of golf");
    envelope->body = (Unpacker){bytes + GAME_AT + 1, bytes + size, false};
    envelope->rules = (int)unpack_fixed(&envelope->body, 2);
    const uint64_t date = unpack_fixed(&envelope->body, 8);
    envelope->date = date <= DATE_MAX ? (int64_t)date : 0;
    return true;
}

Game envelope_game(Source source)
{
    return source.size > GAME_AT && source.bytes[GAME_AT] == GAME_GOLF ? GAME_GOLF : GAME_RACE;
}
