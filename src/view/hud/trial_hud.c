#include "view/hud/trial_hud.h"

enum { SECTOR_NOTICE_STEPS = 80, ALL_SECTORS_COLUMNS = 110 };

Ink trial_hud_medal_ink(Medal medal)
{
    static const Ink inks[MEDAL_COUNT] = {[MEDAL_NONE] = {247, WHITE},
                                          [MEDAL_BRONZE] = {173, RED},
                                          [MEDAL_SILVER] = {253, WHITE},
                                          [MEDAL_GOLD] = {220, YELLOW},
                                          [MEDAL_AUTHOR] = {213, MAGENTA}};
    return inks[medal];
}

Notice trial_hud_notice(const Trial *trial, TrialNews news)
{
    const Label gap = trial->has_split_gap
                          ? label_format("  %s", label_gap(trial->split_gap, 3).text)
                          : (Label){""};
    const Ink ink = trial->has_split_gap && trial->split_gap < 0 ? INK_GOOD : INK_TEXT;
    if (news == TRIAL_SECTOR)
        return (Notice){label_format("S%d  %s%s", trial->sectors_done % RECORDING_SECTORS,
                                     label_seconds(trial->split, 3).text, gap.text),
                        ink, SECTOR_NOTICE_STEPS};
    const Label lap = label_format("%s%s", label_time(trial->split, 3).text, gap.text);
    const Medal medal = trial_medal_held(trial);
    if (news == TRIAL_LAP)
        return (Notice){lap, ink, NOTICE_STEPS};
    if (medal > trial->medal_before)
        return (Notice){label_format("%s  %s medal!", lap.text, trial_medal_name(medal)),
                        trial_hud_medal_ink(medal), NOTICE_STEPS};
    return (Notice){label_format("%s  new best", lap.text), INK_GOOD, NOTICE_STEPS};
}

/* A sector shows this lap's time, or until then the last lap's, dimmed. */
static void add_sector(Bar *bar, const RaceView *race_view, int sector)
{
    const int current = race_lap(race_view->race, &race_view->race->racers[0]) - 1;
    const Ghost *const target = trial_target(race_view->trial);
    Label text = label_format("S%d -.--", sector + 1);
    Ink ink = INK_DIM;
    for (int lap = greater_int(0, current - 1); lap <= current; lap++) {
        int time = 0;
        if (!recording_sector(race_view->recording, 0, lap, sector, &time))
            continue;
        text = label_format("S%d %s", sector + 1, label_seconds(time, 2).text);
        if (lap == current)
            ink = target != NULL && time < ghost_sector(target, sector) ? INK_GOOD : INK_TEXT;
    }
    bar_add(bar, 1, ink, text, "")->pen.style = 0;
}

static void add_goals(Bar *bar, const Trial *trial)
{
    const Medal next = trial_next_medal(&trial->medals, trial_medal_held(trial));
    if (trial->rival.time > 0)
        bar_add(bar, 6, INK_TEXT, label_seconds(trial->rival.time, 2), " ghost")->right = true;
    if (trial->best.time > 0)
        bar_add(bar, 5, INK_GOOD, label_seconds(trial->best.time, 2),
                trial->outdated ? " best (old)" : " best")
            ->right = true;
    if (trial->medals.times[next] == 0)
        return;
    const int need = trial_best_time(trial) > 0 ? 3 : 4;
    bar_add(bar, need - 1, INK_DIM, (Label){""}, "next medal")->right = true;
    bar_add(bar, need, trial_hud_medal_ink(next), label_seconds(trial->medals.times[next], 1),
            label_format(" %s", trial_medal_name(next)).text)
        ->right = true;
}

/* A gap too small to show is neither good nor bad. */
static Ink gap_ink(int gap, int decimals)
{
    if (strcmp(label_gap(gap, decimals).text, label_gap(0, decimals).text) == 0)
        return INK_DIM;
    return gap < 0 ? INK_GOOD : INK_BAD;
}

void trial_hud_draw_line(Canvas *canvas, Rect line, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const int decimals = look_is_coarse(canvas->look) ? 1 : 2;
    Bar bar = {0};
    bar_add(&bar, 7, INK_TEXT, label_format("Lap %d", race_lap(race, &race->racers[0])),
            label_format("/%d", race->laps).text);
    bar_add(&bar, 9, INK_TEXT, label_time(trial_lap_time(race), decimals), "");
    int gap = 0;
    if (trial_gap(race_view->trial, race, &gap))
        bar_add(&bar, 8, gap_ink(gap, decimals), label_gap(gap, decimals), "");
    else if (trial_target(race_view->trial) != NULL)
        bar_add(&bar, 8, INK_DIM, label_gap(0, decimals), "");
    const int latest = greater_int(0, race_view->trial->sectors_done - 1) % RECORDING_SECTORS;
    for (int sector = 0; sector < RECORDING_SECTORS; sector++)
        if (sector == latest || line.width >= ALL_SECTORS_COLUMNS)
            add_sector(&bar, race_view, sector);
    add_goals(&bar, race_view->trial);
    bar_draw(&bar, canvas, line);
}
