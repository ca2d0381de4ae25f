/* What a map's author is told: its counts, every reason, and nothing twice. */
#include "content/sample.h"

#include "base/random.h"
#include "content/map/reader.h"

static bool try_survey(const char *path, MapSurvey *survey, Error *error) {
    Map map;
    bool read = map_survey(path, &map, survey, error);
    map_free(&map);
    return read;
}

static MapSurvey survey_of(Sample sample) {
    MapSurvey survey;
    Error error = {""};
    try_survey(sample_save(sample).text, &survey, &error);
    assert_string_equal(error.text, "");
    return survey;
}

/* `parts` has a part of each finding, in order, and ends with NULL. */
static void assert_findings(const Findings *findings, const char *const *parts) {
    uint32_t count = 0;
    for (; parts[count]; count++) {
        assert_contains(count < findings->list.count ? findings->list.items[count].text : "",
                        parts[count]);
    }
    assert_int_equal(findings->list.count, count);
}

#define assert_says(findings, ...) assert_findings(findings, (const char *[]){__VA_ARGS__, NULL})

static void a_map_that_cannot_be_played_has_its_counts_and_every_reason(void **state) {
    (void)state;
    scratch_write("ground.tsx", "<?xml version=\"1.0\"?>\n<tileset/>");
    scratch_write("tree.tx", "<template><tileset/></template>");
    Sample sample = sample_new();
    edit(sample.map, "orientation", "'hexagonal'");
    edit(sample.map, "tilesets/0", "{'firstgid': 1, 'source': 'ground.tsx'}");
    edit(sample.map, "layers/1/objects/0/polyline", NULL);
    edit(sample.map, "layers/1/objects/1", "{'id': 2, 'template': 'tree.tx'}");
    edit(sample.map, "layers/1/objects/+", "{'id': 4, 'template': 'tree.tx'}");
    edit(sample.waves, "gold", "-1");
    MapSurvey survey = survey_of(sample);
    assert_int_equal(survey.tiles, 15);
    assert_int_equal(survey.objects, 4);
    assert_says(&survey.verdict.reasons, "the layout is hexagonal", "an XML tileset",
                "must be a polyline", "an XML template", "no objective", "\"gold\" must be");
    verdict_free(&survey.verdict);
}

static void what_is_left_out_is_said_once(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "layers/0/offsetx", "3");
    edit(sample.map, "tilesets/0/tileheight", "40");
    edit(sample.map, "layers/+", "{'type': 'imagelayer', 'name': 'Sky'}");
    for (int i = 0; i < 3; i++) {
        edit(sample.map, "layers/1/objects/+", "{'type': 'chest'}");
        edit(sample.map, "layers/1/objects/+", "{'type': 'prop', 'name': 'oak', 'x': -9, 'y': 0}");
    }
    MapSurvey survey = survey_of(sample);
    assert_int_equal(survey.verdict.reasons.list.count, 0);
    assert_says(&survey.verdict.warnings, "offset is rounded", "layer \"Sky\"",
                "scaled to fill one cell", "class \"chest\"", "off the map");
    verdict_free(&survey.verdict);
}

static void two_tiles_far_apart_are_counted_and_not_laid_out(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "infinite", "true");
    edit(sample.map, "layers/0",
         "{'type': 'tilelayer', 'chunks': ["
         " {'x': -16000000, 'y': -16000000, 'width': 1, 'height': 1, 'data': [1]},"
         " {'x': 16000000, 'y': 16000000, 'width': 1, 'height': 1, 'data': [1]}]}");
    MapSurvey survey = survey_of(sample);
    assert_int_equal(survey.tiles, 2);
    assert_contains(survey.verdict.reasons.list.items[0].text, "32000001 by 32000001 tiles");
    verdict_free(&survey.verdict);
}

static void assert_malformed(const char *text, const char *cause) {
    MapSurvey survey;
    Error error;
    assert_false(try_survey(scratch_write("bad.tmj", text).text, &survey, &error));
    assert_contains(error.text, cause);
}

static void assert_run_malformed(const char *run, size_t count, const char *cause) {
    const char start[] = "{\"layers\": [";
    size_t length = strlen(run);
    char *text = memory_new(sizeof start + count * length, 1);
    memcpy(text, start, sizeof start - 1);
    for (size_t i = 0; i < count * length; i++) {
        text[sizeof start - 1 + i] = run[i % length];
    }
    assert_malformed(text, cause);
    free(text);
}

static void a_file_that_would_fill_the_memory_is_refused(void **state) {
    (void)state;
    assert_run_malformed("{},", MAX_TILED_VALUES, "more than 2000000 values");
    assert_run_malformed("[", 100000, "depth");
    assert_malformed("{\"width\": 100000, \"height\": 100000, \"tilewidth\": 1, \"tileheight\": 1,"
                     " \"layers\": [{\"type\": \"tilelayer\", \"data\": \"\"}]}",
                     "too large");
}

/* A long list of tiles does not go through the JSON parser, and must be judged just as there. */
static void a_long_list_of_tiles_is_read_as_json_would_be(void **state) {
    (void)state;
    enum {
        CELLS = 40
    };
    static const char *const odd[] = {"00", "1.0", "1e1", "4294967296", "", "-0", "1 1", "\n\n7"};
    static const char *const usual[] = {"0", "1", " 268435456", "\r\n4294967295 "};
    Random random = {3};
    int accepted = 0;
    for (int round = 0; round < 200; round++) {
        Error list = {"["};
        for (int i = 0; i < CELLS; i++) {
            bool is_odd = random_below(&random, CELLS) == 0;
            error_set(&list, "%s%s%s", list.text,
                      is_odd ? odd[random_below(&random, COUNT_OF(odd))]
                             : usual[random_below(&random, COUNT_OF(usual))],
                      i + 1 < CELLS ? "," : "]");
        }
        json_t *parsed = json_loads(list.text, 0, NULL);
        bool is_sound = parsed != NULL;
        size_t tiles = 0;
        for (size_t i = 0; i < json_array_size(parsed); i++) {
            double id = json_number_value(json_array_get(parsed, i));
            is_sound = is_sound && id <= UINT32_MAX;
            tiles += ((uint64_t)id & TILE_ID_MASK) != 0;
        }
        json_decref(parsed);

        error_set(&list,
                  "{\"width\": %d, \"height\": 1, \"tilewidth\": 1, \"tileheight\": 1,"
                  " \"layers\": [{\"type\": \"tilelayer\", \"data\": %s}]}",
                  CELLS, list.text);
        MapSurvey survey;
        Error error;
        assert_int_equal(try_survey(scratch_write("a.tmj", list.text).text, &survey, &error),
                         is_sound);
        assert_true(!is_sound || survey.tiles == tiles);
        accepted += is_sound;
        verdict_free(&survey.verdict);
    }
    assert_in_range(accepted, 50, 180);
}

static void long_base64_may_have_its_slashes_escaped(void **state) {
    (void)state;
    Path path = scratch_write(
        "a.tmj", "{\"width\": 9, \"height\": 1, \"tilewidth\": 1, \"tileheight\": 1, \"layers\": [{"
                 "\"data\": \"\\/\\/\\/\\/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\\/\\/\\/\\/\","
                 " \"type\": \"tilelayer\"}]}");
    MapSurvey survey;
    Error error;
    assert_true(try_survey(path.text, &survey, &error));
    assert_int_equal(survey.tiles, 2);
    verdict_free(&survey.verdict);
}

static void a_mistake_after_a_long_list_keeps_its_line(void **state) {
    (void)state;
    assert_malformed("{\"data\": [1000000000, 1000000000,\n1000000000, 1000000000,\n1000000000,"
                     " 1000000000],\n oops}",
                     "line 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_map_that_cannot_be_played_has_its_counts_and_every_reason),
        scratch_test(what_is_left_out_is_said_once),
        scratch_test(two_tiles_far_apart_are_counted_and_not_laid_out),
        scratch_test(a_file_that_would_fill_the_memory_is_refused),
        scratch_test(a_long_list_of_tiles_is_read_as_json_would_be),
        scratch_test(long_base64_may_have_its_slashes_escaped),
        scratch_test(a_mistake_after_a_long_list_keeps_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
