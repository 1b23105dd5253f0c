#include "input/layouts.h"

#include "base/scalar.h"
#include "base/text.h"

/* What the keys a to z type. A '.' stands where that is not one letter of the layout's own. */
static const char *const LAYOUTS[] = {
    "фисвуапршолдьтщзйкыегмцчня", /* Russian, and most other Cyrillic layouts */
    "..................і.......", /* where Ukrainian differs */
    "αβψδεφγηιξκλμνοπ.ρστθωςχυζ", /* Greek */
    "שנבגקכעיןחלךצמםפ.רדאוה׳סטז", /* Hebrew */
    "ش.ؤيثبلاهتنمةىخحضقسفعرصءغئ", /* Arabic */
    "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ", /* Korean */
};

uint32_t layouts_lower(uint32_t character)
{
    static const struct {
        uint32_t first, last, shift;
    } capitals[] = {
        {'A', 'Z', 0x20}, {0x391, 0x3a9, 0x20}, {0x400, 0x40f, 0x50}, {0x410, 0x42f, 0x20}};
    for (int i = 0; i < COUNT_OF(capitals); i++)
        if (character >= capitals[i].first && character <= capitals[i].last)
            return character + capitals[i].shift;
    return character;
}

uint32_t layouts_latin(uint32_t character)
{
    for (int i = 0; i < COUNT_OF(LAYOUTS) && character >= 0x80; i++) {
        const char *letters = LAYOUTS[i];
        for (uint32_t latin = 'a'; *letters != '\0'; latin++)
            if (text_next(&letters) == character)
                return latin;
    }
    return 0;
}
