#include "app/record_saver.h"

static void save(void *context)
{
    RecordSaver *const saver = context;
    bests_save(&saver->store, &saver->claim);
}

void record_saver_save(RecordSaver *saver, Store *store, RecordClaim claim)
{
    record_saver_wait(saver, store);
    saver->store = (Store){.data = store->data, .guest = store->guest};
    saver->claim = claim;
    worker_start(&saver->worker, save, saver);
}

void record_saver_poll(RecordSaver *saver, Store *store)
{
    if (!worker_busy(&saver->worker))
        record_saver_wait(saver, store);
}

void record_saver_wait(RecordSaver *saver, Store *store)
{
    worker_wait(&saver->worker);
    store_merge_reports(store, &saver->store);
}
