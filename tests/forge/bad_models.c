/* A model that is wrong is refused with the file, the place in it and the cause. */
#include "base/random.h"
#include "forge/baking.h"

#define SHAPE(keys) "'parts': {'p': {'material': 'red', 'shapes': [{'shape': 'ball'}, {" keys "}]}}"
#define BALL_PART(keys)                                                                            \
    "'parts': {'p': {'material': 'red', " keys ", 'shapes': [{'shape': 'ball'}]}}"

static const struct {
    const char *keys, *cause;
} MISTAKES[] = {
    {"'colour': 1", "model.json: unknown key \"colour\""},
    {"'camera': {'zoom': 0}", "camera: zoom: expected a number from 0.05 to 20"},
    {"'camera': {'zoom': 1e300}", "camera: zoom: expected a number"},
    {"'floor': true", "model.json: nothing would be drawn"},
    {BALL_PART("'at': [0, 0, -50]"), "nothing would be drawn"},
    {"'camera': 3", "camera: expected an object"},
    {"'floor': 'no'", "floor: expected true or false"},
    {"'layout': 'grid'", "layout: \"grid\" is not one of sheet, still, tiles"},
    {"'layout': 'tiles'", "need a \"canvas\""},
    {"'canvas': [8, 0]", "canvas: give both"},
    {"'materials': {'m': {}}", "materials: m: needs a \"ramp\""},
    {"'materials': {'m': {'like': 'tin'}}", "like: no material called \"tin\""},
    {"'materials': {'m': {'ramp': ['#1', '', '', '', '', '']}}", "ramp: colour 1: expected"},
    {"'bones': {'Left Arm': {}}", "\"Left Arm\": a name is"},
    {"'bones': {'a': {'parent': 'a'}}", "bones: a: parent: no bone called \"a\""},
    {"'clips': {'c': {'frames': 33}}", "clips: c: frames: expected a number from 1 to 32"},
    {"'clips': {'c': {'frames': 1.5}}", "frames: expected a whole number"},
    {"'clips': {'c': {'bones': {'tail': {}}}}", "clips: c: bones: no bone called \"tail\""},
    {"'bones': {'b': {}}, 'clips': {'c': {'bones': {'b': {'at': [0, [1]]}}}}", "b: at: key 2:"},
    {"'parts': {'p': null}", "parts: p: there is no such part"},
    {"'parts': {'p': {}}", "parts: p: shapes: expected a list of 1 to 64"},
    {"'parts': {'p': {'shapes': [{'shape': 'ball'}]}}", "shape 1: needs a \"material\""},
    {BALL_PART("'clips': ['run']"), "clips: no clip called \"run\""},
    {BALL_PART("'during': [1, 0]"), "during: the start must come before the end"},
    {SHAPE("'shape': 'egg'"), "parts: p: shape 2: shape: \"egg\" is not one of ball, box"},
    {SHAPE("'shape': 'ball', 'radius': 2"), "shape 2: unknown key \"radius\""},
    {SHAPE("'shape': 'ball', 'size': [1, 2]"), "size: expected one number, or a list of 3"},
    {SHAPE("'shape': 'stamp', 'pixels': ['1', 'q']"), "pixels: row 2: \"q\" is not among"},
    {SHAPE("'shape': 'stamp', 'inks': {'Q': ['red', 1]}"), "inks: \"Q\": expected one small"},
    {SHAPE("'shape': 'stamp', 'inks': {'q': ['red', 6]}"),
     "inks: q: expected a number from 0 to 5"},
    {SHAPE("'shape': 'blade', 'tipp': 1"), "the keys here are tip, size, rough"},
    {"'only': ['walk']", "only: no clip called \"walk\""},
    {"'clips': {'a': {'like': 'b'}}", "clips: a: like: no clip called \"b\""},
    {"'bones': {'b': {}}, 'clips': {'a': {'bones': {'b': {'opposite': 'c'}}}}",
     "b: opposite: no bone called \"c\""},
    {SHAPE("'shape': 'stamp', 'pixels': ['19']"), "pixels: row 1:"},
    {SHAPE("'shape': 'ball', 'size': 400"), "idle, frame 1: its shapes reach over"},
    {SHAPE("'shape': 'ball', 'mirror': true, 'repeat': {'count': 512}"), "more than 1024 shapes"},
    {"'parts': {'p': {'material': 'red', 'repeat': {'count': 512}, "
     "'shapes': [{'shape': 'ball', 'repeat': {'count': 512}}]}}",
     "more than 16384 shapes"},
    {"'canvas': 512, 'directions': true, 'clips': {'c': {'frames': 32}}",
     "do not fit in a picture"},
};

static void each_mistake_is_named_and_nothing_is_written(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        Forged forged;
        Error error;
        assert_false(bake_keys(MISTAKES[i].keys, &forged, &error));
        assert_contains(error.text, scratch_path("model.json").text);
        assert_contains(error.text, MISTAKES[i].cause);
        assert_false(folder_exists(scratch_path("out").text));
    }
}

static void assert_refused(const char *text, const char *folder, const char *cause) {
    Forged forged;
    Error error;
    Path model = write_json("a.json", text);
    assert_false(bake_file(model.text, scratch_path(folder).text, &forged, &error));
    assert_contains(error.text, cause);
}

static void versions_and_includes_are_checked(void **state) {
    (void)state;
    write_json("loop.json", "{'version': 1, 'include': ['a.json']}");
    write_json("typo.json", "{'version': 1, 'flor': true}");
    assert_refused("{}", "out", "a.json: version: expected the number 1");
    assert_refused("{'version': 2}", "out", "a.json: version: expected the number 1");
    assert_refused("{'version': 1, 'include': ['gone.json']}", "out", "\"gone.json\" is neither");
    assert_refused("{'version': 1, 'include': ['loop.json']}", "out", "does one include itself?");
    assert_refused("{'version': 1, 'include': ['typo.json']}", "out", "typo.json: unknown key");
}

static void a_model_is_never_overwritten_by_its_sheet(void **state) {
    (void)state;
    assert_refused("{'version': 1}", ".", "is not a sprite sheet, and would be lost");
}

/* Under the sanitizers, this also shows that no extreme overflows anything. */
static void extreme_numbers_bake_or_are_refused(void **state) {
    (void)state;
    static const char *const KINDS[] = {"ball", "box",   "limb",   "cone", "ring",
                                        "gem",  "blade", "leaves", "stamp"};
    static const char *const NUMBERS[] = {"0", "0.001", "0.05", "1", "100", "-1000", "1000"};
    Random random = {7};
    uint32_t baked = 0;
    for (uint32_t i = 0; i < 400; i++) {
        const char *factors[3];
        for (size_t f = 0; f < COUNT_OF(factors); f++) {
            factors[f] = NUMBERS[random_below(&random, COUNT_OF(NUMBERS) - 2)];
        }
        const char *place = NUMBERS[random_below(&random, COUNT_OF(NUMBERS))];
        char keys[1024];
        text_format(keys, sizeof keys,
                    "%s 'bones': {'a': {'scale': %s}, 'b': {'parent': 'a', 'scale': %s}}, "
                    "'parts': {'p': {'bone': 'b', 'material': 'red', 'shapes': "
                    "[{'shape': '%s', 'scale': [1, 1, %s], 'at': [0, 0, %s]}]}}",
                    i % 2 == 0 ? "'canvas': 8," : "", factors[0], factors[1],
                    KINDS[i % COUNT_OF(KINDS)], factors[2], place);
        Forged forged;
        Error error;
        if (bake_keys(keys, &forged, &error)) {
            baked++;
        } else if (!strstr(error.text, "nothing would be drawn")) {
            assert_contains(error.text, "a frame's limit is");
        }
    }
    assert_in_range(baked, 30, 399);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_mistake_is_named_and_nothing_is_written),
        scratch_test(versions_and_includes_are_checked),
        scratch_test(a_model_is_never_overwritten_by_its_sheet),
        scratch_test(extreme_numbers_bake_or_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
