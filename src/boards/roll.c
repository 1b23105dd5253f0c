#include "boards/roll.h"

#include <stdlib.h>

#include "base/memory.h"

static const Seal SEAL = {"hairpin-roll\r\n", "list of people", 1};

uint64_t roll_date(const Roll *roll, uint64_t person)
{
    for (int i = 0; i < roll->count; i++)
        if (roll->entries[i].person == person)
            return roll->entries[i].date;
    return 0;
}

void roll_set(Roll *roll, uint64_t person, uint64_t date)
{
    Roll next = {NEW(RollEntry, roll->count + 1), 0};
    const bool overflows = roll->count == ROLL_PEOPLE_MAX && roll_date(roll, person) == 0;
    for (int i = overflows; i < roll->count; i++)
        if (roll->entries[i].person != person)
            next.entries[next.count++] = roll->entries[i];
    next.entries[next.count++] = (RollEntry){person, date};
    roll_free(roll);
    *roll = next;
}

static void code_roll(Codec *codec, Roll *roll)
{
    codec_int(codec, &roll->count, 0, ROLL_PEOPLE_MAX);
    if (codec->out == NULL)
        roll->entries = NEW(RollEntry, roll->count);
    for (int i = 0; i < roll->count && !codec->in.failed; i++) {
        codec_fixed(codec, &roll->entries[i].person, 8);
        codec_fixed(codec, &roll->entries[i].date, SEAL_DATE_SIZE);
    }
}

void roll_write(Buffer *out, const Roll *roll)
{
    Roll same = *roll;
    Codec codec = seal_begin(&SEAL, out);
    code_roll(&codec, &same);
    seal_end(out);
}

bool roll_read(Roll *roll, Source source, Error *error)
{
    Codec codec;
    int version = 0;
    *roll = (Roll){0};
    if (!seal_open(&SEAL, source, &codec, &version, error))
        return false;
    code_roll(&codec, roll);
    const bool ok = seal_check_read(&SEAL, source, &codec, error);
    if (!ok)
        roll_free(roll);
    return ok;
}

void roll_free(Roll *roll)
{
    free(roll->entries);
    *roll = (Roll){0};
}
