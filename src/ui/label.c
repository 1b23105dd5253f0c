#include "ui/label.h"

#include <stdio.h>

#include "base/scalar.h"
#include "base/text.h"
#include "gfx/canvas.h"

Label label_format(const char *format, ...)
{
    Label label;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

static int fraction(int milliseconds, int decimals)
{
    static const int units[] = {1000, 100, 10, 1};
    return milliseconds % 1000 / units[decimals];
}

Label label_time(int milliseconds, int decimals)
{
    return label_format("%d:%02d.%0*d", milliseconds / 60000, milliseconds / 1000 % 60, decimals,
                        fraction(milliseconds, decimals));
}

Label label_seconds(int milliseconds, int decimals)
{
    return label_format("%d.%0*d", milliseconds / 1000, decimals, fraction(milliseconds, decimals));
}

Label label_gap(int milliseconds, int decimals)
{
    const Label size = label_seconds(greater_int(milliseconds, -milliseconds), decimals);
    const bool shows = strpbrk(size.text, "123456789") != NULL;
    return label_format("%c%s", milliseconds < 0 && shows ? '-' : '+', size.text);
}

Label label_place(int place)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const int last = place / 10 % 10 == 1 ? 0 : place % 10;
    return label_format("%d%s", place, endings[last < COUNT_OF(endings) ? last : 0]);
}

/* As much of the text as fits, which it moves past. */
static Label take_columns(Look look, const char **text, int columns)
{
    Label label = {""};
    size_t used = 0;
    while (**text != '\0' && used + TEXT_UTF8_MAX < sizeof label.text) {
        const char *after = *text;
        char one[TEXT_UTF8_MAX + 1] = "";
        const size_t length = text_encode(text_next(&after), one);
        columns -= canvas_text_width(look, one);
        if (columns < 0)
            break;
        memcpy(label.text + used, one, length);
        used += length;
        *text = after;
    }
    return label;
}

Label label_cut(Look look, const char *text, int columns)
{
    return take_columns(look, &text, columns);
}

Label label_fit(Look look, const char *text, int columns)
{
    const Label cut = label_cut(look, text, columns);
    return label_format("%s%*s", cut.text,
                        greater_int(0, columns - canvas_text_width(look, cut.text)), "");
}

Label label_meter(Look look, double share, int columns)
{
    Label label = {""};
    const int filled = round_int(clamp(share, 0, 1) * columns);
    size_t used = 0;
    for (int i = 0; i < columns && used + TEXT_UTF8_MAX < sizeof label.text; i++)
        used +=
            text_encode(i < filled ? look_glyph(look, 0x25a0, '#') : look_glyph(look, 0xb7, '.'),
                        label.text + used);
    return label;
}

Label label_wrap(Look look, const char **text, int columns)
{
    const char *const start = *text;
    Label line = take_columns(look, text, greater_int(columns, 2));
    char *const last_space = strrchr(line.text, ' ');
    if (**text != '\0' && **text != ' ' && last_space != NULL) {
        *last_space = '\0';
        *text = start + lesser_int((int)(last_space - line.text), (int)(*text - start));
    }
    *text += strspn(*text, " ");
    return line;
}

Label label_choice(Look look, const char *value, int columns, bool arrows)
{
    const Label fitted = label_fit(look, value, columns);
    if (!arrows)
        return label_format("  %s  ", fitted.text);
    return label_format(look.unicode ? "◄ %s ►" : "< %s >", fitted.text);
}

Label label_capital(const char *word)
{
    Label label = label_format("%s", word);
    label.text[0] = text_upper(word[0]);
    return label;
}

Label label_kmh(double speed)
{
    static const double KMH_PER_MS = 3.6;
    return label_format("%3d", round_int(speed * KMH_PER_MS));
}
