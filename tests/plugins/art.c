/* What players are shown of the bundled definitions. */
#include "plugins/yard.h"

#include "os/files.h"

static void assert_has_sheet(const DefinitionInfo *info, const char *look) {
    Path sheet;
    int plugin_length = (int)strcspn(info->id, "/");
    text_format(sheet.text, sizeof sheet.text, "%s/plugins/%.*s/art/%s.json", BUILD_DIR,
                plugin_length, info->id, look);
    if (*look && !file_exists(sheet.text)) {
        assert_string_equal(sheet.text, "a sheet that exists");
    }
}

static void assert_can_be_filled_in(const DefinitionInfo *skill) {
    assert_true(skill->damage > 0 || !strstr(skill->description, "{damage}"));
    assert_true(skill->range > 0 || !strstr(skill->description, "{range}"));
    assert_true(skill->radius > 0 || !strstr(skill->description, "{radius}"));
    assert_true(skill->duration > 0 || !strstr(skill->description, "{duration}"));
}

static void every_look_has_a_sheet_and_every_placeholder_a_figure(void **state) {
    (void)state;
    arena_start(&(ArenaOptions){
        .plugins = {"warrior", "archmage", "architect", "bastion", "undead", "lich"}});
    Description *description = memory_new(1, description_size(MAX_DEFINITIONS));
    session_describe(arena.session, description);
    int skills = 0;
    for (uint32_t i = 1; i < description->definition_count; i++) {
        const DefinitionInfo *info = &description->definitions[i];
        if (info->plugin == GAME_PLUGIN) {
            continue;
        }
        assert_has_sheet(info, info->look);
        assert_has_sheet(info, info->impact_look);
        assert_has_sheet(info, info->icon);
        if (info->kind == CINDER_DEF_SKILL) {
            assert_can_be_filled_in(info);
            skills++;
        }
    }
    assert_true(skills > 0);
    free(description);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(every_look_has_a_sheet_and_every_placeholder_a_figure)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
