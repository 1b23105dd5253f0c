#include "net/vote.h"

#include "base/hash.h"
#include "base/names.h"
#include "base/text.h"
#include "track/builtin.h"
#include "track/daily.h"
#include "track/trackfile.h"
#include "workshop/generate/generate.h"
#include "workshop/inspect.h"

enum { NUMBER_MAX = 999999999 };

Vote vote_for_file(Source text)
{
    return (Vote){VOTE_FILE, (int)(hash_bytes(HASH_START, text.bytes, text.size) % NUMBER_MAX)};
}

static VoteName fit_name(const char *name)
{
    VoteName fitted;
    text_copy_printable(fitted.text, sizeof fitted.text, name);
    return fitted;
}

VoteName vote_name(Vote vote, int today)
{
    VoteName name = {""};
    if (vote.kind == VOTE_BUILTIN) {
        name = fit_name(builtin_track_name(vote.number));
        name.text[0] = text_upper(name.text[0]);
    } else if (vote.kind == VOTE_DAILY) {
        name = fit_name(vote.number == today ? "Today's"
                                             : daily_name(vote.number).text + sizeof DAILY_TODAY);
    } else if (vote.kind == VOTE_CUP) {
        name = fit_name(builtin_cup(vote.number)->title);
    }
    return name;
}

static int greatest_number(VoteKind kind)
{
    if (kind == VOTE_BUILTIN || kind == VOTE_CUP)
        return names_count(kind == VOTE_CUP ? builtin_cup_name : builtin_track_name) - 1;
    return kind == VOTE_ANY ? 0 : NUMBER_MAX;
}

static bool is_day(int number)
{
    int day = 0;
    return daily_day(daily_name(number).text, &day) && day == number;
}

void vote_code(Codec *codec, Vote *vote)
{
    int kind = (int)vote->kind;
    codec_int(codec, &kind, VOTE_ANY, VOTE_CUP);
    vote->kind = (VoteKind)kind;
    codec_int(codec, &vote->number, 0, greatest_number(vote->kind));
    if (codec->out == NULL && vote->kind == VOTE_DAILY && !is_day(vote->number)) {
        codec->in.failed = true;
        *vote = (Vote){0};
    }
}

void vote_code_text(Codec *codec, Source *text)
{
    if (codec->out != NULL) {
        pack_bytes(codec->out, text->size > 0 ? text->bytes : "", text->size);
        return;
    }
    *text = vote_text(&(Buffer){0});
    text->bytes = unpack_bytes(&codec->in, &text->size);
}

static bool check_road(const Track *track, Error *error)
{
    if (track->info.air)
        return FAIL(error, "%s is an air course, which rooms do not race", track->info.name);
    return track->length <= VOTE_LAP_MAX ||
           FAIL(error, "a lap of %s is %.0f m, and a room takes at most %d m", track->info.name,
                ceil(track->length), VOTE_LAP_MAX);
}

static bool read_file(Track *track, Source text, Error *error)
{
    if (text.size > VOTE_TEXT_MAX)
        return FAIL(error, "%s is %zu bytes, and a room takes at most %d", text.name, text.size,
                    VOTE_TEXT_MAX);
    if (!trackfile_read(track, text, error))
        return false;
    if (check_road(track, error))
        return true;
    track_free(track);
    return false;
}

bool vote_read_track(Track *track, Vote vote, Source text, Error *error)
{
    if (vote.kind == VOTE_DAILY) {
        *track = generate_daily(vote.number);
        return true;
    }
    const bool ok = vote.kind == VOTE_FILE ? read_file(track, text, error)
                                           : builtin_read(track, vote.number, error);
    if (!ok)
        *track = (Track){0};
    return ok;
}

bool vote_check_file(Source text, VoteName *name, Error *error)
{
    Track track;
    if (!read_file(&track, text, error))
        return false;
    *name = fit_name(track.info.name);
    const TestLap lap = inspect_lap(&track, track.info.vehicles[0]);
    const bool ok = lap.time > 0 ||
                    FAIL(error, "bots cannot race %s: the autopilot gets only %.0f m into the lap",
                         track.info.name, greater(lap.reached, 0));
    track_free(&track);
    return ok;
}
