#include "support/stage.h"

#include "base/trig.h"
#include "support/fixture.h"
#include "support/runner.h"

static const double SPEED = 30;

void stage_open(Stage *stage, const char *lines, int racer_count)
{
    *stage = (Stage){.track = fixture_track(lines), .me = &stage->race.racers[0]};
    const TrackInfo *const info = &stage->track.info;
    race_start(&stage->race,
               race_spec_circuit(&stage->track, info->vehicles[0], racer_count, info->laps));
    stage->race.tick = 0;
}

void stage_close(Stage *stage)
{
    track_free(&stage->track);
}

void stage_step(Stage *stage)
{
    RaceEvents events;
    race_step(&stage->race, stage->controls, &events);
    for (int i = 0; i < events.count; i++)
        stage->seen[events.items[i].racer][events.items[i].kind]++;
}

void stage_go(Stage *stage, double x, double y)
{
    Body *const body = &stage->me->body;
    for (int step = 0; step < 2000; step++) {
        const Vec way = torus_delta(stage->track.info.world, body->position, (Vec){x, y});
        if (vec_length(way) < SPEED * SPORT_DT)
            return;
        body->velocity = vec_scale(vec_unit(way), SPEED);
        body->heading = trig_heading(way);
        stage_step(stage);
    }
    ck_abort_msg("stopped at %g, %g on the way to %g, %g", body->position.x, body->position.y, x,
                 y);
}

void stage_follow(Stage *stage, double from, double to, double lateral)
{
    const int count = 1 + floor_int(fabs(to - from) / 2);
    for (int i = 0; i <= count; i++) {
        const TrackPos pos = {lerp(from, to, (double)i / count), lateral};
        const Vec at = track_position(&stage->track, pos);
        stage_go(stage, at.x, at.y);
    }
}

void stage_rescue(Stage *stage)
{
    stage->me->held_steps = 0;
    stage->controls[0].rescue = true;
    stage_step(stage);
    stage->controls[0].rescue = false;
}

void stage_put(Stage *stage, int racer, TrackPos pos, Vec velocity)
{
    Racer *const subject = &stage->race.racers[racer];
    subject->progress = progress_start(pos);
    race_place(subject, &stage->track);
    subject->body.velocity = velocity;
    subject->body.heading = trig_heading(velocity);
    while (track_gate_distance(&stage->track, subject->progress.next_gate) < pos.distance)
        subject->progress.next_gate++;
}

void stage_arm(Stage *stage)
{
    stage->race.items = true;
}

void stage_use(Stage *stage, int racer, ItemKind kind)
{
    stage->race.kit.state.hands[racer] = (ItemHand){.held = kind};
    stage->controls[racer].item = true;
    stage_step(stage);
    stage->controls[racer].item = false;
}

int stage_laps(const Stage *stage)
{
    return progress_laps(&stage->me->progress, &stage->track);
}
