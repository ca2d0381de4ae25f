/* Each example, as an author would use it: copied out of an installed game, to a path with a space,
 * and there built, tested, checked and played. */
#include "e2e/harness.h"

static const Run *succeeded(const Run *run) {
    if (run->status != 0) {
        print_error("%s%s", run->output.data, run->errors.data);
    }
    assert_int_equal(run->status, 0);
    return run;
}

static json_int_t casts_of(const json_t *result, const char *id) {
    size_t i;
    const json_t *line;
    json_array_foreach(json_object_get(result, "skills"), i, line) {
        if (text_equal(text_at(line, "skill"), id)) {
            return number_at(line, "casts");
        }
    }
    return 0;
}

/* As they are at first, or as they are once upgraded. */
static void assert_all_cast(const json_t *result, const DefinitionInfo *definitions,
                            uint16_t holder) {
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        uint16_t id = definitions[holder].skills[slot];
        const DefinitionInfo *skill = &definitions[id];
        if (id && skill->targeting != CINDER_TARGET_PASSIVE) {
            json_int_t casts =
                casts_of(result, skill->id) + casts_of(result, definitions[skill->upgrade].id);
            const char *never_cast = casts == 0 ? skill->id : "";
            assert_string_equal(never_cast, "");
        }
    }
}

static const json_t *win_on_easy(const char *folder, const char *hero, const char *option,
                                 const char *value) {
    const Run *run = succeeded(cinder("sim", "--plugin", folder, "--hero", hero, option, value,
                                      "--difficulty", "easy", "--json"));
    assert_string_equal(run->errors.data, "");
    assert_string_equal(text_at(run->json, "outcome"), "victory");
    return run->json;
}

static void play_hero(const CatalogueEntry *hero) {
    const json_t *result = win_on_easy(hero->folder.text, hero->manifest.id, "--map", "forest");
    const Offer *offer = &hero->description->offers[0];
    assert_all_cast(result, hero->description->definitions, offer->unit);
    for (uint32_t i = 0; i < offer->category_count; i++) {
        assert_all_cast(result, hero->description->definitions, offer->categories[i]);
    }
}

static void check(const char *folder, const char *sieges) {
    const Run *run = succeeded(cinder("check", folder, "--seeds", sieges, "--json"));
    const json_t *warnings = json_object_get(run->json, "warnings");
    assert_true(json_is_array(warnings));
    assert_string_equal(json_array_size(warnings) > 0 ? run->output.data : "", "");
}

/* A kind that `sim` cannot bring into a match is played by `check`. */
static void check_and_play(const char *folder) {
    Places places = places_at(BUILD_DIR, scratch_path("home").text);
    CatalogueEntry plugin =
        catalogue_judge(&places, &(CatalogueOptions){.unconfined = !can_confine()}, folder);
    assert_string_equal(plugin.refusal.text, "");
    PluginKind kind = plugin.manifest.kind;
    check(folder, kind == PLUGIN_HERO || kind == PLUGIN_TOWERS ? "0" : "1");
    if (kind == PLUGIN_HERO) {
        play_hero(&plugin);
    } else if (kind == PLUGIN_TOWERS) {
        win_on_easy(folder, "architect", "--category", plugin.manifest.id);
    }
    free(plugin.description);
}

static void try_example(const char *name) {
    print_message("%s\n", name);
    Path installed = path_join(scratch_path("game/lib/cinder/sdk/examples").text, name);
    Path copy = path_join(scratch_path("my plugins").text, name);
    succeeded(tool("cp", "-r", installed.text, copy.text));
    assert_true(file_exists(path_join(copy.text, "README.md").text));
    assert_false(folder_exists(path_join(copy.text, "build").text));

    /* It would name a sheet that it had to bake again, and pass on a compiler's warning. */
    const Run *run = succeeded(cinder_plainly("build", copy.text, "--json"));
    assert_string_equal(run->errors.data, "");
    succeeded(cinder("test", copy.text));
    check_and_play(copy.text);
}

static void every_example_works_outside_the_checkout(void **state) {
    (void)state;
    Error error;
    Names names = {0};
    use_installed_game();
    assert_true(folder_create(scratch_path("my plugins").text, &error));
    assert_true(folder_list(SOURCE_DIR "/sdk/examples", &names, &error));
    assert_int_not_equal(names.count, 0);
    for (uint32_t i = 0; i < names.count; i++) {
        try_example(names.items[i]);
    }
    names_free(&names);
}

int main(void) {
    const struct CMUnitTest tests[] = {e2e_test(every_example_works_outside_the_checkout)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
