#include "base/testing.h"

#include "base/random.h"

/* Matches are replayed from their seeds, so the stream must never change. These are the upper
 * halves of SplitMix64's first outputs from the seed 0. */
static void the_stream_is_splitmix64(void **state) {
    (void)state;
    Random random = {0};
    assert_int_equal(random_bits(&random), 0xe220a839);
    assert_int_equal(random_bits(&random), 0x6e789e6a);
    assert_int_equal(random_bits(&random), 0x06c45d18);
}

static void draws_cover_their_range_evenly(void **state) {
    (void)state;
    enum {
        BINS = 10,
        EXPECTED = 10000,
        SLACK = 400 /* about four standard deviations */
    };
    int whole[BINS] = {0};
    int shares[BINS] = {0};
    Random random = {7};
    for (int i = 0; i < BINS * EXPECTED; i++) {
        uint32_t bin = random_below(&random, BINS);
        float share = random_share(&random);
        assert_true(bin < BINS && share >= 0 && share < 1);
        whole[bin]++;
        shares[(int)((double)share * BINS)]++;
    }
    for (int bin = 0; bin < BINS; bin++) {
        assert_in_range(whole[bin], EXPECTED - SLACK, EXPECTED + SLACK);
        assert_in_range(shares[bin], EXPECTED - SLACK, EXPECTED + SLACK);
    }
}

static void hashes_depend_on_order_and_on_where_texts_end(void **state) {
    (void)state;
    assert_true(hash_add(hash_add(0, 1), 2) != hash_add(hash_add(0, 2), 1));
    assert_true(hash_text(hash_text(0, "ab"), "c") != hash_text(hash_text(0, "a"), "bc"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_splitmix64),
        cmocka_unit_test(draws_cover_their_range_evenly),
        cmocka_unit_test(hashes_depend_on_order_and_on_where_texts_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
