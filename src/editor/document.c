#include "editor/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "editor/rewrite.h"
#include "workshop/inspect.h"
#include "workshop/ramp_checks.h"

static void free_edition(Edition *edition)
{
    if (edition == NULL)
        return;
    buffer_free(&edition->text);
    free(edition->plan.points);
    track_free(&edition->track);
    free(edition);
}

/* Takes over the text. NULL on failure. */
static Edition *read_edition(Document *document, const char *name, Buffer text, Error *error)
{
    Edition *const edition = NEW(Edition, 1);
    edition->text = text;
    edition->serial = ++document->serials;
    const Source source = {name, text.bytes, text.size};
    const bool ok =
        (text.size <= TRACKFILE_BYTES_MAX ||
         FAIL(error, "a track may have at most %d MiB", TRACKFILE_BYTES_MAX >> 20)) &&
        trackfile_draft(&edition->track, &edition->plan, source, &edition->faults, error) &&
        (!edition->plan.info.air ||
         FAIL(error, "%s: this is an air course, and the editor draws only roads and gate courses",
              name));
    if (!ok) {
        free_edition(edition);
        return NULL;
    }
    edition->raceable = edition->faults.all.count == 0 && edition->track.station_count > 0;
    if (edition->track.station_count > 0)
        inspect_ground(&edition->faults.all, &edition->track, &edition->plan);
    return edition;
}

static bool show(Document *document, Edition *edition)
{
    if (edition == NULL)
        return false;
    document_cancel(document);
    document->tried = edition;
    return true;
}

static bool try_file(Document *document, Source file, Error *error)
{
    Buffer text = {0};
    ScriptEncoding encoding = SCRIPT_BYTES;
    if (!script_decode(file, &text, &encoding, error)) {
        buffer_free(&text);
        return false;
    }
    if (!show(document, read_edition(document, file.name, text, error)))
        return false;
    document->encoding = encoding;
    return true;
}

static void take_tried(Document *document)
{
    free_edition(document->settled);
    document->settled = document->tried;
    document->tried = NULL;
}

bool document_open(Document *document, Source file, Error *error)
{
    if (!try_file(document, file, error))
        return false;
    history_free(&document->history);
    take_tried(document);
    return true;
}

bool document_replace(Document *document, Source file, Error *error)
{
    if (!try_file(document, file, error))
        return false;
    (void)document_settle(document, false);
    return true;
}

void document_free(Document *document)
{
    document_cancel(document);
    take_tried(document);
    history_free(&document->history);
}

void document_write(const Document *document, Buffer *file)
{
    script_encode(&document_shown(document)->text, document->encoding, file);
}

uint64_t document_hash(const Document *document)
{
    Buffer file = {0};
    document_write(document, &file);
    const uint64_t hash = hash_bytes(HASH_START, file.bytes, file.size);
    buffer_free(&file);
    return hash;
}

Plan document_plan(const Document *document)
{
    Plan plan = document->settled->plan;
    plan.faults = NULL;
    plan.points = NEW(PlanPoint, plan.point_count + 1);
    for (int i = 0; i < plan.point_count; i++)
        plan.points[i] = document->settled->plan.points[i];
    return plan;
}

/* Whether a text that was written for a plan gives that plan back. */
static bool is_faithful(const Plan *read, const Plan *wanted, Error *error)
{
    if (read->point_count < wanted->point_count)
        return FAIL(error, "two points that follow each other cannot be in one place");
    return plan_fingerprint(read) == plan_fingerprint(wanted) ||
           FAIL(error, "that change cannot be made until the file's faulty lines are mended");
}

bool document_try(Document *document, Plan *plan, Error *error)
{
    const Edition *const base = document->settled;
    Buffer text = {0};
    rewrite_text(&text, &base->text, &base->plan, &base->faults, plan);
    Edition *const edition = read_edition(document, "the track", text, error);
    const bool ok =
        edition != NULL && is_faithful(&edition->plan, plan, error) && show(document, edition);
    if (!ok)
        free_edition(edition);
    free(plan->points);
    plan->points = NULL;
    return ok;
}

void document_cancel(Document *document)
{
    free_edition(document->tried);
    document->tried = NULL;
}

bool document_settle(Document *document, bool join)
{
    const Buffer *const before = &document->settled->text;
    const Buffer *const after = &document_shown(document)->text;
    if (before->size == after->size && memcmp(before->bytes, after->bytes, after->size) == 0) {
        document_cancel(document);
        return false;
    }
    history_record(&document->history, before, after, join);
    take_tried(document);
    return true;
}

bool document_edit(Document *document, Plan *plan, Error *error)
{
    if (!document_try(document, plan, error))
        return false;
    (void)document_settle(document, false);
    return true;
}

bool document_comment_out(Document *document, int line, Error *error)
{
    const Script script = script_split(&document->settled->text);
    Buffer text = {0};
    for (int i = 1; i <= script.count; i++)
        (i == line ? script_comment_out : script_keep)(&script, &text, &script.lines[i]);
    free(script.lines);
    if (!show(document, read_edition(document, "the track", text, error)))
        return false;
    (void)document_settle(document, false);
    return true;
}

/* Every text in the history has been read before, so it reads again. */
static bool travel(Document *document, bool (*way)(History *history, Buffer *text))
{
    Buffer text = {0};
    buffer_add(&text, document->settled->text.bytes, document->settled->text.size);
    if (!way(&document->history, &text)) {
        buffer_free(&text);
        return false;
    }
    if (show(document, read_edition(document, "the track", text, &(Error){0})))
        take_tried(document);
    return true;
}

bool document_undo(Document *document)
{
    return travel(document, history_undo);
}

bool document_redo(Document *document)
{
    return travel(document, history_redo);
}

bool document_is_checked(const Document *document)
{
    const Edition *const edition = document_shown(document);
    return !edition->raceable || edition->checks > edition->plan.info.vehicle_count;
}

bool document_check(Document *document)
{
    Edition *const edition = document->settled;
    if (document->tried != NULL || document_is_checked(document))
        return false;
    const int check = edition->checks++;
    if (check == 0)
        ramp_checks_run(&edition->faults.all, &edition->track);
    else
        (void)inspect_vehicle(&edition->faults.all, &edition->track, &edition->plan,
                              edition->plan.info.vehicles[check - 1]);
    return true;
}
