#include "view/playground/score_hud.h"

#include "base/text.h"
#include "view/hud/format_hud.h"

enum { FEAT_STEPS = 80, METER_COLUMNS = 4 };

static Label feat_name(const Site *site, FeatKind kind, int size)
{
    switch (kind) {
    case FEAT_PINS:
        if (size == cones_count(site, CONES_PINS))
            return (Label){"STRIKE"};
        return label_format("%d pin%s", size, text_plural(size));
    case FEAT_JUMP:
        return label_format("%d m jump", size);
    case FEAT_SLALOM:
        return (Label){"SLALOM"};
    case FEAT_ORBIT:
        return (Label){"FULL CIRCLE"};
    case FEAT_BOOST:
        return (Label){"full boost"};
    case FEAT_STAR:
        return (Label){"STAR"};
    case FEAT_POST:
        return label_format("%d/%d", size, site->slalom.posts);
    default:
        return (Label){"cone: multiplier down"};
    }
}

static Notice feat_notice(const Site *site, FeatKind kind, const Feat *feat)
{
    const Label name = feat_name(site, kind, feat->size);
    if (feat->points > 0)
        return (Notice){label_format("%s +%d", name.text, feat->points), INK_TEXT, FEAT_STEPS};
    return (Notice){name, kind == FEAT_CONE ? INK_BAD : INK_DIM, FEAT_STEPS};
}

void score_hud_step(ScoreHud *hud, const Playground *playground, const PlaygroundEvents *events,
                    const Body *body)
{
    hud->feat.steps_left -= hud->feat.steps_left > 0;
    hud->chain.steps_left -= hud->chain.steps_left > 0;
    hud->dared_steps -= hud->dared_steps > 0;
    for (int kind = 0; kind < FEAT_COUNT; kind++) {
        if (events->feats[kind].done) {
            hud->feat = feat_notice(playground->site, (FeatKind)kind, &events->feats[kind]);
            hud->feat_at = body->position;
        }
    }
    if (events->chain.lost > 0)
        hud->chain =
            (Notice){label_format("Spun: %d lost", events->chain.lost), INK_BAD, NOTICE_STEPS};
    else if (events->chain.banked > 0)
        hud->chain = (Notice){
            label_format("%s %d", events->new_best ? "NEW BEST" : "Banked", events->chain.banked),
            events->new_best ? INK_ACCENT : INK_GOOD, NOTICE_STEPS};
    if (events->dared != DARE_COUNT) {
        hud->dared = events->dared;
        hud->dared_steps = NOTICE_STEPS;
    }
}

static Label dare_text(Dare dare, DareKeys keys)
{
    switch (dare) {
    case DARE_PINS:
        return (Label){"Bowl over the pins"};
    case DARE_DRIFT:
        return label_format("Tap %s as you steer, to drift", keys.drift);
    case DARE_BOOST:
        return label_format("Drift to full charge, then tap %s", keys.boost);
    case DARE_STAR:
        return (Label){"Fetch the star"};
    case DARE_JUMP:
        return label_format("Jump %d m", DARE_JUMP_METRES);
    case DARE_ORBIT:
        return (Label){"Drift right round the ring"};
    case DARE_SLALOM:
        return (Label){"Weave through the whole slalom"};
    case DARE_STRIKE:
        return (Label){"Fell every pin at one go"};
    case DARE_MULTIPLIER:
        return label_format("Chain tricks and stars to x%d", DARE_MULTIPLIER_LEAST);
    case DARE_CHAIN:
        return label_format("Bank a chain of %d", DARE_CHAIN_POINTS);
    default:
        return (Label){"Every dare is done"};
    }
}

static void draw_dare(const ScoreHud *hud, Canvas *canvas, Rect line,
                      const PlaygroundRecord *record, DareKeys keys)
{
    const Dare next = playground_next_dare(record);
    int done = 0;
    for (int dare = 0; dare < DARE_COUNT; dare++)
        done += record->dared[dare];
    if (hud->dared_steps > 0)
        notice_draw_banner(canvas, line, line.y,
                           label_format("Done: %s", dare_text(hud->dared, keys).text).text,
                           INK_GOOD);
    else
        canvas_text_centred(
            canvas, line,
            label_format(" %d/%d  %s ", done, DARE_COUNT, dare_text(next, keys).text).text,
            (Pen){INK_TEXT, INK_PANEL, 0});
}

/* On a slow link it counts in fifties. */
static void draw_chain(Canvas *canvas, Rect line, const DriftScore *score)
{
    const int grain = look_is_coarse(canvas->look) ? 50 : 1;
    const Label meter = format_hud_chain_meter(canvas->look, &score->chain, METER_COLUMNS);
    canvas_text_centred(canvas, line,
                        label_format(" %4d x%d %s ", floor_int(score->chain.points) / grain * grain,
                                     drift_score_multiplier(score), meter.text)
                            .text,
                        (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
}

void score_hud_draw(const ScoreHud *hud, Canvas *canvas, Rect area, const Playground *playground,
                    DareKeys keys)
{
    if (hud->chain.steps_left > 0)
        notice_draw_banner(canvas, area, area.y, hud->chain.text.text, hud->chain.ink);
    else if (playground->score.chain.steps_left > 0)
        draw_chain(canvas, (Rect){area.x, area.y, area.width, 1}, &playground->score);
    draw_dare(hud, canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1},
              &playground->record, keys);
}

void score_hud_draw_feat(const ScoreHud *hud, Canvas *canvas, const Camera *camera)
{
    static const double ASIDE = 12; /* metres, to be clear of the vehicle */
    Vec place;
    if (hud->feat.steps_left == 0 || !camera_find(camera, hud->feat_at, &place))
        return;
    const Rect area = camera->area;
    const int width = canvas_text_width(canvas->look, hud->feat.text.text);
    const int x = greater_int(
        area.x, lesser_int(round_int(place.x - width / 2.0), area.x + area.width - width));
    const int above = floor_int(place.y - ASIDE / camera->cell.y);
    const int y = above > area.y ? above : floor_int(place.y + ASIDE / camera->cell.y);
    canvas_text(canvas, x, y, width, hud->feat.text.text,
                (Pen){hud->feat.ink, INK_PANEL, STYLE_BOLD});
}
