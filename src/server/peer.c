#include "server/peer.h"

static const double PING_EVERY = 1;

static bool is_behind(const Peer *peer)
{
    return peer->channel.out.size > 0;
}

static void tell_next_track(Peer *peer, Vote track, Source text)
{
    Codec codec = channel_begin(&peer->channel, MESSAGE_NEXT_TRACK);
    vote_code_text(&codec, &text);
    channel_end(&peer->channel);
    peer->told.track = track;
}

static void tell_view(Peer *peer, int today)
{
    Source text;
    RoomView view = room_view(peer->room, peer->member, today, &text);
    if (view.next.track.kind == VOTE_FILE && !vote_same(view.next.track, peer->told.track))
        tell_next_track(peer, view.next.track, text);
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
    Source text = vote_text(&peer->room->heat.course->text);
    message_lineup(&codec, &lineup);
    vote_code_text(&codec, &text);
    snapshot_code(&codec, &peer->room->heat.now, true);
    channel_end(&peer->channel);
    peer->told.race = peer->room->races;
    peer->told.car = lineup.yours;
    peer->told.results = false;
    peer->told.in_step = true;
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
    message_cup_table(&codec, &peer->room->season.cup);
    snapshot_code(&codec, &peer->room->heat.now, true);
    channel_end(&peer->channel);
    peer->told.results = true;
}

static void tell_chat(Peer *peer)
{
    for (const ChatLine *next; (next = chat_next(&peer->room->chat, &peer->told.chat)) != NULL;) {
        ChatLine line = *next;
        Codec codec = channel_begin(&peer->channel, MESSAGE_CHAT);
        message_chat(&codec, &line);
        channel_end(&peer->channel);
    }
}

static void tell_lobby(Peer *peer, int today)
{
    SentTrack *const sent = &peer->member->sent;
    if (peer->told.revision != peer->room->revision)
        tell_view(peer, today);
    if (sent->state == SENT_REFUSED) {
        channel_send_text(&peer->channel, MESSAGE_TRACK_REFUSAL, sent->refusal);
        member_forget_track(sent);
    }
    tell_chat(peer);
}

void peer_tell_room(Peer *peer, const Buffer *state, int today)
{
    const Room *const room = peer->room;
    Told *const told = &peer->told;
    const bool behind = is_behind(peer);
    if (!behind)
        tell_lobby(peer, today);
    if (!room->racing) {
        if (told->race > 0 && told->race == room->races && !told->results)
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

void peer_tell_host_track(Peer *peer, const HostTracks *tracks)
{
    if (is_behind(peer) || peer->host_tracks_told > tracks->count)
        return;
    Codec codec = channel_begin(&peer->channel, MESSAGE_HOST_TRACK);
    host_tracks_write(tracks, peer->host_tracks_told++, &codec);
    channel_end(&peer->channel);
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
