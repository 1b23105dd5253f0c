#include "server/board_answers.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "boards/ranking.h"

/* Someone in a trial is connected only for a moment, so a new lap counts as being on. */
enum { RECENT_SECONDS = 180 };

Standing board_answers_standing(BoardId id, const Board *board, uint64_t person)
{
    const int own = board_find(board, person);
    Standing standing = {.board = id, .total = board->count, .place = own + 1};
    if (own >= 0)
        standing.time = board->laps[own].time;
    if (own > 0) {
        standing.next_time = board->laps[own - 1].time;
        memcpy(standing.next_name, board->laps[own - 1].name, sizeof standing.next_name);
    }
    return standing;
}

typedef BoardRow RowAt(const void *list, int index, uint64_t person);

static BoardRow lap_row(const void *list, int index, uint64_t person)
{
    const BoardLap *const lap = &((const Board *)list)->laps[index];
    BoardRow row = {.own = lap->person == person,
                    .has_ghost = lap->ghost_blocks > 0,
                    .score = lap->time,
                    .date = lap->date};
    memcpy(row.name, lap->name, sizeof row.name);
    return row;
}

static BoardRow ranked_row(const void *list, int index, uint64_t person)
{
    const Ranked *const ranked = &((const Ranking *)list)->people[index];
    BoardRow row = {.own = ranked->person == person,
                    .score = ranked->points,
                    .count = ranked->days,
                    .wins = ranked->wins};
    memcpy(row.name, ranked->name, sizeof row.name);
    return row;
}

static BoardRow made_row(const void *list, int index, uint64_t person)
{
    (void)person;
    return ((const BoardRow *)list)[index];
}

static void fill_page(BoardPage *page, const void *list, int total, RowAt *row_at, uint64_t person)
{
    page->total = total;
    for (int i = 0; i < total && page->own_place == 0; i++)
        if (row_at(list, i, person).own) {
            page->own_place = i + 1;
            page->own_score = row_at(list, i, person).score;
        }
    const int middle = page->ask.place > 0 ? page->ask.place : page->own_place;
    page->count = lesser_int(total, PAGE_ROWS);
    page->first = clamp_int(middle - PAGE_ROWS / 2, 0, total - page->count);
    for (int i = 0; i < lesser_int(total, PAGE_LEADERS); i++)
        page->leaders[i] = row_at(list, i, person);
    for (int i = 0; i < page->count; i++)
        page->rows[i] = row_at(list, page->first + i, person);
}

/* Its score is 0 if nobody drove that day. */
static BoardRow winner_of(const BoardJob *job, int64_t days_ago)
{
    const int64_t then = job->now - days_ago * BOARD_DAY_SECONDS;
    Board board = board_store_load(job->boards, NULL, board_id_daily(then));
    BoardRow row = board.count > 0 ? lap_row(&board, 0, job->lap.person) : (BoardRow){0};
    row.count = board.count;
    row.date = (uint64_t)then;
    board_free(&board);
    return row;
}

static void fill_winners(const BoardJob *job, BoardPage *page)
{
    BoardRow rows[BOARD_DAYS_KEPT];
    int count = 0;
    for (int ago = 1; ago <= BOARD_DAYS_KEPT; ago++) {
        rows[count] = winner_of(job, ago);
        count += rows[count].score > 0;
    }
    fill_page(page, rows, count, made_row, job->lap.person);
}

static void fill_laps(const BoardJob *job, BoardPage *page)
{
    int rules = 0;
    Board older = board_store_load_older(job->boards, NULL, job->ask.board, &rules);
    Board current = job->ask.list == LIST_LAPS ? board_store_load(job->boards, NULL, job->ask.board)
                                               : (Board){0};
    page->older = current.count == 0 && older.count > 0;
    const Board *const listed = page->older ? &older : &current;
    page->older_total = older.count;
    fill_page(page, listed, listed->count, lap_row, job->lap.person);
    board_free(&older);
    board_free(&current);
}

/* On the boards that the list of older laps offers: the built-in tracks, forwards. */
static bool has_older_laps(const BoardJob *job)
{
    bool found = false;
    BoardId id;
    for (int i = 0; !found && board_id_at(&id, i, job->now); i++) {
        if (id.day != 0 || id.reversed)
            continue;
        int rules = 0;
        Board older = board_store_load_older(job->boards, NULL, id, &rules);
        found = older.count > 0;
        board_free(&older);
    }
    return found;
}

void board_answers_page(BoardJob *job)
{
    BoardPage page = {.ask = job->ask, .any_older = has_older_laps(job)};
    if (job->ask.list == LIST_RANKING) {
        Ranking ranking = ranking_of(job->boards, job->now);
        fill_page(&page, &ranking, ranking.count, ranked_row, job->lap.person);
        ranking_free(&ranking);
    } else if (job->ask.list == LIST_WINNERS) {
        fill_winners(job, &page);
    } else {
        fill_laps(job, &page);
    }
    Codec codec = channel_begin(&job->reply, MESSAGE_BOARD);
    board_messages_page(&codec, &page);
    channel_end(&job->reply);
}

typedef struct {
    const BoardJob *job;
    Board board;
    int rules;
    Rivals rivals;
    Ghost ghosts[TRIAL_RIVALS_MAX];
} Picking;

/* Takes a lap as the next rival, if there is room and it is someone else's, with a ghost. */
static void pick(Picking *picking, int index)
{
    Rivals *const rivals = &picking->rivals;
    const BoardLap *const lap = &picking->board.laps[index];
    const int at = rivals->count;
    if (at == TRIAL_RIVALS_MAX || (at > 0 && rivals->places[0] == index + 1) ||
        (lap->person == picking->job->lap.person && !rivals->older) ||
        !board_store_ghost(picking->job->boards, rivals->ask.board, picking->rules, &picking->board,
                           index, &picking->ghosts[at]))
        return;
    rivals->places[at] = index + 1;
    memcpy(rivals->names[at], lap->name, sizeof lap->name);
    rivals->count++;
}

/* A newcomer starts at the foot of a small board, and above the stragglers of a large one. Near the
 * top, those just behind make up the number. */
static void pick_rivals(Picking *picking, int chosen_place)
{
    enum { SMALL_BOARD = 12 };
    const int count = picking->board.count;
    const int own = board_find(&picking->board, picking->job->lap.person);
    const int from = own >= 0 ? own : lesser_int(count, greater_int(SMALL_BOARD, count * 3 / 4));
    if (chosen_place > 0 && chosen_place <= count)
        pick(picking, chosen_place - 1);
    for (int i = from - 1; i >= 0; i--)
        pick(picking, i);
    for (int i = from; i < count; i++)
        pick(picking, i);
}

void board_answers_rivals(BoardJob *job)
{
    const BoardId id = job->ask.board;
    Picking picking = {.job = job,
                       .board = board_store_load(job->boards, NULL, id),
                       .rules = board_id_rules(id),
                       .rivals.ask = job->ask};
    Rivals *const rivals = &picking.rivals;
    rivals->standing = board_answers_standing(id, &picking.board, job->lap.person);
    rivals->older = job->ask.list == LIST_OLDER || picking.board.count == 0;
    if (rivals->older) {
        board_free(&picking.board);
        picking.board = board_store_load_older(job->boards, NULL, id, &picking.rules);
    }
    pick_rivals(&picking, job->ask.place);
    Codec codec = channel_begin(&job->reply, MESSAGE_RIVALS);
    board_messages_rivals(&codec, rivals);
    channel_end(&job->reply);
    for (int i = 0; i < rivals->count; i++) {
        codec = channel_begin(&job->reply, MESSAGE_GHOST);
        board_ghost_code(&codec, &picking.ghosts[i]);
        channel_end(&job->reply);
        ghost_free(&picking.ghosts[i]);
    }
    board_free(&picking.board);
}

typedef struct {
    Arrival arrival;
    uint64_t person, since;
    uint64_t lost_at[ARRIVAL_LOSSES];
    uint64_t *seen; /* everyone who is on */
    size_t seen_capacity;
} Survey;

static void note_presence(Survey *survey, uint64_t person, const char name[RECORDING_NAME_SIZE])
{
    enum { COUNTED_MAX = 1000 };
    Arrival *const arrival = &survey->arrival;
    bool known = person == survey->person || arrival->people == COUNTED_MAX;
    for (int i = 0; i < arrival->people && !known; i++)
        known = survey->seen[i] == person;
    if (known)
        return;
    survey->seen = memory_reserve(survey->seen, (size_t)arrival->people + 1, &survey->seen_capacity,
                                  sizeof person);
    if (arrival->people < ARRIVAL_NAMES)
        memcpy(arrival->names[arrival->people], name, RECORDING_NAME_SIZE);
    survey->seen[arrival->people++] = person;
}

static void note_loss(Survey *survey, BoardId id, const Board *board)
{
    const int own = board_find(board, survey->person);
    const uint64_t lost_at = own >= 0 ? board->laps[own].passed_at : 0;
    const int by = lost_at > 0 ? board_find(board, board->laps[own].passed_by) : -1;
    if (by < 0 || by > own || survey->since == 0 || lost_at < survey->since)
        return;
    Loss *const losses = survey->arrival.losses;
    int at = lesser_int(survey->arrival.loss_count++, ARRIVAL_LOSSES);
    for (; at > 0 && survey->lost_at[at - 1] < lost_at; at--)
        if (at < ARRIVAL_LOSSES) {
            losses[at] = losses[at - 1];
            survey->lost_at[at] = survey->lost_at[at - 1];
        }
    if (at == ARRIVAL_LOSSES)
        return;
    survey->lost_at[at] = lost_at;
    losses[at] = (Loss){.standing = board_answers_standing(id, board, survey->person),
                        .place = by + 1,
                        .time = board->laps[by].time};
    memcpy(losses[at].name, board->laps[by].name, sizeof losses[at].name);
}

static void survey_board(Survey *survey, const BoardJob *job, BoardId id)
{
    Board board = board_store_load(job->boards, NULL, id);
    note_loss(survey, id, &board);
    for (int i = 0; i < board.count; i++)
        if ((int64_t)board.laps[i].date > job->now - RECENT_SECONDS)
            note_presence(survey, board.laps[i].person, board.laps[i].name);
    if (board_id_same(id, board_id_daily(job->now))) {
        survey->arrival.today = board_answers_standing(id, &board, survey->person);
        if (board.count > 0)
            survey->arrival.leader = lap_row(&board, 0, survey->person);
    }
    board_free(&board);
}

void board_answers_arrival(BoardJob *job)
{
    Survey survey = {.person = job->lap.person,
                     .since = board_store_visit(job->store, job->lap.person, job->now)};
    survey.arrival.been_before = survey.since > 0;
    survey.arrival.yesterday = winner_of(job, 1);
    for (int i = 0; i < job->present_count; i++)
        note_presence(&survey, job->present[i].person, job->present[i].name);
    const int64_t recent = job->now - RECENT_SECONDS;
    const int64_t since =
        survey.since > 0 && (int64_t)survey.since < recent ? (int64_t)survey.since : recent;
    BoardId id;
    for (int i = 0; board_id_at(&id, i, job->now); i++)
        if (board_id_same(id, board_id_daily(job->now)) ||
            board_store_changed_since(job->boards, id, since))
            survey_board(&survey, job, id);
    free(survey.seen);
    Codec codec = channel_begin(&job->reply, MESSAGE_ARRIVAL);
    board_messages_arrival(&codec, &survey.arrival);
    channel_end(&job->reply);
}
