#include "boards/board_id.h"

#include <stdio.h>
#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "race/race_spec.h"
#include "track/builtin.h"
#include "track/reverse.h"
#include "workshop/generate/generate.h"

int board_id_track_count(void)
{
    return builtin_first(BUILTIN_GOLF);
}

static bool find_track(BoardId *id, const char *name)
{
    id->track = 0;
    if (daily_day(name, &id->day))
        return true;
    const int index = names_index(builtin_name, name);
    const bool found = index >= 0 && index < board_id_track_count();
    id->day = 0;
    id->track = found ? index : 0;
    return found;
}

bool board_id_of(BoardId *id, const Track *track, const Vehicle *vehicle)
{
    *id = (BoardId){.vehicle = vehicle_index(vehicle), .reversed = track->reversed};
    return find_track(id, track->builtin) && plan_allows(&track->info, vehicle);
}

BoardId board_id_daily(int64_t seconds)
{
    return (BoardId){.day = daily_day_at(seconds), .vehicle = vehicle_index(&car_vehicle)};
}

bool board_id_at(BoardId *id, int index, int64_t now)
{
    const int vehicles = names_count(vehicle_name);
    const int track = index / (2 * vehicles) - 1;
    *id = track < 0 ? board_id_daily(now) : (BoardId){.track = track};
    id->vehicle = index % vehicles;
    id->reversed = index / vehicles % 2 != 0;
    return track < board_id_track_count();
}

bool board_id_same(BoardId a, BoardId b)
{
    return a.track == b.track && a.day == b.day && a.vehicle == b.vehicle &&
           a.reversed == b.reversed;
}

int board_id_rules(BoardId id)
{
    return race_spec_rules(
        &(Track){.info.air = id.day == 0 && builtin_tracks[id.track].kind == BUILTIN_AIR});
}

bool board_id_is_open(BoardId id, int64_t now)
{
    return id.day == 0 || id.day == daily_day_at(now) ||
           id.day == daily_day_at(now - BOARD_GRACE_SECONDS);
}

static DailyName track_name(BoardId id)
{
    DailyName name = daily_name(id.day);
    if (id.day == 0)
        text_copy_printable(name.text, sizeof name.text, builtin_name(id.track));
    return name;
}

BoardName board_id_name(BoardId id)
{
    BoardName name;
    (void)snprintf(name.text, sizeof name.text, "%s%s-%.16s", track_name(id).text,
                   id.reversed ? "-reversed" : "", vehicle_name(id.vehicle));
    return name;
}

bool board_id_named_day(const char *text, int *day)
{
    DailyName name = daily_name(0);
    text_copy_printable(name.text, strlen(name.text) + 1, text);
    return daily_day(name.text, day);
}

bool board_id_track(BoardId id, Track *track, Error *error)
{
    if (id.day != 0)
        *track = generate_daily(id.day);
    else if (!builtin_read(track, id.track, error))
        return false;
    const bool ok =
        (plan_allows(&track->info, vehicle_at(id.vehicle)) ||
         FAIL(error, "%s is not for the %s", track->info.name, vehicle_name(id.vehicle))) &&
        (!id.reversed || reverse_track(track, error));
    if (!ok)
        track_free(track);
    return ok;
}

void board_id_code(Codec *codec, BoardId *id)
{
    DailyName track = track_name(*id);
    char vehicle[sizeof track.text];
    text_copy_printable(vehicle, sizeof vehicle, vehicle_name(id->vehicle));
    codec_text(codec, track.text, sizeof track.text);
    codec_flag(codec, &id->reversed);
    codec_text(codec, vehicle, sizeof vehicle);
    const int index = names_index(vehicle_name, vehicle);
    id->vehicle = greater_int(0, index);
    if (!find_track(id, track.text) || index < 0)
        codec->in.failed = true;
}
