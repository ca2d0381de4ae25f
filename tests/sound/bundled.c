/* The bundled plugins' own sounds. */
#include "plugins/yard.h"

#include "os/files.h"

static Path file_of(const DefinitionInfo *info) {
    const char *slash = strchr(info->id, '/');
    Path path;
    text_format(path.text, sizeof path.text, "%s/plugins/%.*s/sounds%s.json", BUILD_DIR,
                (int)(slash - info->id), info->id, slash);
    return path;
}

/* A passive skill is never cast, and a building is heard through its skills. */
static bool needs_sounds(const DefinitionInfo *info) {
    if (info->kind == CINDER_DEF_SKILL) {
        return info->cooldown > 0 || info->cost > 0 || info->windup > 0;
    }
    return info->kind == CINDER_DEF_UNIT && !(info->flags & CINDER_STRUCTURE);
}

static void every_skill_and_creature_has_its_own(void **state) {
    (void)state;
    arena_start(&(ArenaOptions){
        .plugins = {"warrior", "archmage", "architect", "bastion", "wildwood", "undead", "lich"}});
    Description *description = memory_new(1, description_size(MAX_DEFINITIONS));
    session_describe(arena.session, description);
    int found = 0;
    for (uint32_t i = 1; i < description->definition_count; i++) {
        const DefinitionInfo *info = &description->definitions[i];
        bool is_bundled = info->plugin != GAME_PLUGIN && strncmp(info->id, "test/", 5) != 0;
        if (is_bundled && needs_sounds(info)) {
            assert_string_equal(file_exists(file_of(info).text) ? "" : info->id, "");
            found++;
        }
    }
    assert_true(found > 40);
    free(description);
}

static void the_lich_calls_for_a_sound_as_it_is_unbound(void **state) {
    (void)state;
    yard_start("archmage");
    arena.watch.on = true;
    wound_to(spawn_at("lich/lich", 700, 0), 1);
    arena_run(20);
    int calls = 0;
    for (uint32_t i = 0; i < arena.report->cue_count; i++) {
        const Cue *cue = &arena.report->cues[i];
        calls += cue->kind == CUE_SOUND && text_equal(cue->text, "unbinding");
    }
    assert_int_equal(calls, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {arena_test(every_skill_and_creature_has_its_own),
                                       arena_test(the_lich_calls_for_a_sound_as_it_is_unbound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
