/* What the terminal can show, and how much of it the link can carry. */
#ifndef HAIRPIN_GFX_LOOK_H
#define HAIRPIN_GFX_LOOK_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { DEPTH_NONE, DEPTH_BASIC, DEPTH_RICH } Depth; /* no colour, 8 colours, 256 */

typedef struct {
    bool unicode;
    bool halves; /* of the block characters, the font is trusted only with the halves */
    Depth depth;
    double aspect; /* a cell's height over its width */
    /* How far a cell may be from its best fit, to save bytes: the mean over its pixels of the
     * differences in red, green and blue, summed. 0 is the sharpest picture. */
    int tolerance;
    int recent_tolerance; /* it rises with the tolerance, but follows only a long fall */
} Look;

/* The tolerances from which scenes give up ornaments that move, and from which they use the first
 * 16 colours where they can, since those take half the bytes. */
enum { LOOK_COARSE = 100, LOOK_TERSE = 220 };

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* A colour in xterm's 256, and its stand-in among the basic 8. */
typedef struct {
    uint8_t rich, basic;
} Ink;

#define INK_BLACK ((Ink){16, BLACK})
#define INK_PANEL ((Ink){233, BLACK})
#define INK_TEXT ((Ink){231, WHITE})
#define INK_DIM ((Ink){247, WHITE})
#define INK_FAINT ((Ink){240, BLUE})
#define INK_ACCENT ((Ink){220, YELLOW})
#define INK_GOOD ((Ink){87, CYAN})
#define INK_BAD ((Ink){203, RED})

static inline bool look_is_rich(Look look)
{
    return look.depth == DEPTH_RICH;
}

/* Whether a cell can be split between two colours. If not, small things are drawn as letters. */
static inline bool look_has_pixels(Look look)
{
    return look.unicode && look.depth != DEPTH_NONE;
}

/* What to go by in leaving something out, or in any other choice between two pictures. The
 * tolerance itself wanders, and would make them flicker. */
static inline int look_thrift(Look look)
{
    return look.tolerance > look.recent_tolerance ? look.tolerance : look.recent_tolerance;
}

static inline bool look_is_coarse(Look look)
{
    return look_thrift(look) >= LOOK_COARSE;
}

static inline bool look_is_terse(Look look)
{
    return look_thrift(look) >= LOOK_TERSE;
}

static inline uint8_t look_colour(Look look, Ink ink)
{
    if (look.depth == DEPTH_NONE)
        return 0;
    return look_is_rich(look) ? ink.rich : ink.basic;
}

/* The basic colours take half the bytes to send. */
static inline Ink look_basic(Ink ink)
{
    return (Ink){ink.basic, ink.basic};
}

/* Whether two looks are for the same terminal. Their tolerances may differ. */
static inline bool look_same(Look a, Look b)
{
    return a.unicode == b.unicode && a.depth == b.depth && a.aspect == b.aspect &&
           a.halves == b.halves;
}

static inline uint32_t look_glyph(Look look, uint32_t unicode, char ascii)
{
    return look.unicode ? unicode : (uint32_t)ascii;
}

#endif
