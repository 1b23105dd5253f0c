#include "server/ballot.h"

#include <string.h>

#include "base/names.h"

Ballot ballot_of(const Member *member, const HostTracks *hosted)
{
    const Vote vote = member->visitor.wishes.vote;
    if (vote.kind != VOTE_FILE)
        return (Ballot){.vote = vote};
    const HostTrack *const track = host_tracks_find(hosted, vote);
    if (track != NULL)
        return (Ballot){vote, vote_text(&track->text), track->name};
    if (member->sent.state == SENT_ACCEPTED && vote_same(member->sent.vote, vote))
        return (Ballot){vote, vote_text(&member->sent.text), member->sent.name};
    return (Ballot){0};
}

/* A tie goes to the vote of whoever came first. */
static Ballot winner_of(const Member *const voters[], int count, const HostTracks *hosted)
{
    Ballot ballots[ROOM_PLAYERS_MAX];
    for (int i = 0; i < count; i++)
        ballots[i] = ballot_of(voters[i], hosted);
    Ballot winner = {0};
    for (int i = 0, most = 0; i < count; i++) {
        int votes = 0;
        for (int j = i; j < count && ballots[i].vote.kind != VOTE_ANY; j++)
            votes += vote_same(ballots[j].vote, ballots[i].vote);
        winner = votes > most ? ballots[i] : winner;
        most = greater_int(most, votes);
    }
    return winner;
}

static bool keeps_cup(const Season *season, const Member *const voters[], int count,
                      const HostTracks *hosted)
{
    const Member *entrants[ROOM_PLAYERS_MAX] = {NULL};
    int entrant_count = 0;
    for (int i = 0; i < count; i++)
        if (voters[i]->last_race >= season->cup_began)
            entrants[entrant_count++] = voters[i];
    const Vote vote = winner_of(entrants, entrant_count, hosted).vote;
    return entrant_count > 0 &&
           (vote.kind == VOTE_ANY || vote_same(vote, (Vote){VOTE_CUP, season->latest.cup}));
}

static Programme cup_race(int cup, int race, RoomRules rules)
{
    const int track = names_index(builtin_track_name, builtin_cup(cup)->tracks[race]);
    return (Programme){{VOTE_BUILTIN, track}, rules, cup, race};
}

Programme ballot_count(const Season *season, const Member *const voters[], int count,
                       const HostTracks *hosted, Source *text)
{
    const Programme *const latest = &season->latest;
    *text = (Source){0};
    if (ballot_cup_goes_on(season) && keeps_cup(season, voters, count, hosted))
        return cup_race(latest->cup, latest->cup_race + 1, latest->rules);
    const RoomRules rules = voters[0]->visitor.wishes.rules;
    const Ballot winner = winner_of(voters, count, hosted);
    if (winner.vote.kind == VOTE_CUP)
        return cup_race(winner.vote.number, 0, rules);
    *text = winner.text;
    return (Programme){winner.vote.kind != VOTE_ANY ? winner.vote
                                                    : (Vote){VOTE_BUILTIN, season->turn},
                       rules, NO_CHOICE, 0};
}

void ballot_begin_race(Season *season, Programme programme, int number)
{
    season->latest = programme;
    if (programme.track.kind == VOTE_BUILTIN)
        season->turn = (programme.track.number + 1) % names_count(builtin_track_name);
    if (programme.cup_race == 0) {
        season->cup.count = 0;
        season->cup_began = number;
    }
}

/* No two in a room have one name, and no bot has a name of anyone in its race. */
static CupEntrant *entrant_in(CupTable *table, const Lineup *lineup, int car)
{
    CupEntrant *entrant = table->entrants;
    for (; entrant < table->entrants + table->count; entrant++)
        if (entrant->person == lineup->people[car] &&
            strcmp(entrant->name, lineup->names[car]) == 0)
            return entrant;
    table->count++;
    *entrant = (CupEntrant){.person = lineup->people[car]};
    memcpy(entrant->name, lineup->names[car], sizeof entrant->name);
    return entrant;
}

/* A tie goes to the better place in the latest race. */
static bool leads(const CupEntrant *a, const CupEntrant *b)
{
    if (a->points != b->points)
        return a->points > b->points;
    return a->place > 0 && (b->place == 0 || a->place < b->place);
}

void ballot_score_cup(Season *season, const Lineup *lineup, const Race *race, Prize prizes[])
{
    CupTable *const table = &season->cup;
    for (int i = 0; i < table->count; i++)
        table->entrants[i].place = 0;
    for (int car = 0; car < RACE_RACERS_MAX; car++) {
        CupEntrant *const entrant = entrant_in(table, lineup, car);
        entrant->vehicle = lineup->vehicles[car];
        entrant->place = race->racers[car].place;
        entrant->points += prizes[car].points;
        prizes[car].total = entrant->points;
    }
    for (int i = 1; i < table->count; i++) {
        const CupEntrant moved = table->entrants[i];
        int at = i;
        for (; at > 0 && leads(&moved, &table->entrants[at - 1]); at--)
            table->entrants[at] = table->entrants[at - 1];
        table->entrants[at] = moved;
    }
}
