#include "modes/race/setup_rows.h"

#include "app/menu.h"
#include "base/names.h"

enum { LAPS_OFFERED = 10, NAME_COLUMNS = 11, ARROW_COLUMNS = 4 };

static const struct {
    const char *name;
    bool in_trial;
    bool lesser;
} ROWS[SETUP_ROW_COUNT] = {
    [SETUP_EVENT] = {"Track", .in_trial = true},
    [SETUP_VEHICLE] = {"Vehicle", .in_trial = true},
    [SETUP_FORMAT] = {.name = "Format"},
    [SETUP_LAPS] = {"Laps", .in_trial = true},
    [SETUP_DIFFICULTY] = {.name = "Difficulty"},
    [SETUP_PLAYERS] = {.name = "Players"},
    [SETUP_ITEMS] = {"Items", .lesser = true},
    [SETUP_DIRECTION] = {"Direction", .in_trial = true, .lesser = true},
    [SETUP_RIVALS] = {"Rivals", .lesser = true},
    [SETUP_FIELD] = {"Field", .lesser = true},
};

static bool is_trial(const SetupForm *form)
{
    return form->spec.format == FORMAT_TRIAL;
}

static bool applies(const SetupForm *form, SetupRow row)
{
    if (row == SETUP_DIRECTION && form->spec.track->info.air)
        return false;
    return ROWS[row].in_trial || !is_trial(form);
}

static int players_of(const SetupForm *form)
{
    return greater_int(1, form->choices->players);
}

static int rivals_of(const SetupForm *form)
{
    return greater_int(0, form->spec.racer_count - players_of(form));
}

SetupRow setup_rows_move(const SetupForm *form, MenuAction action)
{
    SetupRow row = applies(form, form->chosen) ? form->chosen : SETUP_EVENT;
    do
        row = (SetupRow)menu_move((int)row, SETUP_ROW_COUNT, action);
    while (!applies(form, row));
    return row;
}

const char *setup_rows_refusal(const SetupForm *form, SetupRow row)
{
    if (row == SETUP_DIRECTION && form->one_way.text[0] != '\0' && applies(form, row))
        return form->one_way.text;
    if (row == SETUP_VEHICLE && form->spec.track->info.vehicle_count == 1 && form->cup == NULL)
        return "No other vehicle races here.";
    if (row == SETUP_PLAYERS && form->sharing == SHARING_NONE && players_of(form) == 1)
        return "This terminal can follow only one player's keys, so a second needs the mouse. Turn "
               "that on in Settings.";
    if (row == SETUP_FIELD && rivals_of(form) == 0)
        return "There are no rivals to drive other vehicles.";
    return NULL;
}

/* From as few as the format can be run with, to as many as the grid has room for. */
static int turn_rivals(const SetupForm *form, MenuAction action)
{
    const int players = players_of(form);
    const int least = greater_int(0, race_spec_format(form->spec.format)->rivals_min + 1 - players);
    return least +
           menu_turn(rivals_of(form) - least, RACE_RACERS_MAX - players + 1 - least, action);
}

bool setup_rows_turn(const SetupForm *form, MenuAction action, Error *error)
{
    RaceChoices *const choices = form->choices;
    const char *const refusal = setup_rows_refusal(form, form->chosen);
    /* A wish to reverse that this track cannot meet may still be taken back. */
    if (refusal != NULL && !(form->chosen == SETUP_DIRECTION && choices->reverse))
        return FAIL(error, "%s", refusal);
    switch (form->chosen) {
    case SETUP_VEHICLE:
        choices->vehicle =
            plan_next_vehicle(&form->spec.track->info, form->spec.vehicles[0], menu_way(action));
        break;
    case SETUP_FORMAT:
        choices->format = (RaceFormat)menu_turn((int)choices->format,
                                                names_count(race_spec_contest_name), action);
        break;
    case SETUP_LAPS:
        choices->laps = menu_turn(choices->laps, LAPS_OFFERED + 1, action);
        break;
    case SETUP_DIFFICULTY:
        choices->difficulty =
            (Difficulty)menu_turn((int)choices->difficulty, DIFFICULTY_COUNT, action);
        break;
    case SETUP_PLAYERS:
        choices->players = 1 + menu_turn(players_of(form) - 1, RACE_PLAYERS_MAX, action);
        break;
    case SETUP_ITEMS:
        choices->items = !choices->items;
        break;
    case SETUP_DIRECTION:
        choices->reverse = !choices->reverse;
        break;
    case SETUP_RIVALS:
        choices->rivals = turn_rivals(form, action);
        break;
    case SETUP_FIELD:
        choices->makes = (Makes)menu_turn((int)choices->makes, MAKES_COUNT, action);
        break;
    case SETUP_EVENT:
    case SETUP_ROW_COUNT:
        break;
    }
    return true;
}

/* A cup has its title, or its short name where that would be cut. */
static Label event_name(const SetupForm *form, int room)
{
    if (form->cup == NULL)
        return label_format("%s", form->spec.track->info.name);
    return (int)strlen(form->cup->title) <= room ? label_format("%s", form->cup->title)
                                                 : label_capital(form->cup->name);
}

static Label laps_of(const SetupForm *form)
{
    if (form->choices->laps > 0)
        return label_format("%d", form->spec.laps);
    if (form->cup != NULL && !race_spec_format(form->spec.format)->eliminates)
        return (Label){"by track"};
    return label_format("%d (usual)", form->spec.laps);
}

static Label value_of(const SetupForm *form, SetupRow row, int room)
{
    const RaceChoices *const choices = form->choices;
    const char *const direction = choices->reverse ? "reverse" : "forward";
    switch (row) {
    case SETUP_VEHICLE:
        return label_format("%s", form->spec.vehicles[0]->name);
    case SETUP_FORMAT:
        return label_format("%s", race_spec_format(form->spec.format)->name);
    case SETUP_LAPS:
        return laps_of(form);
    case SETUP_DIFFICULTY:
        return label_format("%s", driver_difficulty_name((int)choices->difficulty));
    case SETUP_PLAYERS:
        return label_format("%d", players_of(form));
    case SETUP_ITEMS:
        return label_format("%s", choices->items ? "on" : "off");
    case SETUP_DIRECTION:
        return label_format("%s", form->one_way.text[0] != '\0' ? "forward only" : direction);
    case SETUP_RIVALS:
        return label_format("%d", rivals_of(form));
    case SETUP_FIELD:
        return label_format("%s", race_spec_makes_name((int)choices->makes));
    case SETUP_EVENT:
    case SETUP_ROW_COUNT:
        break;
    }
    return event_name(form, room);
}

const char *setup_rows_explain(const SetupForm *form)
{
    const FormatTraits *const format = race_spec_format(form->spec.format);
    switch (form->chosen) {
    case SETUP_FORMAT:
        return format->about;
    case SETUP_LAPS:
        return format->eliminates ? "The usual is a lap for each car that goes out" : NULL;
    case SETUP_DIFFICULTY:
        return format->has_clock ? "How well rivals drive, and how tight the clock is"
                                 : "How well rivals drive";
    case SETUP_PLAYERS:
        return form->sharing == SHARING_KEYBOARD ? "Two can share the keyboard"
                                                 : "A second player takes the mouse: this terminal "
                                                   "can follow only one player's keys";
    case SETUP_ITEMS:
        return "Boxes on the road hold things to attack or defend with";
    case SETUP_DIRECTION:
        return "The other way round, with records of its own";
    case SETUP_RIVALS:
        return format->rivals_min > 0 ? "It takes at least two cars" : NULL;
    case SETUP_FIELD:
        return form->choices->makes == MAKES_SAME ? "Rivals drive what you do"
                                                  : "Rivals drive their own favourites";
    case SETUP_EVENT:
    case SETUP_VEHICLE:
    case SETUP_ROW_COUNT:
        break;
    }
    return NULL;
}

static bool is_folded(const SetupForm *form, SetupRow row)
{
    const RaceChoices *const choices = form->choices;
    const bool changed = (row == SETUP_ITEMS && choices->items) ||
                         (row == SETUP_DIRECTION && choices->reverse) ||
                         (row == SETUP_RIVALS && choices->rivals != CHOICE_UNSET) ||
                         (row == SETUP_FIELD && choices->makes != MAKES_SAME);
    return ROWS[row].lesser && !changed && !is_trial(form) && !ROWS[form->chosen].lesser;
}

Label setup_rows_label(Look look, const char *name, const char *value, int columns, bool chosen)
{
    return label_format(
        "%-*s%s", NAME_COLUMNS, name,
        label_choice(look, value, columns - NAME_COLUMNS - ARROW_COLUMNS, chosen).text);
}

void setup_rows_add(const SetupForm *form, Panel *panel, Look look, int columns,
                    SetupRow leads_to[SETUP_ROW_COUNT])
{
    SetupRow first_folded = SETUP_ROW_COUNT;
    for (SetupRow row = 0; row < SETUP_ROW_COUNT; row++) {
        if (!applies(form, row))
            continue;
        if (is_folded(form, row)) {
            first_folded = row < first_folded ? row : first_folded;
            continue;
        }
        const bool chosen = row == form->chosen;
        const bool refused = setup_rows_refusal(form, row) != NULL;
        const char *const name = row == SETUP_EVENT && form->cup != NULL ? "Cup" : ROWS[row].name;
        const Label value = value_of(form, row, columns - NAME_COLUMNS - ARROW_COLUMNS);
        leads_to[panel->count] = row;
        panel_add(panel, chosen ? ROW_CHOSEN : (refused ? ROW_DIM : ROW_TEXT),
                  setup_rows_label(look, name, value.text, columns, chosen && !refused));
    }
    if (first_folded == SETUP_ROW_COUNT)
        return;
    leads_to[panel->count] = first_folded;
    panel_add(panel, ROW_DIM,
              label_format("%s %s", look.unicode ? "▼" : "v",
                           first_folded == SETUP_ITEMS && !form->choices->reverse
                               ? "Items, reverse and more"
                               : "More"));
}
