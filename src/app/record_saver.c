#include "app/record_saver.h"

static void save(void *context)
{
    Keeper *const keeper = context;
    bests_save(&keeper->store, &keeper->claim);
}

void keeper_save(Keeper *keeper, Store *store, RecordClaim claim)
{
    keeper_wait(keeper, store);
    keeper->store = (Store){.data = store->data, .guest = store->guest};
    keeper->claim = claim;
    errand_start(&keeper->errand, save, keeper);
}

void keeper_poll(Keeper *keeper, Store *store)
{
    if (!errand_busy(&keeper->errand))
        keeper_wait(keeper, store);
}

void keeper_wait(Keeper *keeper, Store *store)
{
    errand_wait(&keeper->errand);
    store_merge_reports(store, &keeper->store);
}
