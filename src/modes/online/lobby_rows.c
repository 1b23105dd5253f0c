#include "modes/online/lobby_rows.h"

#include "app/menu.h"
#include "base/names.h"
#include "base/text.h"
#include "modes/online/voting.h"
#include "track/reverse.h"

enum { LAPS_OFFERED = 10, ARROW_COLUMNS = 4, WIDE_COLUMNS = 26, NAME_COLUMNS = 12 };

static const char *const NAMES[LOBBY_ROW_COUNT] = {
    [LOBBY_READY] = "Ready",
    [LOBBY_VOTE] = "Vote",
    [LOBBY_RULES] = "Rules...",
    [LOBBY_VEHICLE] = "Vehicle",
    [LOBBY_PRACTISE] = "Practise",
    [LOBBY_BOARD] = "Best laps...",
    [LOBBY_ROOMS] = "Other rooms...",
    [LOBBY_FORMAT] = "Format",
    [LOBBY_LAPS] = "Laps",
    [LOBBY_ITEMS] = "Items",
    [LOBBY_DIRECTION] = "Direction",
    [LOBBY_BOTS] = "Bots",
    [LOBBY_DONE] = "Done",
};

static int first_row(const LobbyForm *form)
{
    return lobby_rows_on_rules(form) ? LOBBY_FORMAT : LOBBY_READY;
}

static int count_rows(const LobbyForm *form)
{
    return lobby_rows_on_rules(form) ? LOBBY_ROW_COUNT - LOBBY_FORMAT : LOBBY_FORMAT;
}

LobbyRow lobby_rows_at(const LobbyForm *form, int place)
{
    return (LobbyRow)(first_row(form) + modulo(place, count_rows(form)));
}

LobbyRow lobby_rows_move(const LobbyForm *form, MenuAction action)
{
    return lobby_rows_at(form,
                         menu_move((int)form->chosen - first_row(form), count_rows(form), action));
}

static bool is_rule(LobbyRow row)
{
    return row >= LOBBY_FORMAT && row != LOBBY_DONE;
}

bool lobby_rows_has_values(LobbyRow row)
{
    return is_rule(row) || row == LOBBY_VOTE || row == LOBBY_VEHICLE;
}

static bool sets_rules(const LobbyForm *form)
{
    const RoomView *const room = &form->online->client.room;
    return room->you == 0 && room->next.cup_race == 0;
}

static Label why_fixed(const LobbyForm *form, Look look)
{
    const RoomView *const room = &form->online->client.room;
    const char *name = room->players[0].name;
    return room->next.cup_race > 0 ? (Label){"A cup keeps the rules it began with"}
                                   : label_format("%s came first, and sets these",
                                                  label_wrap(look, &name, NAME_COLUMNS).text);
}

static void turn_rule(RoomRules *rules, const LobbyForm *form, MenuAction action)
{
    if (form->chosen == LOBBY_FORMAT)
        rules->format =
            (RaceFormat)menu_turn((int)rules->format, names_count(race_spec_contest_name), action);
    else if (form->chosen == LOBBY_LAPS)
        rules->laps = menu_turn(rules->laps, LAPS_OFFERED + 1, action);
    else if (form->chosen == LOBBY_ITEMS)
        rules->items = !rules->items;
    else if (form->chosen == LOBBY_DIRECTION)
        rules->reverse = !rules->reverse;
    else
        rules->difficulty = (Difficulty)menu_turn((int)rules->difficulty, DIFFICULTY_COUNT, action);
}

void lobby_rows_turn(const LobbyForm *form, App *app, MenuAction action)
{
    Wishes *const wishes = &form->online->wishes;
    if (is_rule(form->chosen) && !sets_rules(form))
        app_say(app, why_fixed(form, app->look).text);
    else if (is_rule(form->chosen))
        turn_rule(&wishes->rules, form, action);
    else if (form->chosen == LOBBY_VEHICLE)
        wishes->vehicle = vehicle_index(
            plan_next_vehicle(&form->track->info, message_vehicle_on(form->track, wishes->vehicle),
                              menu_way(action)));
    else if (form->chosen == LOBBY_READY || form->chosen == LOBBY_VOTE)
        voting_turn(form->online, menu_way(action));
    client_wish(&form->online->client, *wishes);
}

static Label vote_of(const Online *online)
{
    const char *const counted = online_me(online)->vote.text;
    if (counted[0] != '\0')
        return label_format("%s", counted);
    return online_votes_for_own(online) ? (Label){"checking"} : (Label){"any track"};
}

static Label laps_of(const LobbyForm *form)
{
    const Programme *const next = &form->online->client.room.next;
    if (next->rules.laps == 0 && next->cup != NO_CHOICE &&
        !race_spec_format(next->rules.format)->eliminates)
        return (Label){"by track"};
    return label_format("%d%s", message_laps_on(form->track, next->rules),
                        next->rules.laps > 0 ? "" : " (usual)");
}

static Label value_of(const LobbyForm *form, LobbyRow row)
{
    const Online *const online = form->online;
    const RoomRules rules = online->client.room.next.rules;
    switch (row) {
    case LOBBY_READY:
        return online_me(online)->ready ? (Label){"yes"} : (Label){"not yet"};
    case LOBBY_VOTE:
        return vote_of(online);
    case LOBBY_VEHICLE:
        return label_format("%s", message_vehicle_on(form->track, online->wishes.vehicle)->name);
    case LOBBY_FORMAT:
        return label_format("%s", race_spec_format(rules.format)->name);
    case LOBBY_LAPS:
        return laps_of(form);
    case LOBBY_ITEMS:
        return rules.items ? (Label){"on"} : (Label){"off"};
    case LOBBY_DIRECTION:
        return rules.reverse ? (Label){"reverse"} : (Label){"forward"};
    case LOBBY_BOTS:
        return label_format("%s", driver_difficulty_name((int)rules.difficulty));
    default:
        return (Label){""};
    }
}

void lobby_rows_add(const LobbyForm *form, Panel *panel, Look look, int columns)
{
    const bool wide = columns >= WIDE_COLUMNS;
    const int name_columns = wide ? 10 : 6;
    for (int i = 0; i < count_rows(form); i++) {
        const LobbyRow row = lobby_rows_at(form, i);
        const bool fixed = is_rule(row) && !sets_rules(form);
        const bool chosen = row == form->chosen;
        const bool arrows = row == LOBBY_VOTE || (lobby_rows_has_values(row) && chosen && !fixed);
        const Label value = label_choice(look, value_of(form, row).text,
                                         columns - name_columns - ARROW_COLUMNS, arrows);
        const RowKind resting = fixed ? ROW_DIM : ROW_TEXT;
        const char *const name = row == LOBBY_VEHICLE && !wide ? "Drive" : NAMES[row];
        panel_add(panel, chosen ? ROW_CHOSEN : resting,
                  row == LOBBY_PRACTISE
                      ? label_format("%s (%sas ready)", name, wide ? "counts " : "")
                      : label_format("%-*s%s", name_columns, name, value.text));
    }
}

Label lobby_rows_explain(const LobbyForm *form, Look look)
{
    const RoomRules rules = form->online->client.room.next.rules;
    if (form->chosen == LOBBY_VOTE && !form->online->client.room.racing)
        return (Label){"Open this for all tracks, yours too"};
    if (form->chosen == LOBBY_PRACTISE)
        return (Label){"Drive until someone starts a race"};
    if (!is_rule(form->chosen))
        return (Label){""};
    if (!sets_rules(form))
        return why_fixed(form, look);
    switch (form->chosen) {
    case LOBBY_FORMAT:
        return label_format("%s", race_spec_format(rules.format)->about);
    case LOBBY_ITEMS:
        return (Label){"With items, laps set no records"};
    case LOBBY_DIRECTION:
        return reverse_obstacle(form->track) != NULL ? (Label){"This track is raced forward only"}
                                                     : (Label){"Which way round the track"};
    case LOBBY_BOTS:
        return race_spec_format(rules.format)->has_clock
                   ? (Label){"Their skill, and the clock's tightness"}
                   : (Label){"How well they drive"};
    default:
        return (Label){"The length of the race"};
    }
}

static void add_if_fits(Label *summary, Label part, int columns)
{
    const Label longer =
        label_format("%s%s%s", summary->text, summary->text[0] != '\0' ? ", " : "", part.text);
    if (part.text[0] != '\0' && (int)strlen(longer.text) <= columns)
        *summary = longer;
}

Label lobby_rows_summary(const LobbyForm *form, int columns)
{
    const Programme *const next = &form->online->client.room.next;
    const int laps = message_laps_on(form->track, next->rules);
    const bool plain = next->cup != NO_CHOICE && next->rules.format == FORMAT_CIRCUIT;
    Label summary = {""};
    if (next->cup != NO_CHOICE)
        summary = label_format("%s %d/%d", builtin_cup(next->cup)->title, next->cup_race + 1,
                               BUILTIN_CUP_RACES);
    const Label parts[] = {
        label_format("%s", plain ? "" : race_spec_format(next->rules.format)->name),
        label_format("%s", next->rules.items ? "items" : ""),
        label_format("%d lap%s", laps, text_plural(laps)),
        label_format("%s bots", driver_difficulty_name((int)next->rules.difficulty))};
    for (int i = 0; i < COUNT_OF(parts); i++)
        add_if_fits(&summary, parts[i], columns);
    return label_capital(summary.text);
}
