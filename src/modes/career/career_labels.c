#include "modes/career/career_labels.h"

#include "base/text.h"
#include "bot/driver.h"
#include "replay/trial.h"

/* A font that is trusted only with half blocks has no stars either. */
const char *career_labels_star(Look look, bool earned)
{
    if (look.unicode && !look.halves)
        return earned ? "★" : "☆";
    return earned ? "*" : ".";
}

typedef struct {
    const char *name, *tag;
    Ink ink;
} Kind;

static Kind kind_of(const Event *event)
{
    static const Kind formats[FORMAT_COUNT] = {
        [FORMAT_CIRCUIT] = {"Race", "Race", {231, WHITE}},
        [FORMAT_KNOCKOUT] = {"Knockout", "K.O.", {215, YELLOW}},
        [FORMAT_CHECKPOINT] = {"Checkpoint", "Clock", {228, YELLOW}},
        [FORMAT_DRIFT] = {"Drift", "Drift", {141, MAGENTA}},
        [FORMAT_TRIAL] = {"Time trial", "Trial", {87, CYAN}}};
    if (event->lesson != LESSON_NONE && event->rivals == 0)
        return (Kind){"Lesson", "Lesson", {120, GREEN}};
    if (event->duel != NULL)
        return (Kind){"Duel", "Duel", {203, RED}};
    if (event->format == FORMAT_CIRCUIT && event->items)
        return (Kind){"Item race", "Items", {213, MAGENTA}};
    if (events_vehicle(event)->flies)
        return (Kind){"Air race", "Flight", {75, CYAN}};
    /* A format with no row of its own is shown as a race. */
    return formats[formats[event->format].name != NULL ? event->format : FORMAT_CIRCUIT];
}

const char *career_labels_kind(const Event *event)
{
    return kind_of(event).name;
}

const char *career_labels_tag(const Event *event)
{
    return kind_of(event).tag;
}

Ink career_labels_kind_ink(const Event *event)
{
    return kind_of(event).ink;
}

Label career_labels_terms(const EventSetup *setup)
{
    const Event *const event = setup->event;
    const int laps = setup->spec.laps;
    Label rivals = {""};
    if (event->rivals > 1)
        rivals = label_format(", %d %s rivals", event->rivals,
                              driver_difficulty_name((int)event->difficulty));
    return label_format("%s, %s, %d lap%s%s", setup->track.info.name, event->vehicle, laps,
                        laps > 1 ? "s" : "", rivals.text);
}

static Label deeds_goal(Deed deed, int count)
{
    static const char *const words[DEED_COUNT][2] = {
        [DEED_BRAKING] = {"Brake for", "bends"}, [DEED_DRIFT] = {"Drift round", "bends"},
        [DEED_BOOST] = {"Boost", "times"},       [DEED_FULL_BOOST] = {"Fire", "three-stage boosts"},
        [DEED_JUMP] = {"Land", "jumps"},         [DEED_WRAP] = {"Cross", "edges"}};
    return label_format("%s %d %s", words[deed][0], count, words[deed][1]);
}

static Label place_goal(const Event *event, int place)
{
    if (event->duel != NULL)
        return label_format("Beat %s", event->duel);
    return place == 1 ? (Label){"Win"} : label_format("Come %s or better", label_place(place).text);
}

Label career_labels_goal(const EventSetup *setup, int goal)
{
    const Event *const event = setup->event;
    const Goal asked = event->goals[goal];
    const int figure = setup->targets.figures[goal];
    switch (asked.kind) {
    case GOAL_FINISH:
        return event->format == FORMAT_CHECKPOINT ? (Label){"Reach the flag in time"}
                                                  : (Label){"Finish"};
    case GOAL_PLACE:
        return place_goal(event, figure);
    case GOAL_LEAD:
        return figure < 0 ? label_format("End within %d s of %s", -asked.amount, event->duel)
                          : label_format("Beat %s by %d s", event->duel, asked.amount);
    case GOAL_PACE:
        return label_format("Finish in %s", label_time(figure, 1).text);
    case GOAL_SCORE:
        return label_format("Score %d points", figure);
    case GOAL_MEDAL:
        return label_format("%s lap: %s", label_capital(trial_medal_name((Medal)asked.amount)).text,
                            label_time(figure, 1).text);
    case GOAL_DEEDS:
        return deeds_goal(asked.deed, figure);
    case GOAL_CLEAN:
        return events_vehicle(event)->flies ? (Label){"No crash, and no rescue"}
                                            : (Label){"Keep to the road"};
    default:
        return (Label){"Boost on the start signal"};
    }
}

Label career_labels_starred_goal(const EventSetup *setup, int goal, Stars stars, Look look)
{
    return label_format("%s %s", career_labels_star(look, goals_has(stars, goal)),
                        career_labels_goal(setup, goal).text);
}

Label career_labels_progress(const EventSetup *setup, int goal, const Performance *performance)
{
    const Goal asked = setup->event->goals[goal];
    if (asked.kind == GOAL_DEEDS)
        return label_format("%d of %d", performance->deeds.counts[asked.deed], asked.amount);
    return (Label){""};
}

/* Rounded up to a tenth, so that it is never nothing. */
static Label too_slow(int milliseconds)
{
    return label_format("%s s too slow", label_seconds((milliseconds + 99) / 100 * 100, 1).text);
}

static Label clean_shortfall(const Deeds *deeds)
{
    if (deeds->rescues > 0)
        return (Label){"you were rescued"};
    return label_format("you were off for %.1f s", deeds->off_road_steps * SPORT_DT);
}

Label career_labels_shortfall(const EventSetup *setup, int goal, const Performance *performance)
{
    const Goal asked = setup->event->goals[goal];
    const int figure = setup->targets.figures[goal];
    const RaceResult *const result = &performance->result;
    if (asked.kind == GOAL_PLACE && setup->event->duel == NULL)
        return label_format("%d place%s short", result->place - figure,
                            text_plural(result->place - figure));
    if (asked.kind == GOAL_SCORE)
        return label_format("%d short", figure - result->score);
    if (!result->finished)
        return label_format("%d of %d laps done", result->laps, setup->spec.laps);
    switch (asked.kind) {
    case GOAL_PLACE:
        return too_slow(-performance->lead);
    case GOAL_LEAD:
        return too_slow(figure - performance->lead);
    case GOAL_PACE:
        return too_slow(result->time - figure);
    case GOAL_MEDAL:
        return too_slow(performance->best_lap - figure);
    case GOAL_DEEDS:
        return label_format("%d short", figure - performance->deeds.counts[asked.deed]);
    case GOAL_CLEAN:
        return clean_shortfall(&performance->deeds);
    default:
        return performance->start == START_JUMPED ? (Label){"you tapped too soon"}
                                                  : (Label){"tap boost on GO"};
    }
}

Label career_labels_lock(int tier)
{
    return tier == 1 ? (Label){"opens on Graduation"}
                     : label_format("opens at %d stars", events_tier(tier)->stars);
}

Label career_labels_next_prize(const Career *career)
{
    if (career->stars[EVENTS_GRADUATION] == 0)
        return label_format("Graduate to the %s", events_tier(1)->title);
    const Tier *const tier = events_tier(career_tiers_open(career));
    const LiveryPrize *const livery = events_livery(career_liveries_open(career));
    if (tier == NULL && livery == NULL)
        return (Label){""};
    const bool tier_first = livery == NULL || (tier != NULL && tier->stars <= livery->stars);
    const int needed = (tier_first ? tier->stars : livery->stars) - career_stars(career);
    const Label prize =
        tier_first ? label_format("%s", tier->title) : label_format("%s livery", livery->name);
    return label_format("%d star%s to the %s", needed, needed > 1 ? "s" : "", prize.text);
}
