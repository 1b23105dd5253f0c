#include "server/room.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

typedef struct {
    int count;
    int members[ROOM_PLAYERS_MAX];
} Roll;

/* A sort key for members: lower comes first, and ties go by order of arrival. */
typedef int RollKey(const Member *member);

static int by_arrival(const Member *member)
{
    return member->arrival;
}

static int by_last_race(const Member *member)
{
    return member->last_race;
}

static int by_points(const Member *member)
{
    return member->points;
}

static void sort_roll(const Room *room, Roll *roll, RollKey *key)
{
    for (int i = 1; i < roll->count; i++) {
        const int moved = roll->members[i];
        int at = i;
        for (; at > 0 && key(&room->members[roll->members[at - 1]]) > key(&room->members[moved]);
             at--)
            roll->members[at] = roll->members[at - 1];
        roll->members[at] = moved;
    }
}

typedef bool RollFilter(const Room *room, const Member *member);

static bool is_ready(const Room *room, const Member *member)
{
    return member->ready && room->players >= member->visitor.wishes.players;
}

static bool is_practising(const Room *room, const Member *member)
{
    (void)room;
    return member->visitor.wishes.practising;
}

static bool takes_part(const Room *room, const Member *member)
{
    return is_ready(room, member) || is_practising(room, member);
}

/* A race waits for the check of a track, since that may decide the vote. */
static bool is_all_set(const Room *room, const Member *member)
{
    return takes_part(room, member) && member->sent.state != SENT_WAITING;
}

/* The members who are present and pass a filter, or all of them for NULL. */
static Roll call_roll(const Room *room, RollFilter *filter)
{
    Roll roll = {0};
    for (int i = 0; i < ROOM_MEMBERS_MAX; i++)
        if (room->members[i].present && (filter == NULL || filter(room, &room->members[i])))
            roll.members[roll.count++] = i;
    sort_roll(room, &roll, by_arrival);
    return roll;
}

void room_open(Room *room, RoomName name, const Venue *venue, uint64_t seed)
{
    *room = (Room){.name = name, .venue = venue, .season.latest.cup = NO_CHOICE, .rng = {seed}};
}

static bool has_car(const Room *room, const Member *member)
{
    return room->racing && member->arrival > 0 && member->car != NO_CAR;
}

HeatCar *room_car(Room *room, const Member *member)
{
    return has_car(room, member) ? &room->heat.cars[member->car] : NULL;
}

/* The absent member that a visitor has the strongest claim to be. A tie goes to a member with a
 * car, and then to the one heard from last. */
static Member *find_own_slot(Room *room, const Visitor *visitor)
{
    Member *own = NULL;
    int best = 0;
    for (Member *slot = room->members; slot < room->members + ROOM_MEMBERS_MAX; slot++) {
        const Claim claim =
            slot->present ? CLAIM_NONE : member_claim(slot, visitor, visitor->connected_at);
        const int rank = 2 * (int)claim + has_car(room, slot);
        if (claim != CLAIM_NONE &&
            (own == NULL || rank > best || (rank == best && slot->heard_at > own->heard_at))) {
            own = slot;
            best = rank;
        }
    }
    return own;
}

static bool holds_place(const Room *room, const Member *member)
{
    return member->present || has_car(room, member);
}

static bool is_full(const Room *room)
{
    int places = 0;
    for (int i = 0; i < ROOM_MEMBERS_MAX; i++)
        places += holds_place(room, &room->members[i]);
    return places >= ROOM_PLAYERS_MAX;
}

/* The visitor's own old slot, or else the longest unused. NULL if the room has no place. */
static Member *find_slot(Room *room, const Visitor *visitor)
{
    Member *const own = find_own_slot(room, visitor);
    if (is_full(room))
        return own != NULL && has_car(room, own) ? own : NULL;
    if (own != NULL)
        return own;
    Member *spare = NULL;
    for (Member *slot = room->members; slot < room->members + ROOM_MEMBERS_MAX; slot++)
        if (!holds_place(room, slot) && (spare == NULL || slot->arrival < spare->arrival))
            spare = slot;
    if (spare != NULL)
        *spare = (Member){.car = NO_CAR, .known_since = visitor->connected_at};
    return spare;
}

static bool is_name_taken(const Room *room, const Member *member)
{
    for (const Member *other = room->members; other < room->members + ROOM_MEMBERS_MAX; other++)
        if (other != member && holds_place(room, other) &&
            text_same(other->visitor.name, member->visitor.name))
            return true;
    return false;
}

static void make_name_unique(const Room *room, Member *member)
{
    char stem[RECORDING_NAME_SIZE - sizeof " 99" + 1];
    text_copy_printable(stem, sizeof stem, member->visitor.name);
    for (uint8_t copy = 2; copy <= ROOM_MEMBERS_MAX && is_name_taken(room, member); copy++)
        (void)snprintf(member->visitor.name, sizeof member->visitor.name, "%s %d", stem, copy);
}

static void inherit(Room *room, Member *heir, Member *old)
{
    const Member was = *old;
    memcpy(old->visitor.name, heir->visitor.name, sizeof old->visitor.name);
    memcpy(heir->visitor.name, was.visitor.name, sizeof heir->visitor.name);
    heir->points += was.points;
    heir->last_race = greater_int(heir->last_race, was.last_race);
    old->points = 0;
    if (has_car(room, old)) {
        old->car = NO_CAR;
        heir->car = was.car;
        heir->ready = false;
        heat_hand_back(&room->heat, heir->car, heir->visitor.autopilot);
    }
    old->superseded = true;
    room->revision++;
}

static bool can_inherit(const Room *room, const Member *heir, const Member *old)
{
    return heir != old && heir->present && !heir->out_of_touch &&
           !(has_car(room, heir) && has_car(room, old)) &&
           member_claim(old, &heir->visitor, heir->known_since) != CLAIM_NONE;
}

/* A person who reconnects can be in the room twice, until their frozen connection times out. Their
 * car and points move to the new connection once the old one is out of touch. If they have no car,
 * the points move only when the old connection has left. */
static void find_heirs(Room *room)
{
    Member *const end = room->members + ROOM_MEMBERS_MAX;
    for (Member *old = room->members; old < end; old++) {
        const bool vacant = has_car(room, old) ? !old->present || old->out_of_touch
                                               : !old->present && old->points > 0;
        for (Member *heir = room->members; vacant && heir < end; heir++) {
            if (can_inherit(room, heir, old)) {
                inherit(room, heir, old);
                break;
            }
        }
    }
}

Member *room_enter(Room *room, const Visitor *visitor)
{
    Member *const member = find_slot(room, visitor);
    if (member == NULL)
        return NULL;
    member->visitor = *visitor;
    member->arrival = ++room->arrivals;
    member->present = true;
    member->out_of_touch = false;
    member->ready = room->racing && !has_car(room, member);
    make_name_unique(room, member);
    if (has_car(room, member))
        heat_hand_back(&room->heat, member->car, visitor->autopilot);
    chat_add(&room->chat, CHAT_ARRIVED, member->visitor.name, "");
    room->players++;
    room->revision++;
    return member;
}

void room_leave(Room *room, Member *member)
{
    if (has_car(room, member))
        room_car(room, member)->unattended = true;
    member->present = member->ready = false;
    member_forget_track(&member->sent);
    chat_add(&room->chat, CHAT_LEFT, member->visitor.name, "");
    room->players--;
    room->revision++;
}

void room_wish(Room *room, Member *member, Wishes wishes)
{
    member->visitor.wishes = wishes;
    room->revision++;
}

void room_ready(Room *room, Member *member, bool ready)
{
    member->ready = ready && !has_car(room, member);
    room->revision++;
}

void room_take_track(Room *room, Member *member, Source text, double now)
{
    member_forget_track(&member->sent);
    member->sent = (SentTrack){.state = SENT_WAITING, .vote = vote_for_file(text), .at = now};
    buffer_add(&member->sent.text, text.bytes, text.size);
    room->revision++;
}

static Programme next_programme(const Room *room, Source *text)
{
    const Roll roll = call_roll(room, NULL);
    const Member *voters[ROOM_PLAYERS_MAX] = {NULL};
    for (int i = 0; i < roll.count; i++)
        voters[i] = &room->members[roll.members[i]];
    return ballot_count(&room->season, voters, roll.count, &room->venue->tracks, text);
}

/* Those who have waited longest get the cars. People start behind the bots, the leader last. */
static void start_race(Room *room, Course *course)
{
    Roll ready = call_roll(room, takes_part);
    sort_roll(room, &ready, by_last_race);
    ready.count = lesser_int(ready.count, RACE_RACERS_MAX);
    sort_roll(room, &ready, by_points);
    Lineup lineup = {0};
    ballot_begin_race(&room->season, course->programme, ++room->races);
    for (int i = 0; i < ROOM_MEMBERS_MAX; i++)
        room->members[i].car = NO_CAR;
    for (int i = 0; i < ready.count; i++) {
        Member *const member = &room->members[ready.members[i]];
        member->car = RACE_RACERS_MAX - ready.count + i;
        member->ready = member->superseded = false;
        member->last_race = room->races;
        lineup.people[member->car] = true;
        lineup.vehicles[member->car] = member->visitor.wishes.vehicle;
        memcpy(lineup.names[member->car], member->visitor.name, sizeof member->visitor.name);
    }
    heat_start(&room->heat, course, &lineup, room->venue->leaderboards, rng_next(&room->rng));
    for (int i = 0; i < ready.count; i++) {
        const Member *const member = &room->members[ready.members[i]];
        room->heat.cars[member->car].person = member->visitor.person;
        heat_hand_back(&room->heat, member->car, member->visitor.autopilot);
    }
    room->racing = true;
    room->start_at = room->all_in_since = room->starts_in = 0;
    room->revision++;
}

static void end_race(Room *room, double now)
{
    Heat *const heat = &room->heat;
    const bool more = ballot_cup_goes_on(&room->season);
    for (Member *member = room->members; member < room->members + ROOM_MEMBERS_MAX; member++) {
        if (!has_car(room, member))
            continue;
        Prize *const prize = &heat->prizes[member->car];
        member->points += prize->points;
        member->ready = more && member->present;
        prize->total = member->points;
    }
    if (room->season.latest.cup != NO_CHOICE)
        ballot_score_cup(&room->season, &heat->lineup, &heat->now.race, heat->prizes);
    heat_free(heat);
    room->racing = false;
    room->rest_until = now + (more ? ROOM_CUP_REST_SECONDS : ROOM_REST_SECONDS);
    room->revision++;
}

/* Call while somebody is ready. */
static double start_time(Room *room, double now)
{
    if (room->start_at == 0)
        room->start_at = clamp(room->rest_until, now, now + ROOM_REST_SECONDS) + ROOM_START_SECONDS;
    if (call_roll(room, is_all_set).count < room->players) {
        room->all_in_since = 0;
        return room->start_at;
    }
    if (room->all_in_since == 0)
        room->all_in_since = now;
    const int notice = call_roll(room, is_practising).count > 0 ? ROOM_WARNING_SECONDS : 0;
    return lesser(room->start_at, greater(room->rest_until, room->all_in_since + notice));
}

/* What is raced is settled when the start is due, and who races once the course is prepared. */
static void await_start(Room *room, double now)
{
    const bool wanted = !room->closing && call_roll(room, is_ready).count > 0;
    if (!wanted)
        room->start_at = room->all_in_since = 0;
    const int starts_in = wanted ? (int)ceil(greater(0, start_time(room, now) - now)) : 0;
    room->revision += starts_in != room->starts_in;
    room->starts_in = starts_in;
    Course *const course = loader_take_course(&room->loader);
    if (course != NULL && wanted) {
        start_race(room, course);
    } else if (course != NULL) {
        course_free(course);
    } else if (wanted && starts_in == 0 && loader_is_idle(&room->loader)) {
        Source text;
        const Programme programme = next_programme(room, &text);
        loader_prepare(&room->loader, course_new(programme, text));
    }
}

bool room_step(Room *room, double now, int64_t date, bool closing)
{
    room->revision += closing != room->closing;
    room->closing = closing;
    if (room->players > 0)
        room->occupied_at = now;
    if (room->racing && room->heat.steps_unmanned > ROOM_LINGER_SECONDS * SPORT_STEPS_PER_SECOND &&
        call_roll(room, is_ready).count > 0)
        heat_call_off(&room->heat);
    if (!room->racing)
        await_start(room, now);
    else if (!heat_step(&room->heat, date))
        end_race(room, now);
    room->revision += loader_check_tracks(&room->loader, room->members, ROOM_MEMBERS_MAX, now);
    find_heirs(room);
    return room->players > 0 || !loader_is_idle(&room->loader) ||
           (room->racing && now - room->occupied_at < ROOM_LINGER_SECONDS);
}

RoomView room_view(const Room *room, const Member *you, int today, Source *next_text)
{
    const Roll roll = call_roll(room, NULL);
    RoomView view = {.name = room->name,
                     .racing = room->racing,
                     .closing = room->closing,
                     .no_chat = room->venue->no_chat,
                     .starts_in = room->starts_in,
                     .next = next_programme(room, next_text),
                     .count = roll.count};
    for (int i = 0; i < roll.count; i++) {
        const Member *const member = &room->members[roll.members[i]];
        const Ballot ballot = ballot_of(member, &room->venue->tracks);
        view.players[i] = (RoomPlayer){
            .ready = member->ready,
            .racing = has_car(room, member),
            .practising = is_practising(room, member),
            .vote = ballot.vote.kind == VOTE_FILE ? ballot.name : vote_name(ballot.vote, today),
            .points = member->points};
        memcpy(view.players[i].name, member->visitor.name, sizeof member->visitor.name);
        view.you = member == you ? i : view.you;
    }
    return view;
}

void room_close(Room *room)
{
    loader_close(&room->loader);
    heat_free(&room->heat);
}
