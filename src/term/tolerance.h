/* Sets the picture's tolerance (see gfx/look.h) from the bytes that frames really take, so that the
 * link carries enough of them a second. It moves by small steps, and a still picture has none.
 * Times are in seconds. */
#ifndef HAIRPIN_TERM_TOLERANCE_H
#define HAIRPIN_TERM_TOLERANCE_H

#include <stdbool.h>

enum { TOLERANCE_MAX = 450 };

/* Starts zeroed, with the sharpest picture. */
typedef struct {
    double level;
    int moving;  /* the level in whole steps: the tolerance of a picture that moves */
    int recent;  /* no less than `moving`, and steady while that wanders below it */
    double rate; /* the link's, smoothed */
    double load; /* a running mean of a frame's bytes over those allowed */
    double sent_at;
    double changed_at; /* when a frame last differed from the one before, or had to wait */
    /* The picture has been still, and has since changed only by what the link carries sharp. This
     * keeps quick key presses in a menu from coarsening what is behind it. */
    bool resting;
    bool coarse; /* the screen shows a frame that was drawn with some tolerance */
} Tolerance;

typedef struct {
    double rate;           /* bytes a second; 0 for no limit */
    int frames_per_second; /* the player's cap */
    int cells;             /* on the screen */
} FrameLimits;

/* The tolerance for a frame that is drawn now. */
int tolerance_now(const Tolerance *tolerance, double now);

/* The Look's recent_tolerance for that frame. */
int tolerance_recent(const Tolerance *tolerance, double now);

/* Records a frame that was drawn with `used`. It has no bytes if it changed nothing. */
void tolerance_frame(Tolerance *tolerance, int used, double bytes, FrameLimits limits, double now);

/* Records that a frame had to wait for the link, which is not the same as a still picture. */
void tolerance_frame_waits(Tolerance *tolerance, double now);

/* When the picture, unless it changes first, should be drawn again to sharpen it; or HUGE_VAL. */
double tolerance_sharpen_at(const Tolerance *tolerance);

#endif
