#include "session/call.h"

#include "base/sort.h"

static float draw_share(CinderGame *game) {
    Call call = call_to_change(game, "maths->random");
    return call.ok ? random_share(&call.world->now.random) : 0;
}

static uint32_t draw_below(CinderGame *game, uint32_t limit) {
    Call call = call_to_change(game, "maths->random_below");
    REQUIRE(&call, limit > 0, "`limit` is 0");
    return call.ok ? random_below(&call.world->now.random, limit) : 0;
}

static bool sort(CinderGame *game, void *items, uint32_t count, uint32_t item_size,
                 Comparison compare) {
    Call call = call_to_read(game, "maths->sort");
    uint64_t size = (uint64_t)count * item_size;
    REQUIRE(&call, items || count == 0, "`items` is NULL");
    REQUIRE(&call, compare, "`compare` is NULL");
    REQUIRE(&call, item_size > 0 && size <= CINDER_MAX_SORT_BYTES,
            "%u items of %u bytes cannot be sorted", count, item_size);
    if (call.ok && count > 1) {
        void *spare = memory_new(count, item_size);
        sort_stable(items, spare, count, item_size, compare);
        free(spare);
    }
    return call.ok;
}

const CinderMathsApi maths_api = {
    .size = sizeof maths_api,
    .random = draw_share,
    .random_below = draw_below,
    .sin = maths_sin,
    .cos = maths_cos,
    .atan2 = maths_atan2,
    .exp = maths_exp,
    .pow = maths_pow,
    .sort = sort,
};
