/* The options of a bake: scale, previews and progress. */
#include "forge/baking.h"

static const char TWO_CLIPS[] =
    "{'version': 1, 'include': ['palette.json'], 'directions': true, 'floor': false,"
    "'camera': {'elevation': 0}, 'clips': {'idle': {}, 'walk': {'frames': 3}},"
    "'materials': {'ink': {'like': 'white', 'finish': 'flat', 'outline': false}}, 'parts': {"
    "'coarse': {'material': 'ink', 'zooms': [0, 2], 'shapes': [{'shape': 'box', 'size': 2}]},"
    "'fine': {'material': 'ink', 'zooms': [2, 9], 'shapes': [{'shape': 'box', 'size': 3}]}}}";

static bool run(const char *text, ForgeJob job, Forged *forged, Error *error) {
    Path model = write_json("model.json", text);
    Path folder = scratch_path("out");
    job.model = model.text;
    job.library = LIBRARY_DIR;
    job.folder = folder.text;
    return forge_bake(&job, forged, error);
}

static Forged must_run(const char *text, ForgeJob job) {
    Forged forged;
    Error error;
    assert_done(run(text, job, &forged, &error), &error);
    return forged;
}

static int32_t first_frame_width(const char *text, float scale) {
    Forged forged = must_run(text, (ForgeJob){.scale = scale});
    Sheet sheet;
    Error error;
    assert_done(sheet_read(forged.sheet.text, &sheet, &error), &error);
    int32_t width = sheet.frames.items[0].width;
    sheet_free(&sheet);
    return width;
}

static void a_scale_enlarges_and_brings_in_finer_parts(void **state) {
    (void)state;
    assert_int_equal(first_frame_width(TWO_CLIPS, 0), 4);
    assert_int_equal(first_frame_width(TWO_CLIPS, 1.5f), 6);
    assert_int_equal(first_frame_width(TWO_CLIPS, 2), 12);
    assert_int_equal(
        first_frame_width("{'version': 1, 'include': ['icon.json'], 'backdrop': 'red'}", 3), 84);
}

static void a_preview_is_one_enlarged_picture(void **state) {
    (void)state;
    Forged forged = must_run(TWO_CLIPS, (ForgeJob){.preview = true, .clip = "walk", .facings = 1});
    assert_string_equal(path_name(forged.picture.text), "model-preview.png");
    assert_false(file_exists(scratch_path("out/model.json").text));
    Image image = image_read(forged.picture.text);
    assert_int_equal(image.width, 3 * 8 * 4);
    assert_int_equal(image.height, 8 * 4);
    assert_int_equal(image_pixel(&image, 7, 7), 0x2a4c32ff);
    assert_int_equal(image_pixel(&image, 8, 8), 0xbcc4d4ff);
    free(image.rgba);
}

static void a_preview_draws_only_what_is_asked_for(void **state) {
    (void)state;
    assert_int_equal(must_run(TWO_CLIPS, (ForgeJob){.preview = true}).frames, 8 + 1 + 3);
    assert_int_equal(must_run(TWO_CLIPS, (ForgeJob){.preview = true, .clip = "Walk"}).frames,
                     8 * 3);
    assert_int_equal(must_run(TWO_CLIPS, (ForgeJob){.preview = true, .facings = 5}).frames, 2 * 4);

    Forged forged;
    Error error;
    assert_false(run(TWO_CLIPS, (ForgeJob){.preview = true, .clip = "run"}, &forged, &error));
    assert_non_null(
        strstr(error.text, "no clip called \"run\" has been defined; choose from idle, walk"));
}

static uint32_t reports;

static void count_report(uint32_t frames_done, uint32_t frames) {
    assert_int_equal(frames_done, ++reports);
    assert_int_equal(frames, 8 * 4);
}

static void progress_counts_every_frame(void **state) {
    (void)state;
    must_run(TWO_CLIPS, (ForgeJob){.on_progress = count_report});
    assert_int_equal(reports, 8 * 4);
}

static void a_file_included_again_undoes_nothing(void **state) {
    (void)state;
    write_json("wide.json",
               "{'version': 1, 'include': ['icon.json'], 'canvas': 40, 'backdrop': 'red'}");
    assert_int_equal(first_frame_width("{'version': 1, 'include': ['wide.json', 'icon.json']}", 0),
                     40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_scale_enlarges_and_brings_in_finer_parts),
        scratch_test(a_preview_is_one_enlarged_picture),
        scratch_test(a_preview_draws_only_what_is_asked_for),
        scratch_test(progress_counts_every_frame),
        scratch_test(a_file_included_again_undoes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
