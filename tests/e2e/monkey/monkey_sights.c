#include "e2e/monkey/monkey_sights.h"

#include <string.h>

static const struct {
    const char *name;
    const char *shows, *also;
} SIGHTS[SIGHT_COUNT] = {
    [SIGHT_QUIT] = {"quit question", " quit ", "carry on"},
    [SIGHT_EDITOR_UNSAVED] = {"unsaved question", " Not saved ", "Go on editing"},
    [SIGHT_EDITOR_RECOVERY] = {"unsaved work", " Unsaved work ", "Go on with it"},
    [SIGHT_EDITOR_CONFLICT] = {"changed outside", " Changed outside ", "Read theirs"},
    [SIGHT_EDITOR_REPLACE] = {"name in use", " Name in use ", "Replace it"},
    [SIGHT_EDITOR_DELETE] = {"delete a track", " Delete the track ", "Keep it"},
    [SIGHT_EDITOR_SAVE] = {"save a track", " Save the track ", "done"},
    [SIGHT_EDITOR_PATH] = {"open a file", " Open a file ", "done"},
    [SIGHT_EDITOR_NAME] = {"name a track", "the menus call it", "done"},
    [SIGHT_EDITOR_ABOUT] = {"describe a track", "A line about it", "done"},
    [SIGHT_EDITOR_STARTS] = {"start from", " Start from ", "A generated track"},
    [SIGHT_EDITOR_ADD] = {"add to the road", " Add to the road ", "Boost pad"},
    [SIGHT_EDITOR_TRACK] = {"whole track", " The whole track ", "Description..."},
    [SIGHT_EDITOR_HELP] = {"editor's help", " Editor's help ", "Move the cursor"},
    [SIGHT_EDITOR_MENU] = {"editor's menu", " Editor ", "Leave the editor"},
    [SIGHT_EDITOR_VALUES] = {"a thing's values", " Delete                  ", "  Esc "},
    [SIGHT_EDITOR_DRAWING] = {"drawing a loop", "Space corner", "? help"},
    [SIGHT_EDITOR] = {"editor", "t drive  ", "s save  ? help"},
    [SIGHT_RESTART_QUESTION] = {"restart question", "Go back to the", "restart"},
    [SIGHT_DELETE_QUESTION] = {"delete question", "Delete this re", "keep"},
    [SIGHT_HELP] = {"help", " Help ", "close"},
    [SIGHT_CHAT] = {"chat", " Say: ", "send"},
    [SIGHT_ARRIVAL] = {"arrival", "Welcome", "Go to the lobby"},
    [SIGHT_NAME_PROMPT] = {"guest's name", "call you?", "done"},
    [SIGHT_ROOM_PROMPT] = {"new room", "tell your friends", "done"},
    [SIGHT_ROOMS] = {"rooms", " Rooms ", "go in"},
    [SIGHT_LEADERBOARD] = {"leaderboard", " Winners ", " Tracks "},
    [SIGHT_DRIVING_KEYS] = {"driving keys", " Driving keys ", "steer left"},
    [SIGHT_KEY_PROMPT] = {"new key", " Keys ", "Press a key for"},
    [SIGHT_REBIND] = {"rebinding", " Keys ", "["},
    [SIGHT_RENAME] = {"new name", " Name ", "done"},
    [SIGHT_SETTINGS] = {"settings", " Settings ", "Keys..."},
    [SIGHT_PAUSE] = {"pause", "Resume", "Settings"},
    [SIGHT_PAIR_HINDRANCE] = {"two players, no mouse", " Two at one terminal ", "quit"},
    [SIGHT_PAIR_GRID] = {"two players' keys", "when ready", "rescue"},
    [SIGHT_GOLF_SETUP] = {"golf setup", "Alone, for a record", "play"},
    [SIGHT_TITLE] = {"title", "Time attack", "Quit"},
    [SIGHT_KEYS] = {"keys", " Keys ", "try them"},
    [SIGHT_ROOM_RULES] = {"room's rules", "Direction", " Done "},
    [SIGHT_ROOM_CUP] = {"room's cup", "Cup after race ", "lobby"},
    [SIGHT_HEAT_RESULTS] = {"online results", "Points", " chat"},
    [SIGHT_CAREER_MAP] = {"career map", "A star for each", "trophies"},
    [SIGHT_CAREER_RESULTS] = {"career results", " map ", "retry"},
    [SIGHT_TROPHIES] = {"trophy room", "Trophy room", "Livery"},
    [SIGHT_VIEW_CHOICE] = {"view choice", "Choose your view", "Overhead"},
    [SIGHT_START_CARD] = {"start card", "Lesson: ", "start"},
    [SIGHT_LESSON] = {"lesson", "km/h", "Nursery"},
    [SIGHT_RESULTS] = {"results", "Results: ", "replay"},
    [SIGHT_TRIAL_RESULTS] = {"trial results", "Time trial: ", "again"},
    [SIGHT_BROKEN_TRACK] = {"broken track", "cannot be raced", "back"},
    [SIGHT_GARAGE] = {"garage", "Accel", "Drift"},
    [SIGHT_TRACK_GRID] = {"grid of tracks", ": choose a ", "back"},
    [SIGHT_RACE_SETUP] = {"race setup", " Race  ", "Laps"},
    [SIGHT_TRIAL_SETUP] = {"trial setup", " Time trial  ", "Laps"},
    [SIGHT_FLIGHT_SETUP] = {"air race setup", " Air race  ", "Laps"},
    [SIGHT_CUP_SETUP] = {"cup setup", "Choose a cup", "back"},
    [SIGHT_CUP] = {"cup", "Cup  race ", "quit"},
    [SIGHT_STANDINGS] = {"final standings", "final standings", "podium"},
    [SIGHT_PODIUM] = {"podium", " Cup", "done"},
    [SIGHT_RECORDS] = {"records", " Records ", "back"},
    [SIGHT_REPLAYS] = {"replays", " Replays ", "back"},
    [SIGHT_LOBBY] = {"lobby", "Other rooms...", "Room "},
    [SIGHT_WATCHING] = {"watching online", " Watching ", "lobby"},
    [SIGHT_SCORECARD] = {"end of a round", "Scorecard: ", "again"},
    [SIGHT_GOLF] = {"golf", "Hole ", "% power"},
    [SIGHT_HEAT] = {"online race", "km/h", "menu"},
    [SIGHT_FREE_FLIGHT] = {"free flight", "km/h", "barrel roll"},
    [SIGHT_AIR_RACE] = {"air race", "km/h", " pitch"},
    [SIGHT_TRIAL] = {"trial", "km/h", "S1 "},
    [SIGHT_RACE] = {"race", "km/h", "Lap "},
    [SIGHT_REPLAY] = {"replay", "Lap ", "quit"},
    [SIGHT_GOLF_REPLAY] = {"golf replay", "Hole ", "quit"},
    [SIGHT_SANDBOX] = {"sandbox", "puck", "speed"},
    [SIGHT_PLAYGROUND] = {"playground", "bare world", "speed"},
    [SIGHT_DRIVE] = {"bare world", "clear trails", "speed"},
    [SIGHT_UNKNOWN] = {"unrecognised", "", ""},
};

Sight monkey_sight_of(const char *screen)
{
    int sight = 0;
    while (strstr(screen, SIGHTS[sight].shows) == NULL ||
           strstr(screen, SIGHTS[sight].also) == NULL)
        sight++;
    return (Sight)sight;
}

const char *monkey_sight_name(Sight sight)
{
    return SIGHTS[sight].name;
}
