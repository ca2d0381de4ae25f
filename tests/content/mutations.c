/* Whatever is done to a map, it is refused by name or it keeps every promise of a Battlefield. */
#include "content/sample.h"

#include "base/random.h"

#define ROUNDS 2000

static const char *const odd_values[] = {
    "null", "true",   "false",  "0",          "1",
    "-1",   "2",      "8",      "0.5",        "128",
    "1021", "1e30",   "-1e30",  "4294967295", "9007199254740993",
    "''",   "'lane'", "'prop'", "'group'",    "'base64'",
    "'%n'", "[]",     "[0]",    "{}",
};

/* Replaces or removes one value, at any depth. */
static void mutate(json_t *parent, Random *random) {
    bool is_array = json_is_array(parent);
    size_t size = is_array ? json_array_size(parent) : json_object_size(parent);
    if (size == 0) {
        return;
    }
    uint32_t index = random_below(random, (uint32_t)size);
    char key[32];
    text_format(key, sizeof key, "%u", index);
    if (!is_array) {
        void *at = json_object_iter(parent);
        for (uint32_t i = 0; i < index; i++) {
            at = json_object_iter_next(parent, at);
        }
        text_copy(key, sizeof key, json_object_iter_key(at));
    }
    json_t *child = member_at(parent, key);
    if ((json_is_array(child) || json_is_object(child)) && random_below(random, 16) > 0) {
        mutate(child, random);
        return;
    }
    uint32_t choice = random_below(random, COUNT_OF(odd_values) + 1);
    edit(parent, key, choice < COUNT_OF(odd_values) ? odd_values[choice] : NULL);
}

static void assert_on_map(const Battlefield *field, CinderVec point) {
    assert_true(point.x >= 0 && point.x < (float)(field->width * CINDER_CELL_SIZE));
    assert_true(point.y >= 0 && point.y < (float)(field->height * CINDER_CELL_SIZE));
}

static void assert_lanes_are_sound(const Battlefield *field) {
    assert_in_range(field->lane_count, 1, MAX_LANES);
    for (uint32_t i = 0; i < field->lane_count; i++) {
        const LaneSpec *lane = &field->lanes[i];
        assert_in_range(lane->point_count, 2, field->point_count - lane->first_point);
        const CinderVec *points = &field->points[lane->first_point];
        for (uint32_t k = 0; k < lane->point_count; k++) {
            assert_on_map(field, points[k]);
            assert_true(k == 0 || points[k].x != points[k - 1].x || points[k].y != points[k - 1].y);
        }
    }
}

static void assert_waves_are_sound(const Battlefield *field) {
    assert_in_range(field->wave_count, 1, MAX_WAVES);
    for (uint32_t i = 0; i < field->wave_count; i++) {
        const Wave *wave = &field->waves[i];
        assert_in_range(wave->lead_in, 0, CINDER_MAX_TICKS);
        assert_in_range(wave->group_count, 1, field->group_count - wave->first_group);
    }
    for (uint32_t i = 0; i < field->group_count; i++) {
        const WaveGroup *group = &field->groups[i];
        assert_true(group->lane < field->lane_count && group->strength > 0);
        assert_in_range(group->count, 1, MAX_GROUP_COUNT);
        assert_in_range(group->delay, 0, CINDER_MAX_TICKS);
        assert_in_range(group->gap, 0, CINDER_MAX_TICKS);
    }
}

/* The sample as an infinite map, with one of everything. */
static Sample rich_sample(void) {
    Sample sample = sample_new();
    edit(sample.map, "infinite", "true");
    edit(sample.map, "layers/0/chunks",
         "[{'x': 0, 'y': 0, 'width': 8, 'height': 2, 'data': [1,1,1,1,1,3,4,0, 2,2,2,2,2,2,2,2]},"
         " {'x': -2, 'y': -1, 'width': 1, 'height': 1, 'data': 'AQAAAA=='}]");
    edit(sample.map, "layers/+",
         "{'type': 'group', 'offsetx': 16, 'layers': [{'type': 'objectgroup', 'objects': ["
         " {'template': 'oak.tj', 'gid': 2, 'x': 32, 'y': 10, 'properties': {'blocks': 'true'}},"
         " {'class': 'grove', 'ellipse': true, 'x': 0, 'y': 0, 'width': 9, 'height': 9,"
         "  'rotation': 30, 'properties': {'kinds': 'oak 2', 'gap': 8, 'count': 3}}]}]}");
    return sample;
}

static void assert_scenery_is_sound(const Map *map) {
    for (uint32_t i = 0; i < map->props.count; i++) {
        assert_on_map(map->battlefield, map->props.items[i].at);
        assert_true(text_is_id(map->props.items[i].look));
    }
    for (uint32_t i = 0; i < map->groves.count; i++) {
        const Grove *grove = &map->groves.items[i];
        assert_in_range(grove->corners.count, 3, MAX_GROVE_CORNERS);
        assert_in_range(grove->kinds.count, 1, MAX_GROVE_KINDS);
        assert_true(grove->gap >= MIN_GROVE_GAP);
    }
}

static void a_damaged_map_is_refused_or_sound(void **state) {
    (void)state;
    Random random = {1};
    int accepted = 0;
    scratch_write("oak.tj", "{\"object\": {\"type\": \"prop\", \"name\": \"oak\"}}");
    for (int round = 0; round < ROUNDS; round++) {
        Sample sample = round % 4 < 2 ? sample_new() : rich_sample();
        for (int change = 0; change <= round % 2; change++) {
            mutate(random_below(&random, 4) == 0 ? sample.waves : sample.map, &random);
        }
        Map map;
        Error error;
        if (!sample_try(sample, &map, &error)) {
            assert_contains(error.text, "glade.tmj: ");
            continue;
        }
        accepted++;
        assert_on_map(map.battlefield, map.battlefield->objective);
        assert_on_map(map.battlefield, map.battlefield->hero_start);
        assert_lanes_are_sound(map.battlefield);
        assert_waves_are_sound(map.battlefield);
        assert_scenery_is_sound(&map);
        map_free(&map);
    }
    assert_in_range(accepted, ROUNDS / 50, ROUNDS / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_damaged_map_is_refused_or_sound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
