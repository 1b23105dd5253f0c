#include "support/terminal/tracks.h"

#include "support/scratch.h"

const char *tracks_tiny(void)
{
    return scratch_write("tiny.track", "hairpin-track 1\nname Tiny\nlaps 1\n"
                                       "point 0 0 16 20\npoint 41 0 16 20\n"
                                       "point 41 41 16 20\npoint 0 41 16 20\n");
}

const char *tracks_diamond(void)
{
    return scratch_write("diamond.track", "hairpin-track 1\nname Diamond\n"
                                          "point 100 150 20\npoint 200 300 20 30\n"
                                          "point 0 600 20 30\npoint -200 300 20 30\n"
                                          "point 0 0 20 30\n");
}
