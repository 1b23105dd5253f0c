#include "net/board_messages.h"

enum { COUNT_MAX = 1000000 };

void board_messages_ask(Codec *codec, BoardAsk *ask)
{
    int list = (int)ask->list;
    codec_int(codec, &list, 0, LIST_COUNT - 1);
    ask->list = (BoardList)list;
    board_id_code(codec, &ask->board);
    codec_int(codec, &ask->place, 0, COUNT_MAX);
}

static void code_row(Codec *codec, BoardRow *row)
{
    codec_text(codec, row->name, sizeof row->name);
    codec_flag(codec, &row->own);
    codec_flag(codec, &row->has_ghost);
    codec_int(codec, &row->score, 0, BOARD_TIME_MAX);
    codec_int(codec, &row->count, 0, COUNT_MAX);
    codec_int(codec, &row->wins, 0, COUNT_MAX);
    codec_fixed(codec, &row->date, SEAL_DATE_SIZE);
}

void board_messages_page(Codec *codec, BoardPage *page)
{
    board_messages_ask(codec, &page->ask);
    codec_int(codec, &page->total, 0, COUNT_MAX);
    codec_flag(codec, &page->older);
    codec_int(codec, &page->older_total, 0, COUNT_MAX);
    codec_flag(codec, &page->any_older);
    codec_int(codec, &page->own_place, 0, page->total);
    codec_int(codec, &page->own_score, 0, BOARD_TIME_MAX);
    codec_int(codec, &page->first, 0, page->total);
    codec_int(codec, &page->count, 0, lesser_int(PAGE_ROWS, page->total - page->first));
    for (int i = 0; i < lesser_int(PAGE_LEADERS, page->total); i++)
        code_row(codec, &page->leaders[i]);
    for (int i = 0; i < page->count; i++)
        code_row(codec, &page->rows[i]);
}

static void code_standing(Codec *codec, Standing *standing)
{
    board_id_code(codec, &standing->board);
    codec_int(codec, &standing->total, 0, COUNT_MAX);
    codec_int(codec, &standing->place, 0, standing->total);
    codec_int(codec, &standing->time, 0, BOARD_TIME_MAX);
    codec_int(codec, &standing->next_time, 0, BOARD_TIME_MAX);
    codec_text(codec, standing->next_name, sizeof standing->next_name);
}

void board_messages_rivals(Codec *codec, Rivals *rivals)
{
    board_messages_ask(codec, &rivals->ask);
    code_standing(codec, &rivals->standing);
    codec_flag(codec, &rivals->older);
    codec_int(codec, &rivals->count, 0, TRIAL_RIVALS_MAX);
    for (int i = 0; i < rivals->count; i++) {
        codec_int(codec, &rivals->places[i], 1, COUNT_MAX);
        codec_text(codec, rivals->names[i], sizeof rivals->names[i]);
    }
}

void board_messages_verdict(Codec *codec, Verdict *verdict)
{
    int kind = (int)verdict->kind;
    codec_int(codec, &kind, 0, VERDICT_LATER);
    verdict->kind = (VerdictKind)kind;
    if (kind == VERDICT_PLACED || kind == VERDICT_NO_BETTER)
        code_standing(codec, &verdict->standing);
    else
        codec_text(codec, verdict->reason, sizeof verdict->reason);
}

void board_messages_arrival(Codec *codec, Arrival *arrival)
{
    codec_flag(codec, &arrival->been_before);
    codec_int(codec, &arrival->people, 0, COUNT_MAX);
    for (int i = 0; i < lesser_int(arrival->people, ARRIVAL_NAMES); i++)
        codec_text(codec, arrival->names[i], sizeof arrival->names[i]);
    code_standing(codec, &arrival->today);
    code_row(codec, &arrival->leader);
    code_row(codec, &arrival->yesterday);
    codec_int(codec, &arrival->loss_count, 0, COUNT_MAX);
    for (int i = 0; i < lesser_int(arrival->loss_count, ARRIVAL_LOSSES); i++) {
        Loss *const loss = &arrival->losses[i];
        code_standing(codec, &loss->standing);
        codec_text(codec, loss->name, sizeof loss->name);
        codec_int(codec, &loss->place, 1, COUNT_MAX);
        codec_int(codec, &loss->time, 1, BOARD_TIME_MAX);
    }
}
