/* Importing and checking, for tests that expect one outcome or the other. */
#ifndef HAIRPIN_TESTS_SUPPORT_IMPORT_CHECKS_H
#define HAIRPIN_TESTS_SUPPORT_IMPORT_CHECKS_H

#include "support/fixture.h"
#include "workshop/import/import.h"

/* A lap of 1300 m, anticlockwise, with a dent in its north side. */
#define DENTED_CSV "x,y\n0,0\n400,0\n400,200\n250,200\n250,150\n150,150\n150,200\n0,200\n"

/* The test fails if the text is refused. */
Track import_checks_import(const char *text);

/* The report, or else the error, until the next call. */
const char *import_checks_report(const char *text, ImportWish wish);

/* The length of the source's lap. The test fails if the text is refused. */
double import_checks_lap(const char *text, ImportWish wish);

/* The test fails unless two texts give the same road. */
void import_checks_same(const char *text, const char *other);

/* The error, until the next call. The test fails if the source is taken. */
const char *import_checks_refusal(Source source);

/* The test fails unless the track passes every check, with a lap in each of its vehicles. */
void import_checks_check(const Track *track);

/* Degrees in a lap; clockwise on the screen is positive. */
double import_checks_turning(const Track *track);

#endif
