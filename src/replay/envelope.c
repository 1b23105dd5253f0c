#include "replay/envelope.h"

#include <string.h>

#include "base/hash.h"
#include "base/version.h"

static const char MAGIC[] = "hairpin-replay\r\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, GAME_AT = MAGIC_SIZE + 2, HEAD_SIZE = GAME_AT + 1 + 2 + 8 };
enum { CHECKSUM_SIZE = 8, TAG_SIZE = 32 };
enum { VERSION_PLAIN = 1, VERSION_WITH_SECTIONS = 2 };
static const uint64_t DATE_MAX = UINT64_C(253402300799); /* the end of the year 9999 */

static const struct {
    const char *tag;
    Game game;
    bool required; /* a reader that skipped it would misread the replay */
} SECTIONS[SECTION_COUNT] = {
    [SECTION_VEHICLES] = {"vehicles", GAME_RACE, true},
    [SECTION_RACE_FORMAT] = {"race-format", GAME_RACE, true},
    [SECTION_STUNTS] = {"stunts", GAME_RACE, true},
    [SECTION_SCORES] = {"scores", GAME_RACE, true},
    [SECTION_REVERSED] = {"reversed", GAME_RACE, true},
    [SECTION_ITEMS] = {"items", GAME_RACE, true},
};

static void write_sections(Buffer *out, const EnvelopeDraft *draft)
{
    for (int i = 0; i < SECTION_COUNT; i++) {
        if (draft->sections[i].size == 0)
            continue;
        pack_text(out, SECTIONS[i].tag);
        pack_whole(out, SECTIONS[i].required);
        pack_bytes(out, draft->sections[i].bytes, draft->sections[i].size);
    }
}

void envelope_write(Buffer *out, EnvelopeDraft *draft)
{
    bool has_sections = false;
    for (int i = 0; i < SECTION_COUNT; i++)
        has_sections = has_sections || draft->sections[i].size > 0;
    buffer_add(out, MAGIC, MAGIC_SIZE);
    pack_fixed(out, has_sections ? VERSION_WITH_SECTIONS : VERSION_PLAIN, 2);
    pack_fixed(out, draft->game, 1);
    pack_fixed(out, (uint64_t)draft->rules, 2);
    pack_fixed(out, (uint64_t)draft->date, 8);
    if (has_sections)
        pack_whole(out, draft->body.size);
    buffer_add(out, draft->body.bytes, draft->body.size);
    write_sections(out, draft);
    pack_fixed(out, hash_bytes(HASH_START, out->bytes, out->size), CHECKSUM_SIZE);
    buffer_free(&draft->body);
    for (int i = 0; i < SECTION_COUNT; i++)
        buffer_free(&draft->sections[i]);
}

static bool read_version(Source source, int *version, Error *error)
{
    if (source.size == 0)
        return FAIL(error, "the file is empty");
    if (memcmp(source.bytes, MAGIC, source.size < MAGIC_SIZE ? source.size : MAGIC_SIZE) != 0)
        return FAIL(error, "this is not a hairpin replay");
    const uint8_t *const bytes = (const uint8_t *)source.bytes;
    *version = source.size >= GAME_AT ? bytes[MAGIC_SIZE] | bytes[MAGIC_SIZE + 1] << 8 : 0;
    if (!version_check("replay", *version, ENVELOPE_VERSION, error))
        return false;
    return source.size >= HEAD_SIZE + CHECKSUM_SIZE || FAIL(error, "the replay is cut short");
}

static Unpacker unpack_sized(Unpacker *in)
{
    size_t size = 0;
    const char *const bytes = unpack_bytes(in, &size);
    return unpack_start(bytes, size);
}

/* -1 if this build knows no such section for the game. */
static int find_section(const char *tag, Game game)
{
    for (int i = 0; i < SECTION_COUNT; i++)
        if (SECTIONS[i].game == game && strcmp(SECTIONS[i].tag, tag) == 0)
            return i;
    return -1;
}

/* This comes before the body is parsed, since a required section may change what the body means. */
static bool split_sections(Envelope *envelope, Game game, Error *error)
{
    Unpacker in = envelope->body;
    envelope->body = unpack_sized(&in);
    while (!in.failed && in.at < in.end) {
        char tag[TAG_SIZE];
        unpack_text(&in, tag, sizeof tag);
        const bool required = unpack_whole(&in, 0, 1) != 0;
        const Unpacker contents = unpack_sized(&in);
        const int section = find_section(tag, game);
        if (section >= 0) {
            in.failed = in.failed || envelope->has[section];
            envelope->has[section] = true;
            envelope->sections[section] = contents;
        } else if (required && !in.failed) {
            return FAIL_NEWER(
                error, "the replay needs a newer hairpin, which knows its section '%s'", tag);
        }
    }
    return !in.failed || FAIL(error, "the replay is damaged");
}

bool envelope_open(Envelope *envelope, Source source, Game game, Trust trust, Error *error)
{
    *envelope = (Envelope){0};
    if (!read_version(source, &envelope->version, error))
        return false;
    const uint8_t *const bytes = (const uint8_t *)source.bytes;
    const size_t size = source.size - CHECKSUM_SIZE;
    Unpacker tail = unpack_start(source.bytes + size, CHECKSUM_SIZE);
    if (trust == TRUST_CHECKSUM &&
        unpack_fixed(&tail, CHECKSUM_SIZE) != hash_bytes(HASH_START, bytes, size))
        return FAIL(error, "the replay is damaged or cut short: its checksum is wrong");
    if (bytes[GAME_AT] >= GAME_COUNT)
        return FAIL_NEWER(error, "the replay is of a game that this hairpin does not have");
    if (bytes[GAME_AT] != game)
        return FAIL(error, "this is a replay of %s",
                    game == GAME_RACE ? "golf, not of a race" : "a race, not of golf");
    envelope->body = unpack_start(source.bytes + GAME_AT + 1, size - GAME_AT - 1);
    envelope->rules = (int)unpack_fixed(&envelope->body, 2);
    const uint64_t date = unpack_fixed(&envelope->body, 8);
    envelope->date = date <= DATE_MAX ? (int64_t)date : 0;
    return envelope->version < VERSION_WITH_SECTIONS || split_sections(envelope, game, error);
}

bool envelope_check_read(const Envelope *envelope, Error *error)
{
    bool ok = unpack_done(&envelope->body);
    for (int i = 0; i < SECTION_COUNT; i++)
        ok = ok && unpack_done(&envelope->sections[i]);
    return ok || FAIL(error, "the replay is damaged");
}

Game envelope_game(Source source)
{
    return source.size > GAME_AT && source.bytes[GAME_AT] == GAME_GOLF ? GAME_GOLF : GAME_RACE;
}
