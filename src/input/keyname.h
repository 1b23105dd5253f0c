/* The names of keys, as the help shows them and as the settings file spells them. */
#ifndef HAIRPIN_INPUT_KEYNAME_H
#define HAIRPIN_INPUT_KEYNAME_H

#include "base/error.h"
#include "input/event.h"

/* A key's code, with CHORD_CTRL added where Ctrl is held. */
typedef uint32_t Chord;
enum { CHORD_CTRL = 1 << 24 };

typedef struct {
    char text[48];
} KeyName;

/* "Up", "w", "Ctrl-L". */
KeyName keyname_of(Chord chord);

/* Fails for a key that the settings file could not name. */
bool keyname_check(Chord chord, Error *error);
/* Takes any letter case, and Ctrl+L or ^L too. Refuses keys that a terminal cannot send. */
bool keyname_read(const char *name, Chord *chord, Error *error);

#endif
