/* All that the editor's screens share: the document and its file, what is in view, what is picked,
 * and what is in hand. The keys and the mouse both work through these functions. */
#ifndef HAIRPIN_MODES_EDITOR_WORKBENCH_H
#define HAIRPIN_MODES_EDITOR_WORKBENCH_H

#include "app/app.h"
#include "editor/demonstration.h"
#include "editor/edits.h"
#include "editor/freehand.h"
#include "modes/editor/editor_file.h"
#include "view/editor/lens.h"

typedef enum {
    HAND_FREE,
    HAND_CARRIES, /* the picked thing goes with the cursor until it is dropped */
    /* In the rest a button is down. */
    HAND_PRESSES, /* and the mouse has not moved yet */
    HAND_DRAGS,   /* the picked thing */
    HAND_PANS,
    HAND_DRAWS,
} Hand;

typedef struct Workbench Workbench;
typedef void WorkbenchAction(Workbench *bench, App *app);

struct Workbench {
    Document document;
    EditorFile file;
    Freehand drawing; /* while the track has no points */

    Lens lens;
    Vec cursor;
    Thing picked;
    int fault; /* the one that is told of, unless the picked thing has its own */

    Hand hand;
    Vec grip;      /* where the cursor was when the thing was taken, or the button pressed */
    Vec tried;     /* where it was when the thing's move was last tried */
    Pointer mouse; /* its last report that was not of the wheel */

    int lap_serial; /* of the edition that `lap` was driven on */
    Demonstration lap;
    const Vehicle *vehicle; /* for test drives; NULL for the track's own */

    /* What the menus are in the middle of. */
    WorkbenchAction *after_saving; /* or NULL */
    Path target;                   /* a file that is about to be replaced */
    Draft offered;                 /* for recovery */
    Buffer next_text;              /* of a track that opens once this one has been dealt with */
    Path next_path;
    int chosen_track;
    int last_turn, last_turn_serial; /* a run of turns of one value is undone as one */
    Error offer;                     /* what is said of the draft that is offered */

    bool began_blank;
    bool fitted;  /* the lens shows the whole track, and will again if the window changes */
    bool added;   /* the thing in hand is new */
    bool pull;    /* a point draws its neighbours along */
    bool driving; /* a test drive has been opened over the editor */
    bool shows_lap;
};

static inline const Plan *workbench_plan(const Workbench *bench)
{
    return &document_shown(&bench->document)->plan;
}

static inline bool workbench_is_blank(const Workbench *bench)
{
    return workbench_plan(bench)->point_count == 0;
}

static inline bool workbench_holds(const Workbench *bench)
{
    return bench->hand == HAND_CARRIES || bench->hand == HAND_DRAGS;
}

static inline bool workbench_button_is_down(const Workbench *bench)
{
    return bench->hand > HAND_CARRIES;
}

/* There is one editor at a time, and this is its own. It is zeroed while none is open. */
Workbench *workbench_of(App *app);

/* A key as the editor knows it. A letter of another alphabet stands for the Latin one in its place.
 * A character with Alt is 0, which is no key. */
Chord workbench_chord(Key key);

/* Shows an error as a sentence. */
void workbench_say(App *app, const Error *error);

/* Opens a text that belongs to a path, or with "" to none. An empty file is a blank track. On
 * failure nothing has changed. */
bool workbench_open(Workbench *bench, Store *store, Source text, const char *path, Error *error);

/* Call when the document has become another track. */
void workbench_start_over(Workbench *bench);

void workbench_fit(Workbench *bench);

/* Brings the picture's place and what is picked up to date with the window and the document. */
void workbench_follow(Workbench *bench, const App *app);

/* Moves the thing in hand to where the cursor has got to. */
void workbench_try_move(Workbench *bench);

/* Call on a plan in which a point has moved, come or gone. It eases the corners there, keeps the
 * road to its points, and carries what lay on the settled road along. */
void workbench_mend_road(const Workbench *bench, Plan *plan, int point);

/* Makes an edit, or says why it cannot be made. It frees the plan's points. */
bool workbench_edit(Workbench *bench, App *app, Plan *plan);

/* Picks a thing, and takes the cursor and the picture to it. */
void workbench_pick(Workbench *bench, Thing thing);

/* The thing that is under a place, or near enough to be meant. Keys aim more `exactly`. */
Thing workbench_thing_at(const Workbench *bench, Vec at, bool exactly);

/* The fault to tell of, or NULL. */
const Fault *workbench_fault(const Workbench *bench);

/* Whether a fault is that of a line with nothing on the screen to pick. It may be NULL. */
bool workbench_is_stray(const Workbench *bench, const Fault *fault);

/* Takes the picked thing in hand, or adds a thing at the cursor and takes that. */
void workbench_take(Workbench *bench, Hand hand);
bool workbench_add(Workbench *bench, App *app, Addition addition, Hand hand);

/* Each frees the hand, leaving a thing where it is now or putting it back. */
void workbench_drop(Workbench *bench);
void workbench_put_back(Workbench *bench);

/* Makes a road of the drawing. */
void workbench_close_loop(Workbench *bench, App *app);

/* Adds a corner to the drawing at the cursor, or closes the loop if that is where it began. */
void workbench_add_corner(Workbench *bench, App *app);

const Vehicle *workbench_vehicle(const Workbench *bench);

void workbench_free(Workbench *bench);

#endif
