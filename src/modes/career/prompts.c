#include "modes/career/prompts.h"

/* The words before a key and after it. One with no key is a remark. */
typedef struct {
    const char *before;
    Action key;
    const char *after;
} Wording;

/* clang-format off */
#define REMARK(text) {text, ACTION_NONE, ""}

static const Wording WORDINGS[CUE_COUNT] = {
    [CUE_GO] = {"Hold ", ACTION_THROTTLE, " to go"},
    [CUE_LEFT] = {"Hold ", ACTION_LEFT, " to turn"},
    [CUE_RIGHT] = {"Hold ", ACTION_RIGHT, " to turn"},
    [CUE_LET_GO] = REMARK("Now let go, and run straight"),
    [CUE_STRAIGHTEN_LEFT] = {"Straighten up: tap ", ACTION_LEFT, ""},
    [CUE_STRAIGHTEN_RIGHT] = {"Straighten up: tap ", ACTION_RIGHT, ""},
    [CUE_RELEASE_LEFT] = {"Far enough: let go of ", ACTION_LEFT, ""},
    [CUE_RELEASE_RIGHT] = {"Far enough: let go of ", ACTION_RIGHT, ""},
    [CUE_STRAIGHT] = REMARK("Left and right are the driver's"),
    [CUE_TOW] = REMARK("Close behind a rival, you get a tow"),
    [CUE_BRAKE] = {"Hairpin! Hold ", ACTION_BRAKE, " to brake"},
    [CUE_RELEASE_BRAKE] = {"Slow enough: let go of ", ACTION_BRAKE, ""},
    [CUE_DRIFT_LEFT] = {"Tap ", ACTION_LEFT, " to drift"},
    [CUE_DRIFT_RIGHT] = {"Tap ", ACTION_RIGHT, " to drift"},
    [CUE_ARMED_LEFT] = {"Now touch ", ACTION_LEFT, ""},
    [CUE_ARMED_RIGHT] = {"Now touch ", ACTION_RIGHT, ""},
    [CUE_SLIDING] = REMARK("Hands off: the drift charges a boost"),
    [CUE_END_DRIFT] = {"Tap ", ACTION_BOOST, " to end the drift"},
    [CUE_BOOST] = {"Tap ", ACTION_BOOST, " to boost!"},
    [CUE_BOOSTING] = REMARK("A longer drift gives a longer boost"),
    [CUE_RAMP] = {"Ramp! Aim straight, keep ", ACTION_THROTTLE, " on"},
    [CUE_GAP] = {"A gap! Flat out: keep ", ACTION_THROTTLE, " on"},
    [CUE_AIRBORNE] = REMARK("No brakes up here. Land straight"),
    [CUE_EDGE] = REMARK("The edge of the map: keep going"),
    [CUE_WRAPPED] = REMARK("Back in by the map's other edge!"),
    [CUE_RESCUED] = REMARK("Back on the road you go"),
};

/* Where a terminal with no releases, or the mouse, calls for other words. */
static const Wording ON_TIMERS[CUE_COUNT] = {
    [CUE_LEFT] = {"Keep tapping ", ACTION_LEFT, " to turn"},
    [CUE_RIGHT] = {"Keep tapping ", ACTION_RIGHT, " to turn"},
    [CUE_STRAIGHT] = {"The throttle stays on; ", ACTION_COAST, " lifts"},
};
static const Wording BY_MOUSE[CUE_COUNT] = {
    [CUE_GO] = REMARK("Hold the left button to go"),
    [CUE_LEFT] = REMARK("Point at the road ahead"),
    [CUE_RIGHT] = REMARK("Point at the road ahead"),
    [CUE_STRAIGHT] = REMARK("You steer toward the pointer"),
    [CUE_LET_GO] = REMARK("Point along the straight"),
    [CUE_STRAIGHTEN_LEFT] = REMARK("Point at the road ahead"),
    [CUE_STRAIGHTEN_RIGHT] = REMARK("Point at the road ahead"),
    [CUE_RELEASE_LEFT] = REMARK("Too far: point at the road ahead"),
    [CUE_RELEASE_RIGHT] = REMARK("Too far: point at the road ahead"),
    [CUE_RELEASE_BRAKE] = REMARK("Slow enough: let go of the brake"),
    [CUE_BRAKE] = REMARK("Hairpin! The right button brakes"),
    [CUE_DRIFT_LEFT] = REMARK("Wheel down, to drift"),
    [CUE_DRIFT_RIGHT] = REMARK("Wheel down, to drift"),
    [CUE_ARMED_LEFT] = REMARK("Now point into the bend"),
    [CUE_ARMED_RIGHT] = REMARK("Now point into the bend"),
    [CUE_SLIDING] = REMARK("Point along the road"),
    [CUE_END_DRIFT] = REMARK("Wheel up, to end the drift"),
    [CUE_BOOST] = REMARK("Wheel up, to boost!"),
    [CUE_RAMP] = REMARK("Ramp! Aim straight, flat out"),
    [CUE_GAP] = REMARK("A gap! Take it flat out"),
};
/* From behind, the road runs on through the world's edge, and there is nothing to see. */
static const Wording UNSEEN_EDGE = {"The map's edge: ", ACTION_VIEW, " shows it from above"};
/* clang-format on */

static const Wording *wording_of(Cue cue, const Pad *pad, bool releases, Viewpoint viewpoint)
{
    if ((cue == CUE_EDGE || cue == CUE_WRAPPED) && viewpoint != VIEWPOINT_OVERHEAD)
        return &UNSEEN_EDGE;
    const bool applies = cue != CUE_STRAIGHT || pad->timers.latched;
    if (pad->pointing && BY_MOUSE[cue].before != NULL)
        return &BY_MOUSE[cue];
    return !releases && applies && ON_TIMERS[cue].before != NULL ? &ON_TIMERS[cue] : &WORDINGS[cue];
}

Notice prompts_for(Cue cue, const Player *player, bool releases, Viewpoint viewpoint)
{
    if (cue == CUE_NONE)
        return (Notice){0};
    const Wording *const wording = wording_of(cue, &player->pad, releases, viewpoint);
    const bool orders = WORDINGS[cue].key != ACTION_NONE;
    const char *const key =
        wording->key != ACTION_NONE ? player->keys.first[wording->key].text : "";
    const bool with_drift = (cue == CUE_DRIFT_LEFT || cue == CUE_DRIFT_RIGHT) && key[0] != '\0';
    const Label first =
        with_drift ? label_format("%s and ", player->keys.first[ACTION_DRIFT].text) : (Label){""};
    return (Notice){label_format("%s%s%s%s", wording->before, first.text, key, wording->after),
                    orders ? INK_ACCENT : INK_GOOD, 1};
}
