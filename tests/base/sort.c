#include "base/testing.h"

#include "base/random.h"
#include "base/sort.h"

enum {
    MOST_ITEMS = 130
};

typedef struct Item {
    uint8_t key, first_place, spare_byte;
} Item;

static int compare_keys(const void *a, const void *b) {
    return ((const Item *)a)->key - ((const Item *)b)->key;
}

static void every_length_sorts_and_ties_keep_their_order(void **state) {
    (void)state;
    Random random = {1};
    for (size_t count = 0; count <= MOST_ITEMS; count++) {
        Item before[MOST_ITEMS] = {0};
        for (size_t i = 0; i < count; i++) {
            before[i] = (Item){(uint8_t)random_below(&random, 9), (uint8_t)i, (uint8_t)~i};
        }
        Item items[MOST_ITEMS];
        Item spare[MOST_ITEMS];
        memcpy(items, before, sizeof items);
        sort_stable(items, spare, count, sizeof *items, compare_keys);

        for (size_t i = 0; i < count; i++) {
            assert_memory_equal(&items[i], &before[items[i].first_place], sizeof(Item));
        }
        for (size_t i = 1; i < count; i++) {
            int order = compare_keys(&items[i - 1], &items[i]);
            assert_true(order < 0 ||
                        (order == 0 && items[i - 1].first_place < items[i].first_place));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_length_sorts_and_ties_keep_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
