#include "server/orders.h"

#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

enum { KNOWN_MAX = 16, BANS_LISTED = 200 };

/* The players whom a ban covers, among those who are connected or have a time. */
typedef struct {
    NamedPerson players[KNOWN_MAX];
    int count;
} Known;

static void list_player(const Peer *peer, Buffer *out)
{
    buffer_format(out, "  %s  ", person_id(peer->visitor.person).text);
    if (peer->visitor.guest)
        buffer_format(out, "%-10s", "guest");
    else
        buffer_format(out, "uid %-6lu", (unsigned long)peer->caller.account);
    buffer_format(out, "  %s\n", peer->visitor.name);
}

/* Lists the players in a room, or with NULL those who are in none. Returns how many there are. */
static int list_players(const OrderScope *scope, const Room *room, Buffer *out)
{
    int count = 0;
    for (int i = 0; i < scope->peer_count; i++) {
        const Peer *const peer = scope->peers[i];
        if (!peer->greeted || peer->room != room)
            continue;
        if (count++ == 0 && room == NULL)
            buffer_add_text(out, "\nIn no room\n");
        list_player(peer, out);
    }
    return count;
}

static void list_bans(const HostSettings *settings, Buffer *out)
{
    const int first = greater_int(0, settings->ban_count - BANS_LISTED);
    if (settings->ban_count > 0)
        buffer_add_text(out, "\nBanned\n");
    if (first > 0)
        buffer_format(out, "  %d earlier ones, and\n", first);
    for (int i = first; i < settings->ban_count; i++)
        buffer_format(out, "  %s\n", ban_text(&settings->bans[i].ban).text);
}

static void report_status(const OrderScope *scope, Buffer *out)
{
    Buffer lists = {0};
    int players = 0;
    for (int i = 0; i < scope->rooms->count; i++) {
        const Room *const room = scope->rooms->items[i];
        buffer_format(&lists, "\nRoom %s: %s\n", room->name.text,
                      room->racing ? "racing" : "waiting");
        players += list_players(scope, room, &lists);
    }
    players += list_players(scope, NULL, &lists);
    list_bans(scope->settings, &lists);
    buffer_format(out, "%d player%s, %d room%s; chat is %s\n", players, text_plural(players),
                  scope->rooms->count, text_plural(scope->rooms->count),
                  scope->settings->no_chat ? "off" : "on");
    if (scope->settings->greeting[0] != '\0')
        buffer_format(out, "Greeting: %s\n", scope->settings->greeting);
    buffer_add(out, lists.bytes, lists.size);
    buffer_free(&lists);
}

static void add_known(Known *known, uint64_t person, const char *name)
{
    for (int i = 0; i < known->count; i++)
        if (known->players[i].person == person)
            return;
    if (known->count == KNOWN_MAX)
        return;
    known->players[known->count].person = person;
    text_copy_printable(known->players[known->count++].name, RECORDING_NAME_SIZE, name);
}

static void find_named(BoardJob *job)
{
    BoardPerson people[KNOWN_MAX];
    job->present_count = board_store_named(job->boards, job->lap.name, people, KNOWN_MAX);
    job->present = NEW(NamedPerson, KNOWN_MAX);
    for (int i = 0; i < job->present_count; i++) {
        job->present[i].person = people[i].person;
        memcpy(job->present[i].name, people[i].name, sizeof people[i].name);
    }
}

BoardJob *orders_search(Leaderboards *leaderboards, const Order *order)
{
    Ban ban;
    Error told_later;
    if ((order->kind != ORDER_BAN && order->kind != ORDER_STRIKE) ||
        !ban_read(&ban, order->text, &told_later) || ban.kind != BAN_NAME)
        return NULL;
    BoardJob *const job = NEW(BoardJob, 1);
    memcpy(job->lap.name, ban.name, sizeof ban.name);
    job->awaited = true;
    leaderboards_start(leaderboards, LANE_SEARCHES, find_named, job);
    return job;
}

/* Whom a ban of a player or of a key is of. Guests come in by the server's own account. */
static uint64_t person_of(const Ban *ban)
{
    return ban->kind == BAN_KEY ? person_with_key(geteuid(), &ban->key) : ban->person;
}

static Known covered_by(const OrderScope *scope, const Ban *ban, const BoardJob *search)
{
    Known known = {0};
    for (int i = 0; i < scope->peer_count; i++) {
        const Identity who = orders_identity(scope->peers[i]);
        if (scope->peers[i]->greeted && ban_covers(ban, &who))
            add_known(&known, who.person, who.name);
    }
    if (ban->kind != BAN_NAME)
        add_known(&known, person_of(ban), "");
    for (int i = 0; search != NULL && i < search->present_count; i++)
        add_known(&known, search->present[i].person, search->present[i].name);
    return known;
}

static bool refuse_namesakes(const Known *known, const char *name, Error *error)
{
    error_set(error, "more than one player goes by the name %s; give one of their ids:", name);
    for (int i = 0; i < known->count; i++)
        error_append(error, " %s", person_id(known->players[i].person).text);
    return false;
}

static bool add_ban(const OrderScope *scope, const Ban *ban, Buffer *reply, Error *error)
{
    if (!host_settings_ban(scope->settings, scope->store, ban, error))
        return false;
    buffer_format(reply, "Banned %s\n", ban_text(ban).text);
    return true;
}

/* Anyone can take another name, so a ban of a name also bans the one player who is known by it. */
static bool take_ban(const OrderScope *scope, const Order *order, const BoardJob *search,
                     Buffer *reply, Error *error)
{
    Ban ban;
    if (!ban_read(&ban, order->text, error))
        return false;
    const Known known = covered_by(scope, &ban, search);
    if (ban.kind == BAN_NAME && known.count > 1)
        return refuse_namesakes(&known, ban.name, error);
    if (ban.name[0] == '\0')
        memcpy(ban.name, known.players[0].name, sizeof ban.name);
    if (!add_ban(scope, &ban, reply, error))
        return false;
    if (known.count == 0)
        buffer_add_text(reply, "Nobody who is connected or has a time goes by that name\n");
    if (ban.kind == BAN_NAME && known.count == 1) {
        ban.kind = BAN_PLAYER;
        ban.person = known.players[0].person;
        if (!add_ban(scope, &ban, reply, error))
            return false;
    }
    for (int i = 0; order->kind == ORDER_STRIKE && i < known.count; i++) {
        leaderboards_strike(scope->leaderboards, known.players[i].person);
        buffer_format(reply, "Striking any times of player %s\n",
                      person_id(known.players[i].person).text);
    }
    return true;
}

static bool is_lifted_by(const Ban *ban, const Ban *asked)
{
    if (asked->kind == BAN_NAME)
        return ban_same_name(ban->name, asked->name);
    return ban->kind != BAN_NAME && person_of(ban) == person_of(asked);
}

static bool take_unban(const OrderScope *scope, const Order *order, Buffer *reply, Error *error)
{
    Ban asked;
    if (!ban_read(&asked, order->text, error))
        return false;
    int lifted = 0;
    /* From the last, since lifting one moves those after it. */
    for (int i = scope->settings->ban_count - 1; i >= 0;
         i = lesser_int(i, scope->settings->ban_count) - 1) {
        const Ban ban = scope->settings->bans[i].ban;
        if (!is_lifted_by(&ban, &asked))
            continue;
        if (!host_settings_unban(scope->settings, scope->store, i, error))
            return false;
        buffer_format(reply, "Lifted the ban of %s\n", ban_text(&ban).text);
        lifted++;
    }
    return lifted > 0 || FAIL(error, "there is no ban of %s; 'hairpin host status' lists them",
                              ban_text(&asked).text);
}

bool orders_carry_out(const OrderScope *scope, const Order *order, const BoardJob *search,
                      Buffer *reply, Error *error)
{
    switch (order->kind) {
    case ORDER_STATUS:
        report_status(scope, reply);
        return true;
    case ORDER_BAN:
    case ORDER_STRIKE:
        return take_ban(scope, order, search, reply, error);
    case ORDER_UNBAN:
        return take_unban(scope, order, reply, error);
    case ORDER_GREETING:
        return host_settings_set(scope->settings, scope->store, "greeting", order->text, error);
    case ORDER_CHAT:
        return host_settings_set(scope->settings, scope->store, "chat", order->text, error);
    default:
        return FAIL(error, "the server is an older hairpin, which has no such order");
    }
}
