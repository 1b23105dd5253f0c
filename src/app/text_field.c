#include "app/text_field.h"

#include <string.h>

#include "base/text.h"

static void append(char *text, size_t size, uint32_t character)
{
    char bytes[TEXT_UTF8_MAX + 1] = "";
    const size_t used = strlen(text);
    const size_t length = text_encode(character, bytes);
    if (used + length < size)
        memcpy(text + used, bytes, length + 1);
}

static void rub_out(char *text)
{
    const char *last = text;
    for (const char *at = text; *at != '\0'; (void)text_next(&at))
        last = at;
    text[last - text] = '\0';
}

void text_field_take_key(char *text, size_t size, Key key)
{
    if (key.code == KEYCODE_BACKSPACE)
        rub_out(text);
    else if (key.ctrl && key.code == 'u')
        text[0] = '\0';
    else if (!key.ctrl && !key.alt && key.text < KEYCODE_PAST_UNICODE &&
             text_is_printable(key.text))
        append(text, size, key.text);
}

const char *text_field_tail(const char *text, Look look, int columns)
{
    while (*text != '\0' && canvas_text_width(look, text) > columns)
        (void)text_next(&text);
    return text;
}
