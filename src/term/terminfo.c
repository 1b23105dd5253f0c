#include "term/terminfo.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/scalar.h"
#include "base/text.h"
#include "os/environment.h"

/* Before version 6, ncurses declares its string parameters without const. Names are therefore
 * passed to it as copies, and what it returns is kept without const. */
typedef struct {
    char text[TERMINFO_NAME_SIZE];
} Name;

static Name copy_name(const char *text)
{
    Name name;
    const size_t length = strnlen(text, sizeof name.text - 1);
    memcpy(name.text, text, length);
    name.text[length] = '\0';
    return name;
}

static char *capability_text(const char *capability)
{
    Name name = copy_name(capability);
    char *const text = tigetstr(name.text);
    return (intptr_t)text == -1 ? NULL : text;
}

static bool capability_flag(const char *capability)
{
    Name name = copy_name(capability);
    return tigetflag(name.text) > 0;
}

static int capability_number(const char *capability)
{
    Name name = copy_name(capability);
    return tigetnum(name.text);
}

bool terminfo_has(const char *capability)
{
    return capability_text(capability) != NULL;
}

void terminfo_add(Buffer *out, const char *capability, int first, int second)
{
    char *const format = capability_text(capability);
    const char *text = format;
    /* ncurses 5.7 has no tiparm, and its tparm may be declared with all nine parameters. */
    if (format != NULL && strchr(format, '%') != NULL)
        text = tparm(format, (long)first, (long)second, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
    while (text != NULL && *text != '\0') {
        const char *const padding = strstr(text, "$<");
        buffer_add(out, text, padding != NULL ? (size_t)(padding - text) : strlen(text));
        text = padding != NULL ? strchr(padding, '>') : NULL;
        text = text != NULL ? text + 1 : NULL;
    }
}

void terminfo_withhold_repeat(void)
{
    repeat_char = NULL;
}

static bool locale_is_utf8(const char *name)
{
    return setlocale(LC_CTYPE, name) != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* ssh forwards the client's locale, which the host may lack. Its name still tells the encoding. */
static bool asks_for_utf8(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *const value = environment_get(names[i]);
        if (*value != '\0')
            return strcasestr(value, "utf-8") != NULL || strcasestr(value, "utf8") != NULL;
    }
    return false;
}

/* Whether UTF-8 will be sent. Unless the player has chosen, a serial terminal gets none. */
static bool choose_locale(GlyphChoice glyphs, const char *terminal)
{
    const bool serial = text_starts(terminal, "vt") && !text_starts(terminal, "vte");
    if (glyphs == GLYPHS_ASCII || (glyphs == GLYPHS_AUTO && serial))
        return false;
    if (locale_is_utf8(""))
        return true;
    return (glyphs != GLYPHS_AUTO || asks_for_utf8()) &&
           (locale_is_utf8("C.UTF-8") || locale_is_utf8("en_US.UTF-8"));
}

/* The Linux console and macOS's Terminal.app. Over ssh the second is known only by its TERM. */
static bool lacks_quadrants(const char *terminal)
{
    return text_starts(terminal, "linux") || text_starts(terminal, "nsterm") ||
           strcmp(terminal, "Apple_Terminal") == 0 ||
           strcmp(environment_get("TERM_PROGRAM"), "Apple_Terminal") == 0;
}

static bool names_multiplexer(const char *name)
{
    return text_starts(name, "screen") || text_starts(name, "tmux");
}

static bool may_be_in_screen(void)
{
    return *environment_get("STY") != '\0';
}

/* tmux erases in colour, though its descriptions do not say so. TMUX alone proves nothing, since a
 * screen or another terminal that is started from tmux inherits it. */
static bool is_tmux(const char *name)
{
    return names_multiplexer(name) && *environment_get("TMUX") != '\0' && !may_be_in_screen();
}

typedef enum { ENTRY_MISSING, ENTRY_DUMB, ENTRY_USABLE } Entry;

static Entry inspect(const char *name, TermType *type)
{
    int status = 0;
    Name copy = copy_name(name);
    if (strlen(name) >= sizeof type->name || setupterm(copy.text, STDOUT_FILENO, &status) != OK)
        return status == 1 ? ENTRY_DUMB : ENTRY_MISSING;
    const char *const move = capability_text("cup");
    const int colours =
        terminfo_has("setaf") || terminfo_has("setf") ? capability_number("colors") : 0;
    text_copy_printable(type->name, sizeof type->name, name);
    type->ansi = move != NULL && text_starts(move, "\033[");
    type->erases_in_colour = terminfo_has("el") && (capability_flag("bce") || is_tmux(name));
    type->depth = colours >= 8 ? DEPTH_BASIC : DEPTH_NONE;
    if (colours == 256)
        type->depth = DEPTH_RICH;
    (void)del_curterm(cur_term);
    return move != NULL ? ENTRY_USABLE : ENTRY_DUMB;
}

static bool fall_back(const char *asked, TermType *type)
{
    const bool multiplexed = names_multiplexer(asked);
    const char *const names[] = {multiplexed ? "screen-256color" : "xterm-256color",
                                 multiplexed ? "screen" : "xterm", "ansi", "vt100"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (inspect(names[i], type) == ENTRY_USABLE)
            return true;
    return false;
}

/* screen is often set to go by xterm's name, and curses would then erase in colour, which screen
 * does not. Its own description asks for less, so it also suits a terminal started from screen. */
static void allow_for_screen(TermType *type)
{
    if (may_be_in_screen() && type->erases_in_colour && !names_multiplexer(type->name))
        (void)inspect(type->depth == DEPTH_RICH ? "screen-256color" : "screen", type);
}

bool terminfo_choose(TermType *type, GlyphChoice glyphs, ColourChoice colour, Error *error)
{
    const char *const asked = environment_get("TERM");
    if (*asked == '\0')
        return FAIL(error, "TERM is not set; try TERM=xterm-256color");
    const Entry entry = strcmp(asked, "dumb") == 0 ? ENTRY_DUMB : inspect(asked, type);
    if (entry == ENTRY_DUMB)
        return FAIL(error, "TERM=%.60s cannot move the cursor; try TERM=xterm-256color", asked);
    /* A direct-colour description has no numbers for the 256 colours, though its terminal has. */
    const bool lacking = entry == ENTRY_MISSING || strstr(asked, "-direct") != NULL ||
                         (colour == COLOUR_ALWAYS && type->depth == DEPTH_NONE);
    if (lacking && !fall_back(asked, type) && entry == ENTRY_MISSING)
        return FAIL(error,
                    "this host has no description of TERM=%.60s, nor of xterm or vt100 "
                    "(Debian: ncurses-base)",
                    asked);
    allow_for_screen(type);
    if (colour == COLOUR_NEVER || (colour == COLOUR_AUTO && *environment_get("NO_COLOR") != '\0'))
        type->depth = DEPTH_NONE;
    type->unicode = choose_locale(glyphs, asked);
    type->halves = type->unicode &&
                   (glyphs == GLYPHS_HALVES || (glyphs == GLYPHS_AUTO && lacks_quadrants(asked)));
    return true;
}
