#include "editor/templates.h"

#include <string.h>

#include "base/scalar.h"

static const struct {
    const char *name, *text;
} TEMPLATES[] = {
    {"Oval", "hairpin-track 1\nname Oval\ntheme stadium\n\n"
             "point 0 0 20\npoint 150 0\npoint 190 70\npoint 150 140\npoint 0 140\n"
             "point -150 140\npoint -190 70\npoint -150 0\n"},
    {"Club circuit", "hairpin-track 1\nname Club circuit\ntheme forest\n\n"
                     "point 0 0 18\npoint 220 0\npoint 220 70\npoint 90 70\npoint 50 170\n"
                     "point -70 170\npoint -100 90\npoint -200 110\npoint -200 0\n"},
    {"Eight with a bridge", "hairpin-track 2\nname Bridge\ntheme snow\nverge snow 4\n\n"
                            "point 110 0 16\npoint 190 0\nheight 0\npoint 190 150\npoint 70 150\n"
                            "height 7\npoint 20 96\nheight 7\npoint -20 54\npoint -70 0\n"
                            "height 0\npoint -190 0\npoint -190 150\npoint -70 150\npoint 70 0\n"},
    {"Dirt with a jump",
     "hairpin-track 2\nname Dirt jump\ntheme desert\nroad dirt\nverge gravel 6\n\n"
     "point 0 0 20\npoint 90 0\npoint 130 60\npoint 210 60\npoint 210 160\n"
     "point -190 160\npoint -190 0\n\nramp 10 160 12 3\ngap 10\npatch boost 70 160 4\n"},
    {"Through the world's edge",
     "hairpin-track 1\nname Over the edge\ntheme neon\nworld 400 200\n\n"
     "point 70 50 18\npoint 170 50\npoint 170 150\npoint 300 150\npoint 300 50\n"},
};

static Source source_of(const char *text)
{
    return (Source){"the template", text, strlen(text)};
}

Source templates_blank(void)
{
    return source_of("hairpin-track 1\nname Untitled\ntheme meadow\n\n");
}

const char *templates_name(int index)
{
    return index < COUNT_OF(TEMPLATES) ? TEMPLATES[index].name : NULL;
}

Source templates_source(int index)
{
    return source_of(TEMPLATES[index].text);
}
