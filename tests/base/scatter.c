#include "base/testing.h"

#include "base/random.h"
#include "base/scatter.h"

static const CinderVec square[] = {{0, 0}, {1000, 0}, {1000, 1000}, {0, 1000}};

static ScatterPlan plan_for_square(float gap, uint32_t count) {
    return (ScatterPlan){.corners = square,
                         .corner_count = COUNT_OF(square),
                         .gap = gap,
                         .count = count,
                         .shares = {1}};
}

static float distance_to_nearest(const Sprouts *sprouts, uint32_t count, CinderVec at) {
    float least = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        least = min_float(least, distance_squared(at, sprouts->items[i].at));
    }
    return least;
}

static void any_plan_keeps_its_area_gap_count_and_ratio(void **state) {
    (void)state;
    Random random = {7};
    for (uint64_t round = 0; round < 200; round++) {
        /* An L: a square without its far quarter. */
        float low = random_between(&random, -5000, 5000);
        float middle = low + random_between(&random, 50, 400);
        float high = 2 * middle - low;
        const CinderVec corners[] = {{low, low},       {high, low},    {high, middle},
                                     {middle, middle}, {middle, high}, {low, high}};
        ScatterPlan plan = {.corners = corners, .corner_count = COUNT_OF(corners), .seed = round};
        plan.gap = random_between(&random, 4, 90);
        plan.count = 1 + random_below(&random, 200);
        uint32_t total = 0;
        for (uint32_t kind = 0; kind < 4; kind++) {
            plan.shares[kind] = random_below(&random, 6) + (kind == 3);
            total += plan.shares[kind];
        }

        Sprouts sprouts = scatter(&plan);
        assert_in_range(sprouts.count, 1, plan.count);
        uint32_t of_kind[MAX_SCATTER_KINDS] = {0};
        for (uint32_t i = 0; i < sprouts.count; i++) {
            CinderVec at = sprouts.items[i].at;
            assert_true(at.x >= low && at.y >= low && at.x <= high && at.y <= high);
            assert_true(at.x <= middle || at.y <= middle);
            assert_true(distance_to_nearest(&sprouts, i, at) >= plan.gap * plan.gap);
            of_kind[sprouts.items[i].kind]++;
        }
        for (uint32_t kind = 0; kind < MAX_SCATTER_KINDS; kind++) {
            float due = (float)(sprouts.count * plan.shares[kind]) / (float)total;
            assert_true(fabsf((float)of_kind[kind] - due) <= (plan.shares[kind] ? 1.5f : 0));
        }
        free(sprouts.items);
    }
}

static void a_seed_gives_one_forest_on_every_platform(void **state) {
    (void)state;
    uint64_t hashes[2] = {0};
    for (uint64_t seed = 0; seed < 2; seed++) {
        ScatterPlan plan = plan_for_square(30, 100);
        plan.seed = seed;
        Sprouts sprouts = scatter(&plan);
        assert_int_equal(sprouts.count, 100);
        for (uint32_t i = 0; i < sprouts.count; i++) {
            hashes[seed] = hash_add(hashes[seed], (uint64_t)(sprouts.items[i].at.x * 1024));
            hashes[seed] = hash_add(hashes[seed], (uint64_t)(sprouts.items[i].at.y * 1024));
        }
        free(sprouts.items);
    }
    assert_int_equal(hashes[0], UINT64_C(0x376020dc037843f2));
    assert_int_not_equal(hashes[0], hashes[1]);
}

static void as_many_as_fit_leave_no_clearing(void **state) {
    (void)state;
    const float gap = 40;
    ScatterPlan plan = plan_for_square(gap, UINT32_MAX);
    Sprouts sprouts = scatter(&plan);
    for (int i = 0; i < 50 * 50; i++) {
        int row = i / 50;
        CinderVec at = {(float)(i % 50) * 20, (float)row * 20};
        assert_true(distance_to_nearest(&sprouts, sprouts.count, at) < 4 * gap * gap);
    }
    free(sprouts.items);
}

static bool keeps_kinds_apart(const void *context, CinderVec at, uint32_t kind) {
    return (at.x < *(const float *)context) == (kind == 0);
}

static void a_place_may_be_refused_to_a_kind(void **state) {
    (void)state;
    const float border = 100;
    ScatterPlan plan = plan_for_square(10, 60);
    plan.shares[1] = 1;
    plan.allows = keeps_kinds_apart;
    plan.context = &border;
    Sprouts sprouts = scatter(&plan);
    assert_int_equal(sprouts.count, 60);
    for (uint32_t i = 0; i < sprouts.count; i++) {
        assert_int_equal(sprouts.items[i].kind, sprouts.items[i].at.x >= border);
    }
    free(sprouts.items);
}

static void work_follows_the_count_and_not_the_area(void **state) {
    (void)state;
    const CinderVec vast[] = {{-1e6f, -1e6f}, {1e6f, -1e6f}, {0, 1e6f}};
    ScatterPlan plan = {.corners = vast, .corner_count = 3, .gap = 1, .count = 100, .shares = {1}};
    uint64_t tries = scatter_tries(&plan);
    plan.count *= 200;
    assert_int_equal(scatter_tries(&plan), 200 * tries);
    Sprouts sprouts = scatter(&plan);
    assert_int_equal(sprouts.count, plan.count);
    free(sprouts.items);
}

static void nothing_grows_on_a_line_or_with_no_count(void **state) {
    (void)state;
    const CinderVec line[] = {{0, 0}, {50, 0}, {100, 0}};
    ScatterPlan plan = {.corners = line, .corner_count = 3, .gap = 4, .count = 9, .shares = {1}};
    assert_int_equal(scatter(&plan).count, 0);
    plan.corner_count = 0;
    assert_int_equal(scatter(&plan).count, 0);
    plan = plan_for_square(10, 0);
    assert_int_equal(scatter(&plan).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_plan_keeps_its_area_gap_count_and_ratio),
        cmocka_unit_test(a_seed_gives_one_forest_on_every_platform),
        cmocka_unit_test(as_many_as_fit_leave_no_clearing),
        cmocka_unit_test(a_place_may_be_refused_to_a_kind),
        cmocka_unit_test(work_follows_the_count_and_not_the_area),
        cmocka_unit_test(nothing_grows_on_a_line_or_with_no_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
