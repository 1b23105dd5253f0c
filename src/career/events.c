#include "career/events.h"

#include <stdlib.h>

#include "base/names.h"
#include "base/text.h"
#include "bot/rivals.h"
#include "replay/trial.h"
#include "track/builtin.h"
#include "track/reverse.h"
#include "track/trackfile.h"

/* clang-format off */
static const Tier TIERS[EVENTS_TIERS] = {
    {"Driving School", THEME_MEADOW, 0},
    {"Village League", THEME_AUTUMN, 1},
    {"Coast Series", THEME_COAST, 27},
    {"Desert Rally", THEME_DESERT, 40},
    {"World Series", THEME_NEON, 53},
    {"Legends Tour", THEME_VOLCANO, 66},
};

static const LiveryPrize LIVERIES[] = {
    {"sunshine", 0}, {"tangerine", 8}, {"lime", 22}, {"ivory", 46}, {"emerald", 72}, {"wasp", 92},
    {"gold", 115},
};

#define FINISH {.kind = GOAL_FINISH}
#define PLACE(place) {.kind = GOAL_PLACE, .amount = (place)}
#define LEAD(seconds) {.kind = GOAL_LEAD, .amount = (seconds)}
#define PACE(percent) {.kind = GOAL_PACE, .amount = (percent)}
#define SCORE(percent) {.kind = GOAL_SCORE, .amount = (percent)}
#define MEDAL(medal) {.kind = GOAL_MEDAL, .amount = MEDAL_##medal}
#define DO(count, deed) {GOAL_DEEDS, (count), DEED_##deed}
#define CLEAN {.kind = GOAL_CLEAN}
#define GREAT_START {.kind = GOAL_GREAT_START}

#define RUN(kind, count) .format = FORMAT_##kind, .laps = (count)
#define AGAINST(count, level) .rivals = (count), .difficulty = DIFFICULTY_##level
#define DUEL(rival, level) AGAINST(1, level), .duel = (rival)
#define TEACHES(what) .lesson = LESSON_##what
#define MIXED .makes = MAKES_MIXED
#define PACED .pacemaker = true
#define ITEMS .items = true
#define REVERSE .reverse = true

static const Event EVENTS[EVENTS_COUNT] = {
    {"steering", "Steering", "Go, and steer round the bends. No brakes needed.",
     "steering", "kart", RUN(CIRCUIT, 1), {FINISH, CLEAN, PACE(130)}, TEACHES(STEERING)},
    {"braking", "Braking", "Slow down before a hairpin, and then turn.",
     "braking", "car", RUN(CIRCUIT, 1), {FINISH, DO(2, BRAKING), PACE(140)}, TEACHES(BRAKING)},
    {"sports-day", "Sports Day", "Your first race, against three other pupils.",
     "racing", "kart", RUN(CIRCUIT, 2), {FINISH, PLACE(2), PLACE(1)}, AGAINST(3, EASY), PACED, TEACHES(RACING)},
    {"drifting", "Drifting", "One tap slides you round, and earns a boost.",
     "drifting", "car", RUN(CIRCUIT, 1), {FINISH, DO(2, DRIFT), DO(2, BOOST)}, TEACHES(DRIFTING)},
    {"jumping", "Jumping", "Hit the ramps straight, with your foot down.",
     "jumping", "car", RUN(CIRCUIT, 1), {FINISH, DO(2, JUMP), PACE(135)}, TEACHES(JUMPING)},
    {"wrapping", "Wrapping", "Drive off one edge, and come back by the other.",
     "wrapping", "kart", RUN(CIRCUIT, 2), {FINISH, CLEAN, PACE(135)}, TEACHES(WRAPPING)},
    {"graduation", "Graduation", "No prompts now. Brake, drift and boost to win.",
     "meadow", "car", RUN(CIRCUIT, 2), {FINISH, PLACE(3), PLACE(1)}, AGAINST(3, NORMAL), PACED},

    {"promenade", "Promenade", "More power than grip: brake early for the headlands.",
     "seaside", "power", RUN(CIRCUIT, 3), {FINISH, PLACE(3), PLACE(1)}, AGAINST(5, EASY)},
    {"four-leaf", "Four Leaf", "Four loops, and one long drift for each.",
     "cloverleaf", "kart", RUN(TRIAL, 3), {DO(6, DRIFT), MEDAL(BRONZE), MEDAL(SILVER)}},
    {"last-out", "Last Out", "Whoever is last at the end of a lap goes home.",
     "doughnut", "kart", RUN(KNOCKOUT, 0), {PLACE(5), PLACE(3), PLACE(1)}, AGAINST(5, NORMAL)},
    {"mischief", "Mischief", "Pick up an item, and let somebody have it.",
     "meadow", "kart", RUN(CIRCUIT, 3), {FINISH, PLACE(3), PLACE(1)}, AGAINST(5, NORMAL), ITEMS},
    {"wings", "Wings", "Full thrust, nose up, and bank toward the bright ring.",
     "valley", "plane", RUN(TRIAL, 1), {FINISH, MEDAL(BRONZE), MEDAL(SILVER)}},
    {"dust-devil", "Dust Devil", "Link one drift to the next, and the points multiply.",
     "dustbowl", "rally", RUN(DRIFT, 3), {SCORE(10), SCORE(30), SCORE(55)}, AGAINST(0, EASY)},
    {"finch", "Finch", "Finch is all over the road. Pick your moment to pass.",
     "eight", "car", RUN(CIRCUIT, 3), {FINISH, PLACE(1), LEAD(5)}, DUEL("Finch", NORMAL)},

    {"rush-hour", "Rush Hour", "The clock is running down, and the road is full.",
     "seaside", "car", RUN(CHECKPOINT, 3), {SCORE(20), FINISH, PACE(118)}, AGAINST(0, NORMAL)},
    {"moonshot", "Moonshot", "A ship has no tyres. Turn its nose well before a gate.",
     "orbit", "ship", RUN(CIRCUIT, 3), {FINISH, PLACE(3), PLACE(1)}, AGAINST(5, NORMAL)},
    {"the-downs", "The Downs", "Brake before each crest: there are no brakes in the air.",
     "humpback", "car", RUN(CIRCUIT, 3), {DO(6, JUMP), PLACE(4), PLACE(1)}, AGAINST(7, HARD), MIXED},
    {"tilt", "Tilt", "One screen, eight karts, and every one of them armed.",
     "pinball", "kart", RUN(CIRCUIT, 7), {FINISH, PLACE(4), PLACE(1)}, AGAINST(7, NORMAL), ITEMS},
    {"mirror", "Mirror", "The road you know best, backwards, in a far faster car.",
     "meadow", "formula", RUN(TRIAL, 3), {MEDAL(BRONZE), CLEAN, MEDAL(SILVER)}, REVERSE},
    {"felled", "Felled", "Downhill for ever, and one falls on every lap.",
     "timber", "rally", RUN(KNOCKOUT, 0), {PLACE(4), PLACE(2), PLACE(1)}, AGAINST(4, HARD)},
    {"badger", "Badger", "Badger blocks the way. Show one side, and take the other.",
     "downtown", "car", RUN(CIRCUIT, 3), {LEAD(-10), PLACE(1), LEAD(4)}, DUEL("Badger", HARD)},

    {"the-pit", "The Pit", "Loose dirt, kickers, and a leap out of the quarry.",
     "quarry", "rally", RUN(CIRCUIT, 3), {DO(8, BOOST), PLACE(3), PLACE(1)}, AGAINST(7, HARD)},
    {"carousel", "Carousel", "Keep one chain alive through all four loops.",
     "cloverleaf", "car", RUN(DRIFT, 4), {SCORE(20), SCORE(45), SCORE(70)}, AGAINST(0, NORMAL)},
    {"red-rocks", "Red Rocks", "Low between the buttes, and then a slalom of pylons.",
     "canyon", "plane", RUN(TRIAL, 1), {MEDAL(BRONZE), MEDAL(SILVER), MEDAL(GOLD)}},
    {"crossfire", "Crossfire", "A crossroads, the wrong way round, with items.",
     "eight", "car", RUN(CIRCUIT, 3), {PLACE(6), PLACE(3), PLACE(1)}, AGAINST(7, HARD), ITEMS, REVERSE},
    {"bridges-up", "Bridges Up", "Two gaps on every lap. Never lift before them.",
     "drawbridge", "power", RUN(CIRCUIT, 3), {CLEAN, PLACE(3), PLACE(1)}, AGAINST(5, HARD), MIXED},
    {"gridlock", "Gridlock", "Traffic, concrete walls, and no time to spare.",
     "downtown", "kart", RUN(CHECKPOINT, 3), {SCORE(25), FINISH, PACE(114)}, AGAINST(0, HARD)},
    {"hornet", "Hornet", "Hornet flies off the line, and this is only a sprint.",
     "doughnut", "car", RUN(CIRCUIT, 5), {GREAT_START, PLACE(1), LEAD(3)}, DUEL("Hornet", EXPERT)},

    {"grand-prix", "Grand Prix", "Twice round the world on every lap, flat out.",
     "skyway", "formula", RUN(CIRCUIT, 4), {PLACE(5), PLACE(2), PLACE(1)}, AGAINST(7, HARD)},
    {"ice-dance", "Ice Dance", "Half the lap is ice. A spin loses the whole chain.",
     "glacier", "rally", RUN(DRIFT, 3), {SCORE(25), SCORE(55), SCORE(80)}, AGAINST(0, HARD)},
    {"trespass", "Trespass", "The autopilot keeps to the road. You need not.",
     "poacher", "car", RUN(TRIAL, 3), {MEDAL(BRONZE), MEDAL(SILVER), MEDAL(GOLD)}},
    {"airlock", "Airlock", "Narrow gates, and one ship fewer on every lap.",
     "slingshot", "ship", RUN(KNOCKOUT, 0), {PLACE(4), PLACE(2), PLACE(1)}, AGAINST(4, EXPERT)},
    {"eruption", "Eruption", "Out of the crater by the way that you came in.",
     "caldera", "power", RUN(CIRCUIT, 3), {PLACE(7), PLACE(4), PLACE(1)}, AGAINST(7, EXPERT), MIXED, REVERSE},
    {"comet", "Comet", "Comet is quick on the straights. Win it in the bends.",
     "seaside", "formula", RUN(CIRCUIT, 3), {LEAD(-10), PLACE(1), LEAD(2)}, DUEL("Comet", MASTER), REVERSE},
    {"lynx", "Lynx", "Lynx drifts every bend. Drift them better.",
     "cloverleaf", "kart", RUN(CIRCUIT, 4), {DO(4, FULL_BOOST), LEAD(-5), PLACE(1)}, DUEL("Lynx", MASTER)},

    {"avalanche", "Avalanche", "Up the hairpins, down the slalom, and off the ski jump.",
     "piste", "rally", RUN(CIRCUIT, 4), {PLACE(7), PLACE(3), PLACE(1)}, AGAINST(7, EXPERT), MIXED},
    {"thin-air", "Thin Air", "Small rings over the peaks, twice round.",
     "summit", "plane", RUN(TRIAL, 2), {MEDAL(SILVER), CLEAN, MEDAL(GOLD)}},
    {"last-train", "Last Train", "Uphill for ever, through traffic, against the clock.",
     "timber", "power", RUN(CHECKPOINT, 4), {SCORE(35), FINISH, PACE(108)}, AGAINST(0, HARD), REVERSE},
    {"mayhem", "Mayhem", "Items, eight cars, and the last is out on every lap.",
     "pinball", "car", RUN(KNOCKOUT, 0), {PLACE(7), PLACE(3), PLACE(1)}, AGAINST(7, HARD), ITEMS},
    {"perfection", "Perfection", "Every bend, every drift, and not a metre wasted.",
     "skyway", "formula", RUN(TRIAL, 3), {MEDAL(SILVER), MEDAL(GOLD), PACE(104)}},
    {"otter", "Otter", "Otter never slips up, not even on ice. Nor may you.",
     "glacier", "car", RUN(CIRCUIT, 3), {CLEAN, LEAD(-6), PLACE(1)}, DUEL("Otter", MASTER)},
    {"viper", "Viper", "The champion brakes later than anyone, and sometimes too late.",
     "brimstone", "car", RUN(CIRCUIT, 4), {LEAD(-6), PLACE(1), LEAD(5)}, DUEL("Viper", EXPERT)},
};
/* clang-format on */

const Event *events_at(int index)
{
    return index < EVENTS_COUNT ? &EVENTS[index] : NULL;
}

const char *events_name(int index)
{
    return index < EVENTS_COUNT ? EVENTS[index].name : NULL;
}

const Tier *events_tier(int tier)
{
    return tier < EVENTS_TIERS ? &TIERS[tier] : NULL;
}

const LiveryPrize *events_livery(int number)
{
    return number < COUNT_OF(LIVERIES) ? &LIVERIES[number] : NULL;
}

const char *events_livery_name(int number)
{
    return number < COUNT_OF(LIVERIES) ? LIVERIES[number].name : NULL;
}

const Vehicle *events_vehicle(const Event *event)
{
    return vehicle_at(names_index(vehicle_name, event->vehicle));
}

int events_opponent(const Event *event)
{
    for (int entrant = 1; event->duel != NULL && entrant <= RIVALS_COUNT; entrant++)
        if (text_same(rivals_at(entrant)->name, event->duel))
            return entrant;
    return 0;
}

static const char *lesson_name(int index)
{
    return lesson_tracks[index].name;
}

static bool read_track(Track *track, const Event *event, Error *error)
{
    const bool lesson = event->lesson != LESSON_NONE;
    const int index = names_index(lesson ? lesson_name : builtin_name, event->track);
    if (index < 0 || !lesson)
        return index >= 0 && builtin_read(track, index, error);
    const BuiltinTrack *const row = &lesson_tracks[index];
    return trackfile_read(track, (Source){row->name, (const char *)row->text, row->size}, error);
}

Track events_track(const Event *event)
{
    Track track;
    Error error;
    if (!read_track(&track, event, &error) || (event->reverse && !reverse_track(&track, &error)))
        abort();
    return track;
}
