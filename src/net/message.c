#include "config.h"

#include "net/message.h"

#include <string.h>

#include "base/hash.h"
#include "base/names.h"
#include "base/text.h"

static const char MAGIC[] = "hairpin";
enum { POINTS_MAX = 1000000000, SECONDS_MAX = 3600, BOARD_PLACE_MAX = 1000000 };

bool message_hello(Codec *codec, Hello *hello)
{
    char magic[sizeof MAGIC];
    memcpy(magic, MAGIC, sizeof magic);
    uint64_t version = (uint64_t)hello->version;
    codec_text(codec, magic, sizeof magic);
    codec_fixed(codec, &version, 2);
    hello->version = (int)version;
    if (codec->in.failed || strcmp(magic, MAGIC) != 0)
        return false;
    if (hello->version != MESSAGE_VERSION)
        return true;
    codec_fixed(codec, &hello->edition, 8);
    codec_text(codec, hello->key.text, sizeof hello->key.text);
    codec_text(codec, hello->name, sizeof hello->name);
    codec_flag(codec, &hello->autopilot);
    return codec_done(codec);
}

static void code_vehicle(Codec *codec, int *vehicle, int low)
{
    codec_int(codec, vehicle, low, names_count(vehicle_name) - 1);
}

static void code_rules(Codec *codec, RoomRules *rules)
{
    int format = (int)rules->format;
    int difficulty = (int)rules->difficulty;
    codec_int(codec, &format, 0, names_count(race_spec_contest_name) - 1);
    codec_int(codec, &rules->laps, 0, PLAN_LAPS_MAX);
    codec_int(codec, &difficulty, 0, DIFFICULTY_COUNT - 1);
    codec_flag(codec, &rules->items);
    codec_flag(codec, &rules->reverse);
    rules->format = (RaceFormat)format;
    rules->difficulty = (Difficulty)difficulty;
}

Wishes message_usual_wishes(void)
{
    return (Wishes){.vehicle = NO_CHOICE, .rules.difficulty = DIFFICULTY_NORMAL, .players = 1};
}

void message_wishes(Codec *codec, Wishes *wishes)
{
    vote_code(codec, &wishes->vote);
    code_vehicle(codec, &wishes->vehicle, NO_CHOICE);
    code_rules(codec, &wishes->rules);
    codec_int(codec, &wishes->players, 1, RACE_RACERS_MAX);
    codec_flag(codec, &wishes->practising);
}

static void code_level(Codec *codec, int8_t *value, int low)
{
    int wide = (int)*value;
    codec_int(codec, &wide, low, CONTROLS_FULL);
    *value = (int8_t)wide;
}

void message_controls(Codec *codec, Controls *controls)
{
    code_level(codec, &controls->throttle, 0);
    code_level(codec, &controls->brake, 0);
    code_level(codec, &controls->steer, -CONTROLS_FULL);
    codec_flag(codec, &controls->rescue);
    codec_flag(codec, &controls->drift);
    codec_flag(codec, &controls->boost);
    codec_flag(codec, &controls->item);
}

void message_drive(Codec *codec, Drive *drive)
{
    codec_int(codec, &drive->serial, 0, MESSAGE_SERIALS - 1);
    message_controls(codec, &drive->controls);
    codec_flag(codec, &drive->away);
}

void message_rooms(Codec *codec, RoomList *list)
{
    codec_int(codec, &list->count, 0, ROOMS_MAX);
    for (int i = 0; i < list->count; i++) {
        RoomSummary *const room = &list->rooms[i];
        codec_text(codec, room->name.text, sizeof room->name.text);
        codec_int(codec, &room->players, 0, ROOM_PLAYERS_MAX);
        codec_flag(codec, &room->racing);
    }
}

static void code_programme(Codec *codec, Programme *programme)
{
    vote_code(codec, &programme->track);
    if (programme->track.kind == VOTE_ANY || programme->track.kind == VOTE_CUP)
        codec->in.failed = true;
    code_rules(codec, &programme->rules);
    codec_int(codec, &programme->cup, NO_CHOICE, names_count(builtin_cup_name) - 1);
    codec_int(codec, &programme->cup_race, 0, BUILTIN_CUP_RACES - 1);
}

void message_room(Codec *codec, RoomView *room)
{
    codec_text(codec, room->name.text, sizeof room->name.text);
    codec_flag(codec, &room->racing);
    codec_flag(codec, &room->closing);
    codec_flag(codec, &room->no_chat);
    codec_int(codec, &room->starts_in, 0, SECONDS_MAX);
    code_programme(codec, &room->next);
    codec_int(codec, &room->count, 1, ROOM_PLAYERS_MAX);
    codec_int(codec, &room->you, 0, room->count - 1);
    for (int i = 0; i < room->count; i++) {
        RoomPlayer *const player = &room->players[i];
        codec_text(codec, player->name, sizeof player->name);
        codec_flag(codec, &player->ready);
        codec_flag(codec, &player->racing);
        codec_flag(codec, &player->practising);
        codec_text(codec, player->vote.text, sizeof player->vote.text);
        codec_int(codec, &player->points, 0, POINTS_MAX);
    }
}

void message_lineup(Codec *codec, Lineup *lineup)
{
    code_programme(codec, &lineup->programme);
    codec_int(codec, &lineup->allowance, 0, RACE_ALLOWANCE_MAX);
    codec_int(codec, &lineup->yours, NO_CAR, RACE_RACERS_MAX - 1);
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        codec_text(codec, lineup->names[i], sizeof lineup->names[i]);
        codec_flag(codec, &lineup->people[i]);
        code_vehicle(codec, &lineup->vehicles[i], 0);
    }
}

void message_prizes(Codec *codec, Prize prizes[RACE_RACERS_MAX])
{
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        codec_int(codec, &prizes[i].points, 0, POINTS_MAX);
        codec_int(codec, &prizes[i].total, 0, POINTS_MAX);
        codec_int(codec, &prizes[i].board_place, 0, BOARD_PLACE_MAX);
    }
}

void message_cup_table(Codec *codec, CupTable *table)
{
    codec_int(codec, &table->count, 0, CUP_TABLE_MAX);
    for (CupEntrant *entrant = table->entrants; entrant < table->entrants + table->count;
         entrant++) {
        codec_text(codec, entrant->name, sizeof entrant->name);
        codec_flag(codec, &entrant->person);
        code_vehicle(codec, &entrant->vehicle, 0);
        codec_int(codec, &entrant->points, 0, POINTS_MAX);
        codec_int(codec, &entrant->place, 0, RACE_RACERS_MAX);
    }
}

void message_chat(Codec *codec, ChatLine *line)
{
    int kind = (int)line->kind;
    codec_int(codec, &kind, CHAT_SAID, CHAT_LEFT);
    line->kind = (ChatKind)kind;
    codec_text(codec, line->name, sizeof line->name);
    codec_text(codec, line->text, sizeof line->text);
}

const Vehicle *message_vehicle_on(const Track *track, int wish)
{
    return wish != NO_CHOICE && plan_allows(&track->info, vehicle_at(wish))
               ? vehicle_at(wish)
               : track->info.vehicles[0];
}

int message_laps_on(const Track *track, RoomRules rules)
{
    if (rules.laps > 0)
        return rules.laps;
    return race_spec_format(rules.format)->eliminates ? RACE_RACERS_MAX - 1 : track->info.laps;
}

RaceSpec message_spec(const Lineup *lineup, const Track *track)
{
    const RoomRules rules = lineup->programme.rules;
    RaceSpec spec = race_spec_circuit(track, NULL, RACE_RACERS_MAX, message_laps_on(track, rules));
    spec.format = rules.format;
    spec.items = rules.items;
    spec.allowance =
        race_spec_format(rules.format)->has_clock ? greater_int(1, lineup->allowance) : 0;
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        spec.vehicles[i] = message_vehicle_on(track, lineup->vehicles[i]);
    return spec;
}

uint64_t message_edition(void)
{
    uint64_t hash = hash_whole(hash_text(HASH_START, PACKAGE_VERSION), RACE_RULES);
    for (int i = 0; builtin_track_name(i) != NULL; i++) {
        const Source source = builtin_source(i);
        hash = hash_bytes(hash, source.bytes, source.size);
    }
    for (int i = 0; vehicle_name(i) != NULL; i++)
        hash = hash_text(hash, vehicle_name(i));
    return hash;
}

bool message_room_name(RoomName *name, const char *text, Error *error)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    const size_t length = strspn(text, allowed);
    if (length == 0 || length >= sizeof name->text || text[length] != '\0' || text[0] == '-')
        return FAIL(error,
                    "a room's name is 1 to %d letters, digits, hyphens or underscores, and does "
                    "not start with a hyphen",
                    ROOM_NAME_SIZE - 1);
    *name = (RoomName){""};
    for (size_t i = 0; i < length; i++)
        name->text[i] = text_lower(text[i]);
    return true;
}
