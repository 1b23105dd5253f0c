/* The lobby's menu. Its second page has the rules. */
#ifndef HAIRPIN_MODES_ONLINE_LOBBY_ROWS_H
#define HAIRPIN_MODES_ONLINE_LOBBY_ROWS_H

#include "modes/online/online.h"
#include "ui/panel.h"

typedef enum {
    LOBBY_READY,
    LOBBY_VOTE,
    LOBBY_RULES,
    LOBBY_VEHICLE,
    LOBBY_PRACTISE,
    LOBBY_BOARD,
    LOBBY_ROOMS,
    /* The second page. */
    LOBBY_FORMAT,
    LOBBY_LAPS,
    LOBBY_ITEMS,
    LOBBY_DIRECTION,
    LOBBY_BOTS,
    LOBBY_DONE,
    LOBBY_ROW_COUNT
} LobbyRow;

typedef struct {
    Online *online;
    const Track *track; /* of the next race */
    LobbyRow chosen;
} LobbyForm;

static inline bool lobby_rows_on_rules(const LobbyForm *form)
{
    return form->chosen >= LOBBY_FORMAT;
}

/* The row at a place on the chosen one's page, which wraps round. */
LobbyRow lobby_rows_at(const LobbyForm *form, int place);
LobbyRow lobby_rows_move(const LobbyForm *form, MenuAction action);

/* Whether left and right change a row. */
bool lobby_rows_has_values(LobbyRow row);

/* Changes the chosen row for left or right, and tells the server; or else says why it cannot. */
void lobby_rows_turn(const LobbyForm *form, App *app, MenuAction action);

/* Adds the chosen row's page to an empty panel, in so many columns. */
void lobby_rows_add(const LobbyForm *form, Panel *panel, Look look, int columns);

/* What the chosen row means, or why it cannot be changed. Empty for a row that needs no words. */
Label lobby_rows_explain(const LobbyForm *form, Look look);

/* The next race's rules, with as much as fits in so many columns. */
Label lobby_rows_summary(const LobbyForm *form, int columns);

#endif
