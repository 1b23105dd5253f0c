#include "modes/online/player_list.h"

enum { WITH_VOTES_COLUMNS = 27, VOTE_COLUMNS = 10, POINTS_COLUMNS = 3 };

static const char *mark_of(const RoomPlayer *player, Look look)
{
    if (player->ready)
        return look.unicode ? "✓" : "+";
    if (player->racing || player->practising)
        return player->racing ? "*" : "~";
    return look.unicode ? "·" : ".";
}

/* Empty in a list that is too narrow for it. */
static Label vote_cell(Look look, const char *text, int columns)
{
    if (columns < WITH_VOTES_COLUMNS)
        return (Label){""};
    return label_format(
        " %s", label_fit(look, label_wrap(look, &text, VOTE_COLUMNS).text, VOTE_COLUMNS).text);
}

static Label row_of(Look look, const char *lead, const char *vote, const char *points, int columns)
{
    const Label cell = vote_cell(look, vote, columns);
    const int room = columns - canvas_text_width(look, cell.text) - 1 - POINTS_COLUMNS;
    return label_format("%s%s %*s", label_fit(look, lead, room).text, cell.text, POINTS_COLUMNS,
                        points);
}

static void add_player(Panel *panel, Look look, const RoomView *room, int index, int columns)
{
    const RoomPlayer *const player = &room->players[index];
    const Ink other = index == room->you ? INK_ACCENT : INK_TEXT;
    panel_add(panel, ROW_TEXT,
              row_of(look, label_format("%s %s", mark_of(player, look), player->name).text,
                     player->practising ? "practising" : player->vote.text,
                     label_format("%d", player->points).text, columns))
        ->ink = player->ready ? INK_GOOD : other;
}

void player_list_add(Panel *panel, Look look, const RoomView *room, int columns, int rows)
{
    int ready = 0;
    for (int i = 0; i < room->count; i++)
        ready += room->players[i].ready || room->players[i].practising;
    panel_add(
        panel, ROW_DIM,
        row_of(look, label_format("%d/%d ready", ready, room->count).text, "Vote", "Pts", columns));
    const int shown = lesser_int(room->count, rows - 1);
    for (int i = 0; i < shown; i++)
        add_player(panel, look, room, i == shown - 1 ? greater_int(i, room->you) : i, columns);
}
