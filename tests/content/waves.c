#include "content/sample.h"

#define GROUP "waves/0/groups/0"

static void seconds_become_ticks(void **state) {
    (void)state;
    Map map = sample_read(sample_new());
    const Battlefield *field = map.battlefield;
    assert_int_equal(field->starting_gold, 25);
    assert_int_equal(field->wave_count, 1);
    assert_int_equal(field->waves[0].lead_in, 120);
    assert_string_equal(field->groups[0].unit, "pests/rat");
    assert_int_equal(field->groups[0].count, 3);
    assert_int_equal(field->groups[0].delay, 30);
    assert_int_equal(field->groups[0].gap, 6);
    assert_float_equal(field->groups[0].strength, 1.5f, 0);
    map_free(&map);
}

static void a_group_needs_only_a_unit_and_a_lane(void **state) {
    (void)state;
    Sample sample = sample_new();
    json_t *lane = json_copy(member_at(sample.map, "layers/1/objects/0"));
    edit(lane, "name", "'path'");
    json_array_append_new(member_at(sample.map, "layers/1/objects"), lane);
    edit(sample.waves, "waves/+", "{'groups': [{'unit': 'pests/king', 'lane': 'path'}]}");

    Map map = sample_read(sample);
    const Battlefield *field = map.battlefield;
    assert_int_equal(field->waves[1].lead_in, 600);
    assert_int_equal(field->waves[1].first_group, 1);
    assert_int_equal(field->waves[1].group_count, 1);
    assert_int_equal(field->groups[1].lane, 1);
    assert_int_equal(field->groups[1].count, 1);
    assert_int_equal(field->groups[1].delay, 0);
    assert_int_equal(field->groups[1].gap, 60);
    assert_float_equal(field->groups[1].strength, 1, 0);
    map_free(&map);
}

static void a_map_may_have_wood_a_shop_and_timber(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.waves, "wood", "12");
    edit(sample.waves, "shop", "['smithy', 'herbs']");
    edit(sample.map, "layers/1/objects/+", "{'type': 'timber', 'x': 40, 'y': 5, 'point': true}");
    Map map = sample_read(sample);
    assert_int_equal(map.battlefield->starting_wood, 12);
    assert_int_equal(map.battlefield->shop_count, 2);
    assert_string_equal(map.battlefield->shops[1], "herbs");
    assert_int_equal(map.battlefield->timber_count, 1);
    assert_point(map.battlefield->timber[0], 80, 16);
    map_free(&map);
}

static void each_fault_is_named(void **state) {
    (void)state;
    static const Fault faults[] = {
        {"version", NULL, "\"version\" is missing"},
        {"version", "2", "its version is 2, and this game reads version 1"},
        {"Gold", "5", "unknown key \"Gold\"; the keys here are version, "},
        {"gold", "-1", "\"gold\" must be a whole number"},
        {"wood", "-1", "\"wood\" must be a whole number"},
        {"shop", "'armoury'", "\"shop\" must be a list"},
        {"shop", "['../up']", "\"shop\" must list the ids of plugins"},
        {"shop", "['a','b','c','d','e','f','g','h','i']", "more than 8 plugins"},
        {"waves", "[]", "must hold 1 to 200 waves"},
        {"waves", "{}", "\"waves\" must be a list"},
        {"waves/+", "7", "wave 2: expected an object"},
        {"waves/0/leadin", "2", "wave 1: unknown key \"leadin\""},
        {"waves/0/lead_in", "-1", "\"lead_in\" must be a number from 0 to 86400"},
        {"waves/0/groups", "[]", "\"groups\" is empty"},
        {GROUP "/speed", "2", "wave 1: group 1: unknown key \"speed\""},
        {GROUP "/unit", NULL, "\"unit\" is missing"},
        {GROUP "/unit", "'rat'", "\"plugin-id/unit-id\""},
        {GROUP "/unit", "'Pests/Rat'", "in lower case"},
        {GROUP "/unit", "'pests/rat/king'", "\"plugin-id/unit-id\""},
        {GROUP "/lane", "'path'", "no lane \"path\"; it has \"road\""},
        {GROUP "/count", "0", "\"count\" must be a whole number from 1 to 100000"},
        {GROUP "/count", "100001", "\"count\" must be"},
        {GROUP "/count", "2.5", "\"count\" must be"},
        {GROUP "/count", "'3'", "\"count\" must be"},
        {GROUP "/gap", "86400", "more than a day"},
        {GROUP "/strength", "0", "\"strength\" must be a number from 0.01 to 1000"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Sample sample = sample_new();
        edit(sample.waves, faults[i].place, faults[i].value);
        assert_refused(sample, "waves.json", faults[i].message);
    }
}

static Sample with_copies(const char *list, size_t count) {
    Sample sample = sample_new();
    json_t *items = member_at(sample.waves, list);
    while (json_array_size(items) < count) {
        json_array_append(items, json_array_get(items, 0));
    }
    return sample;
}

static void each_limit_can_be_reached_and_not_passed(void **state) {
    (void)state;
    Map map = sample_read(with_copies("waves", MAX_WAVES));
    assert_int_equal(map.battlefield->wave_count, MAX_WAVES);
    map_free(&map);
    assert_refused(with_copies("waves", MAX_WAVES + 1), "waves.json", "1 to 200 waves");

    map = sample_read(with_copies("waves/0/groups", MAX_WAVE_GROUPS));
    assert_int_equal(map.battlefield->group_count, MAX_WAVE_GROUPS);
    map_free(&map);
    assert_refused(with_copies("waves/0/groups", MAX_WAVE_GROUPS + 1), "waves.json",
                   "more than 2048 groups");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(seconds_become_ticks),
        scratch_test(a_group_needs_only_a_unit_and_a_lane),
        scratch_test(a_map_may_have_wood_a_shop_and_timber),
        scratch_test(each_fault_is_named),
        scratch_test(each_limit_can_be_reached_and_not_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
