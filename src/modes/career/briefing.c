#include "modes/career/briefing.h"

#include "modes/career/career_labels.h"
#include "ui/panel.h"
#include "view/hud/track_map.h"

enum {
    WIDE_COLUMNS = 70,
    OUTLINE_COLUMNS_MIN = 78,
    GOALS_COLUMNS = CAREER_LABELS_GOAL_COLUMNS + 4
};

int briefing_rows(Rect window)
{
    return window.width < WIDE_COLUMNS ? 7 : clamp_int(window.height / 5, 6, 11);
}

static void add_goals(Panel *panel, const EventSetup *setup, const Career *career, Look look)
{
    for (int goal = 0; goal < EVENT_STARS; goal++) {
        const bool held = goals_has(career->stars[setup->index], goal);
        panel_add(panel, ROW_TEXT,
                  career_labels_starred_goal(setup, goal, career->stars[setup->index], look))
            ->ink = held ? INK_ACCENT : INK_TEXT;
    }
}

static void add_heading(Panel *panel, const EventSetup *setup, const Career *career)
{
    const Event *const event = setup->event;
    const bool open = career_event_open(career, setup->index);
    const Label heading =
        open ? label_format("%s: %s", career_labels_kind(event), event->title)
             : label_format("Locked: %s", career_labels_lock(events_tier_of(setup->index)).text);
    panel_add(panel, ROW_TEXT, heading)->ink = open ? INK_ACCENT : INK_BAD;
}

static void draw_narrow(const EventSetup *setup, const Career *career, Canvas *canvas, Rect area)
{
    Panel panel = {0};
    add_heading(&panel, setup, career);
    const Label terms = career_labels_terms(setup);
    const char *rest = terms.text;
    panel_add(&panel, ROW_DIM, label_wrap(canvas->look, &rest, area.width - 2));
    panel_add_wrapped(&panel, canvas->look, ROW_TEXT, setup->event->about, area.width - 2);
    add_goals(&panel, setup, career, canvas->look);
    panel_draw_rows(&panel, canvas, area);
}

void briefing_draw(const EventSetup *setup, const Career *career, Canvas *canvas, Rect area)
{
    if (area.width < WIDE_COLUMNS) {
        draw_narrow(setup, career, canvas, area);
        return;
    }
    const int margin = greater_int(0, (area.width - 130) / 2);
    const int picture = area.width >= OUTLINE_COLUMNS_MIN ? 5 * area.height / 2 : 0;
    const int top = area.y + 1 + (area.height - 6) / 2;
    const Rect text = {area.x + margin + picture, top,
                       area.width - 2 * margin - picture - GOALS_COLUMNS,
                       area.y + area.height - top};
    Panel words = {0};
    add_heading(&words, setup, career);
    panel_add_wrapped(&words, canvas->look, ROW_TEXT, setup->event->about, text.width - 2);
    panel_draw_rows(&words, canvas, text);
    canvas_text(canvas, text.x + 1, top + 1 + EVENT_STARS, text.width + GOALS_COLUMNS - 1,
                career_labels_terms(setup).text, (Pen){INK_DIM, INK_PANEL, 0});
    Panel goals = {0};
    panel_add(&goals, ROW_DIM, (Label){"A star for each"});
    add_goals(&goals, setup, career, canvas->look);
    panel_draw_rows(&goals, canvas, (Rect){text.x + text.width, top, GOALS_COLUMNS, text.height});
    if (picture > 0) {
        const Rect frame = {area.x + margin + 1, area.y + 1, picture - 2, area.height - 1};
        const Camera camera = track_map_camera(&setup->track, frame, canvas->look.aspect, 0);
        canvas->clip = frame;
        track_map_outline(canvas, &camera, &setup->track, INK_TEXT);
        canvas->clip = canvas_whole(canvas);
    }
}
