/* One person at the terminal: what they hold down, their keys, and their part of the screen. */
#ifndef HAIRPIN_APP_PLAYER_H
#define HAIRPIN_APP_PLAYER_H

#include "app/key_labels.h"
#include "bot/line.h"
#include "input/key_advice.h"
#include "input/stick.h"
#include "view/camera.h"
#include "view/race_view.h"

/* It copies by assignment, so a step can be tried on a copy. */
typedef struct {
    Pad pad;
    Stick stick; /* in a plane, in place of the pad */
    KeyLabels keys;
    KeyAdvice advice;
    Rect viewport;
    Camera camera; /* says where the mouse points; the screen that is driven keeps it up to date */
} Player;

Player player_start(PadSettings settings);
void player_configure(Player *player, PadSettings settings);

/* The controls for one step: on the ground, in the air, or in whatever a racer drives. */
Controls player_drive(Player *player, const Body *body, Situation situation, double now);
Controls player_fly(Player *player, const Body *body, Bearing bearing, double now);
Controls player_race(Player *player, const Race *race, int racer, const Line *line, double now);

Prompts player_prompts(const Player *player);

#endif
