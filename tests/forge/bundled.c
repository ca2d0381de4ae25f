/* The art in the repository agrees with its models. */
#include <glob.h>
#include <unistd.h>

#include "forge/baking.h"
#include "tools/forge/fields.h"

static glob_t find(const char *folder) {
    glob_t found;
    Path pattern;
    text_format(pattern.text, sizeof pattern.text, "assets/%s/*.json", folder);
    assert_int_equal(glob(pattern.text, 0, NULL, &found), 0);
    text_format(pattern.text, sizeof pattern.text, "plugins/*/*/%s/*.json", folder);
    assert_int_equal(glob(pattern.text, GLOB_APPEND, NULL, &found), 0);
    return found;
}

/* The file of the same name in a folder beside its own. */
static Path counterpart(const char *path, const char *folder) {
    Path owner = path_folder(path_folder(path).text);
    return path_join(path_join(owner.text, folder).text, path_name(path));
}

static void every_sheet_reads_back_and_has_a_model(void **state) {
    (void)state;
    glob_t sheets = find("art");
    for (size_t i = 0; i < sheets.gl_pathc; i++) {
        Sheet sheet;
        Error error;
        assert_done(sheet_read(sheets.gl_pathv[i], &sheet, &error), &error);
        assert_true(sheet.has_pivot);
        assert_true(sheet_tag(&sheet, "idle") || sheet_tag(&sheet, "idle-s"));
        assert_true(file_exists(counterpart(sheets.gl_pathv[i], "models").text));
        sheet_free(&sheet);
    }
    globfree(&sheets);
}

/* Pixels, not bytes: another zlib may pack them differently. */
static void assert_baked_as_committed(const char *model) {
    Forged forged;
    Error error;
    assert_done(bake_file(model, scratch_path("out").text, &forged, &error), &error);
    Path art = path_folder(counterpart(model, "art").text);
    Image fresh = image_read(forged.picture.text);
    Image kept = image_read(path_join(art.text, path_name(forged.picture.text)).text);
    Error stale;
    error_set(&stale, "%s no longer bakes to its sheet: run ./run art", model);
    assert_done(fresh.width == kept.width && fresh.height == kept.height &&
                    memcmp(fresh.rgba, kept.rgba, (size_t)kept.width * (size_t)kept.height * 4) ==
                        0,
                &stale);
    free(fresh.rgba);
    free(kept.rgba);
}

/* Only single pictures are baked, to be quick. Portraits and icons include the larger models. */
static void every_model_reads_and_has_a_current_sheet(void **state) {
    (void)state;
    glob_t models = find("models");
    for (size_t i = 0; i < models.gl_pathc; i++) {
        const char *path = models.gl_pathv[i];
        Model model;
        Error error;
        assert_done(model_read(path, LIBRARY_DIR, &model, &error), &error);
        assert_true(file_exists(counterpart(path, "art").text));
        if (model.layout == LAYOUT_STILL ||
            (model.clips.count == 1 && model.clips.items[0].frames == 1)) {
            assert_baked_as_committed(path);
        }
        model_free(&model);
    }
    globfree(&models);
}

static void assert_has_every_clip(const char *path) {
    static const char *const CLIPS[] = {"idle", "walk", "attack", "cast", "hurt", "die"};
    Sheet sheet;
    Error error;
    assert_done(sheet_read(path, &sheet, &error), &error);
    for (size_t i = 0; i < COUNT_OF(CLIPS) * FORGE_DIRECTIONS; i++) {
        char name[MAX_TAG_NAME + 1];
        text_format(name, sizeof name, "%s-%s", CLIPS[i / FORGE_DIRECTIONS],
                    FORGE_DIRECTION_NAMES[i % FORGE_DIRECTIONS]);
        const SheetTag *tag = sheet_tag(&sheet, name);
        error_set(&error, "%s has no animation called %s", path, name);
        assert_done(tag && tag->last > tag->first, &error);
    }
    sheet_free(&sheet);
}

/* A character is a model on the humanoid skeleton that turns, unlike its portrait and showcase. */
static void every_character_has_six_clips_in_eight_directions(void **state) {
    (void)state;
    glob_t models = find("models");
    int characters = 0;
    for (size_t i = 0; i < models.gl_pathc; i++) {
        Model model;
        Error error;
        assert_done(model_read(models.gl_pathv[i], LIBRARY_DIR, &model, &error), &error);
        if (model.layout == LAYOUT_SHEET && model.directions && FIND_NAMED(model.bones, "hips")) {
            assert_has_every_clip(counterpart(models.gl_pathv[i], "art").text);
            characters++;
        }
        model_free(&model);
    }
    assert_true(characters >= 9);
    globfree(&models);
}

static void the_first_hero_in_the_manual_can_be_drawn(void **state) {
    (void)state;
    Error error;
    Bytes bytes;
    assert_done(file_read("docs/forge.md", MAX_MODEL_BYTES, &bytes, &error), &error);
    char *manual = bytes.data;
    char *example = strchr(strstr(manual, "```json"), '{');
    *strstr(example, "```") = '\0';
    Path model = scratch_write("hero.json", example);
    Path folder = scratch_path("out");
    ForgeJob job = {.model = model.text,
                    .library = LIBRARY_DIR,
                    .folder = folder.text,
                    .preview = true,
                    .clip = "hurt",
                    .facings = 1};
    Forged forged;
    assert_done(forge_bake(&job, &forged, &error), &error);
    assert_int_equal(forged.frames, 4);
    free(manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sheet_reads_back_and_has_a_model),
        scratch_test(every_model_reads_and_has_a_current_sheet),
        cmocka_unit_test(every_character_has_six_clips_in_eight_directions),
        scratch_test(the_first_hero_in_the_manual_can_be_drawn),
    };
    return chdir(SOURCE_DIR) != 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
