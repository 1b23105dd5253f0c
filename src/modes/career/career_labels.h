/* What the career's screens call its events, goals and stars. */
#ifndef HAIRPIN_MODES_CAREER_CAREER_LABELS_H
#define HAIRPIN_MODES_CAREER_CAREER_LABELS_H

#include "career/career.h"
#include "modes/career/event_setup.h"
#include "ui/label.h"

enum { CAREER_LABELS_GOAL_COLUMNS = 27, CAREER_LABELS_TAG_COLUMNS = 6 };

/* One column: a star that has been earned, or one that has not. */
const char *career_labels_star(Look look, bool earned);

/* "Lesson", "Duel" or "Knockout". */
const char *career_labels_kind(const Event *event);
/* The same in at most CAREER_LABELS_TAG_COLUMNS, and the colour that goes with it. */
const char *career_labels_tag(const Event *event);
Ink career_labels_kind_ink(const Event *event);
/* "Seaside, kart, 3 laps, 5 easy rivals". */
Label career_labels_terms(const EventSetup *setup);

/* What a goal asks, in at most CAREER_LABELS_GOAL_COLUMNS. */
Label career_labels_goal(const EventSetup *setup, int goal);
/* The same, after a star that is full if the goal is among `stars`. */
Label career_labels_starred_goal(const EventSetup *setup, int goal, Stars stars, Look look);
/* How a goal stands while the race is on, as in "2 of 4". It is empty where the HUD says so. */
Label career_labels_progress(const EventSetup *setup, int goal, const Performance *performance);
/* By how much a run that has ended missed a goal, as in "1.2 s too slow"; it may be empty. */
Label career_labels_shortfall(const EventSetup *setup, int goal, const Performance *performance);

/* "opens at 27 stars", of any tier but the first. */
Label career_labels_lock(int tier);
/* The nearest tier or livery that is still to be opened; empty if there is none. */
Label career_labels_next_prize(const Career *career);

#endif
