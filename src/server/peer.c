#include "server/peer.h"

static const double PING_EVERY = 1;

static bool is_behind(const Peer *peer)
{
    return peer->channel.out.size > 0;
}

static void tell_view(Peer *peer)
{
    RoomView view = room_view(peer->room, peer->member);
    Codec codec = channel_begin(&peer->channel, MESSAGE_ROOM);
    message_room(&codec, &view);
    channel_end(&peer->channel);
    peer->told.revision = peer->room->revision;
}

static void tell_lineup(Peer *peer)
{
    Lineup lineup = peer->room->heat.lineup;
    lineup.yours = peer->member->car;
    Codec codec = channel_begin(&peer->channel, MESSAGE_GRID);
    message_lineup(&codec, &lineup);
    snapshot_code(&codec, &peer->room->heat.now, true);
    channel_end(&peer->channel);
    peer->told = (Told){.revision = peer->told.revision,
                        .race = peer->room->races,
                        .car = lineup.yours,
                        .in_step = true};
}

static void tell_state(Peer *peer, const Buffer *state)
{
    Codec codec = channel_begin(&peer->channel, MESSAGE_STATE);
    if (peer->told.in_step)
        buffer_add(codec.out, state->bytes, state->size);
    else
        snapshot_code(&codec, &peer->room->heat.now, true);
    channel_end(&peer->channel);
    peer->told.in_step = true;
}

static void tell_results(Peer *peer)
{
    Codec codec = channel_begin(&peer->channel, MESSAGE_RESULTS);
    message_prizes(&codec, peer->room->heat.prizes);
    snapshot_code(&codec, &peer->room->heat.now, true);
    channel_end(&peer->channel);
    peer->told.results = true;
}

void peer_tell_room(Peer *peer, const Buffer *state)
{
    const Room *const room = peer->room;
    Told *const told = &peer->told;
    const bool behind = is_behind(peer);
    if (!behind && told->revision != room->revision)
        tell_view(peer);
    if (!room->racing) {
        if (told->race > 0 && !told->results)
            tell_results(peer);
    } else if (behind || state->size == 0) {
        told->in_step = false;
    } else if (told->race != room->races || told->car != peer->member->car) {
        tell_lineup(peer);
    } else {
        tell_state(peer, state);
    }
}

void peer_tell_rooms(Peer *peer, RoomList *list, int revision)
{
    if (is_behind(peer) || peer->rooms_told == revision)
        return;
    Codec codec = channel_begin(&peer->channel, MESSAGE_ROOMS);
    message_rooms(&codec, list);
    channel_end(&peer->channel);
    peer->rooms_told = revision;
}

void peer_ping(Peer *peer, double now, Rng *rng)
{
    if (!peer->answered || now - peer->pinged_at < PING_EVERY)
        return;
    peer->ping = rng_next(rng);
    peer->pinged_at = now;
    peer->answered = false;
    Codec codec = channel_begin(&peer->channel, MESSAGE_PING);
    codec_fixed(&codec, &peer->ping, 8);
    channel_end(&peer->channel);
}

void peer_leave_room(Peer *peer)
{
    if (peer->room != NULL)
        room_leave(peer->room, peer->member);
    peer->room = NULL;
    peer->member = NULL;
    peer->told = (Told){0};
}
