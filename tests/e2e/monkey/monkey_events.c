#include "e2e/monkey/monkey_events.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"

enum { EVENT_SIZE = 96 };

#define PICK(rng, items) ((items)[rng_below(rng, COUNT_OF(items))])

typedef struct {
    char text[EVENT_SIZE];
} Event;

typedef Event EventMaker(PtyHarness *pty, Rng *rng, Temper temper);

PRINTF_LIKE(1, 2) static Event event_of(const char *format, ...)
{
    Event event;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(event.text, sizeof event.text, format, arguments);
    va_end(arguments);
    return event;
}

static int pick_from(Rng *rng, const char *characters)
{
    return characters[rng_below(rng, (int)strlen(characters))];
}

static int pick_character(Rng *rng, Temper temper)
{
    if (temper != EVENTS_WILD || rng_below(rng, 4) > 0)
        return pick_from(rng, "wasdhjklwasdhjkl   rgebvtfcoiizzxxcm,.n+-=\t\177");
    return rng_below(rng, 4) > 0 ? pick_from(rng, "\r\r\r\r\r\rppyy??q\033")
                                 : ' ' + rng_below(rng, '~' - ' ' + 1);
}

/* In whichever protocol the game has asked for, and sometimes left held down. */
static Event honest_key(PtyHarness *pty, Rng *rng, Temper temper)
{
    const int key =
        rng_below(rng, 3) == 0 ? ARROW_UP + rng_below(rng, 4) : pick_character(rng, temper);
    const Keystroke down = keystroke_encode(&pty->emulator, key, KEY_GOES_DOWN);
    const KeyMotion then = rng_below(rng, 4) > 0 ? KEY_GOES_UP : KEY_REPEATS;
    return event_of("%s%s", down.text, keystroke_encode(&pty->emulator, key, then).text);
}

static Event plain_key(PtyHarness *pty, Rng *rng, Temper temper)
{
    (void)pty;
    static const char *const others[] = {"é", "ц", "漢", "🏁", "e\xcc\x81", "\f", "\032", "\022"};
    return temper == EVENTS_WILD && rng_below(rng, 6) == 0
               ? event_of("%s", PICK(rng, others))
               : event_of("%c", pick_character(rng, temper));
}

static Event legacy_key(PtyHarness *pty, Rng *rng, Temper temper)
{
    (void)pty;
    (void)temper;
    static const char *const starts[] = {"[", "O", "[1;2", "[1;5", "[1;3"};
    static const char *const others[] = {"[a", "[d", "[[A", "[3~", "[15;2~",
                                         "[Z", "OP", "[2$", "w"};
    if (rng_below(rng, 3) == 0)
        return event_of("\033%s", PICK(rng, others));
    const char *const start = PICK(rng, starts);
    return event_of("\033%s%c", start, 'A' + rng_below(rng, 4));
}

/* Whether or not the game asked for them, and in any order. */
static Event kitty_key(PtyHarness *pty, Rng *rng, Temper temper)
{
    (void)pty;
    static const int modifiers[] = {1, 1, 1, 1, 2, 3, 65, 129};
    const int code = pick_character(rng, temper);
    const int held = PICK(rng, modifiers);
    const int motion = KEY_GOES_DOWN + rng_below(rng, 3);
    return rng_below(rng, 3) == 0
               ? event_of("\033[1;%d:%d%c", held, motion, 'A' + rng_below(rng, 4))
               : event_of("\033[%d;%d:%du", code, held, motion);
}

static Event focus(PtyHarness *pty, Rng *rng, Temper temper)
{
    (void)pty;
    (void)temper;
    return event_of("\033[%c", pick_from(rng, "IIIO"));
}

static long long pick_place(Rng *rng, int size)
{
    static const long long far[] = {0, 223, 501, 32768, 65536, 2147483647, 99999999999};
    return rng_below(rng, 4) == 0 ? PICK(rng, far) : 1 + rng_below(rng, size);
}

static Event mouse(PtyHarness *pty, Rng *rng, Temper temper)
{
    if (temper == EVENTS_NO_MOUSE)
        return focus(pty, rng, temper);
    static const int buttons[] = {0, 0, 0, 1, 2, 3, 16, 32, 34, 35, 35, 64, 65, 66, 128};
    const int button = PICK(rng, buttons);
    const long long x = pick_place(rng, pty_harness_grid(pty)->columns);
    const long long y = pick_place(rng, pty_harness_grid(pty)->rows);
    if (rng_below(rng, 6) == 0)
        return event_of("\033[M%c%c%c", ' ' + button, (int)(' ' + x % 224), (int)(' ' + y % 224));
    return event_of("\033[<%d;%lld;%lld%c", button, x, y, pick_from(rng, "MMm"));
}

/* Ctrl-C and Ctrl-\ are left out: the terminal itself would end the game. */
static Event junk(PtyHarness *pty, Rng *rng, Temper temper)
{
    static const char *const starts[] = {"", "", "\033", "\033[", "\033[<", "\033]", "\033P"};
    if (temper != EVENTS_WILD)
        return mouse(pty, rng, temper);
    Event event = event_of("%s", PICK(rng, starts));
    const bool numeric = rng_below(rng, 2) == 0;
    size_t size = strlen(event.text);
    for (int left = 1 + rng_below(rng, numeric ? 40 : 8); left > 0; left--) {
        const int byte = numeric ? pick_from(rng, "0123456789;;:") : 1 + rng_below(rng, 255);
        if (byte != '\003' && byte != '\034')
            event.text[size++] = (char)byte;
    }
    if (numeric)
        event.text[size++] = (char)pick_from(rng, "uuMm_~AR");
    event.text[size] = '\0';
    return event;
}

/* Most sizes can be played in, and many lie at an edge. */
static int pick_extent(Rng *rng, int playable, int most)
{
    const int edges[] = {1, 2, playable - 1, playable, playable, playable + 1, most};
    const int kind = rng_below(rng, 6);
    if (kind == 0)
        return 1 + rng_below(rng, most);
    return kind <= 2 ? PICK(rng, edges) : playable + rng_below(rng, 2 * playable);
}

static Event resize(PtyHarness *pty, Rng *rng, Temper temper)
{
    (void)temper;
    const int columns = pick_extent(rng, 40, MONKEY_COLUMNS_MAX);
    pty_harness_resize(pty, columns, pick_extent(rng, 12, MONKEY_ROWS_MAX));
    return (Event){""};
}

void monkey_send_event(PtyHarness *pty, Rng *rng, Temper temper)
{
    static EventMaker *const makers[] = {honest_key, honest_key, honest_key, honest_key,
                                         honest_key, plain_key,  plain_key,  legacy_key,
                                         kitty_key,  kitty_key,  mouse,      mouse,
                                         mouse,      focus,      junk,       resize};
    pty_harness_send(pty, PICK(rng, makers)(pty, rng, temper).text);
}

EmulatorKind monkey_pick_terminal(Rng *rng)
{
    static const EmulatorKind kinds[] = {
        {0},           {.erases_plain = true}, {.kitty = true}, {.kitty = true}, {.win32 = true},
        {.mute = true}};
    return PICK(rng, kinds);
}
