/* What players are shown of the bundled definitions. */
#include "plugins/yard.h"

#include "content/emitter.h"
#include "os/files.h"

#define MAX_SOURCE_BYTES (1 << 20)

static const char *const bundled[] = {"heroes/warrior",    "heroes/archmage", "heroes/architect",
                                      "towers/bastion",    "towers/wildwood", "hordes/undead",
                                      "bosses/lich",       "bosses/stalker",  "bosses/rimehorn",
                                      "bosses/tidemother", "bosses/gatelord"};

static Path folder_of(const char *plugin) {
    return path_join(SOURCE_DIR "/plugins", plugin);
}

/* Empty for the game's own, and for the arena's. */
static Path owner_of(const DefinitionInfo *info) {
    size_t length = strcspn(info->id, "/");
    for (size_t i = 0; i < COUNT_OF(bundled); i++) {
        const char *id = strchr(bundled[i], '/') + 1;
        if (strlen(id) == length && strncmp(id, info->id, length) == 0) {
            return folder_of(bundled[i]);
        }
    }
    return (Path){0};
}

static bool has_file(const char *folder, const char *kind, const char *name) {
    Path file;
    text_format(file.text, sizeof file.text, "%s/%s/%s.json", folder, kind, name);
    return file_exists(file.text);
}

static void assert_has_sheet(const char *folder, const char *name) {
    if (*name && !has_file(folder, "art", name)) {
        assert_string_equal(name, "the name of a sheet");
    }
}

static void assert_resolves(const char *folder, const char *look) {
    if (!has_file(folder, "particles", look)) {
        assert_has_sheet(folder, look);
    }
}

static void assert_can_be_filled_in(const DefinitionInfo *skill) {
    assert_true(skill->damage > 0 || !strstr(skill->description, "{damage}"));
    assert_true(skill->range > 0 || !strstr(skill->description, "{range}"));
    assert_true(skill->radius > 0 || !strstr(skill->description, "{radius}"));
    assert_true(skill->duration > 0 || !strstr(skill->description, "{duration}"));
}

/* The caller frees it. */
static Description *describe_bundled(void) {
    arena_start(&(ArenaOptions){.plugins = {"warrior", "archmage", "architect", "bastion",
                                            "wildwood", "undead", "lich", "stalker", "rimehorn",
                                            "tidemother", "gatelord"}});
    Description *description = memory_new(1, description_size(MAX_DEFINITIONS));
    session_describe(arena.session, description);
    return description;
}

static void every_look_resolves_and_every_placeholder_has_a_figure(void **state) {
    (void)state;
    Description *description = describe_bundled();
    int skills = 0;
    for (uint32_t i = 1; i < description->definition_count; i++) {
        const DefinitionInfo *info = &description->definitions[i];
        Path folder = owner_of(info);
        if (!folder.text[0]) {
            continue;
        }
        (info->kind == CINDER_DEF_UNIT ? assert_has_sheet : assert_resolves)(folder.text,
                                                                             info->look);
        assert_resolves(folder.text, info->impact_look);
        assert_has_sheet(folder.text, info->icon);
        if (info->kind == CINDER_DEF_SKILL) {
            assert_can_be_filled_in(info);
            skills++;
        }
    }
    assert_true(skills > 0);
    free(description);
}

static Bytes read_icon(const DefinitionInfo *skill) {
    if (!skill->icon[0]) {
        assert_string_equal(skill->id, "a skill with an icon");
    }
    Path file;
    text_format(file.text, sizeof file.text, "%s/art/%s.png", owner_of(skill).text, skill->icon);
    Bytes picture;
    Error error;
    assert_true(file_read(file.text, MAX_SOURCE_BYTES, &picture, &error));
    return picture;
}

static bool are_the_same(Bytes one, Bytes other) {
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

/* A skill that summons or builds is known by what it makes. */
static bool share_a_look(const DefinitionInfo *one, const DefinitionInfo *other) {
    return one->plugin == other->plugin && one->look[0] && strcmp(one->look, other->look) == 0 &&
           one->summons == other->summons;
}

/* Pictures are compared, so a copy under another name does not pass. */
static void every_skill_has_an_icon_and_shares_neither_it_nor_its_look(void **state) {
    (void)state;
    Description *description = describe_bundled();
    const DefinitionInfo *all = description->definitions;
    Bytes *icons = memory_new(description->definition_count, sizeof *icons);
    int skills = 0;
    for (uint32_t i = 1; i < description->definition_count; i++) {
        if (all[i].kind != CINDER_DEF_SKILL || !owner_of(&all[i]).text[0]) {
            continue;
        }
        icons[i] = read_icon(&all[i]);
        skills++;
        for (uint32_t j = 1; j < i; j++) {
            if (icons[j].data &&
                (are_the_same(icons[i], icons[j]) || share_a_look(&all[i], &all[j]))) {
                assert_string_equal(all[i].id, all[j].id); /* fails, and names the two */
            }
        }
    }
    assert_true(skills > 0);
    for (uint32_t i = 1; i < description->definition_count; i++) {
        free(icons[i].data);
    }
    free(icons);
    free(description);
}

/* Calls `visit` for each file in one folder of a plugin, and returns the sum of what it does. */
static int visit_files(const char *folder, const char *kind,
                       int (*visit)(const char *folder, const char *path)) {
    Path inner = path_join(folder, kind);
    Names names;
    Error error;
    assert_true(folder_list(inner.text, &names, &error));
    int sum = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        sum += visit(folder, path_join(inner.text, names.items[i]).text);
    }
    names_free(&names);
    return sum;
}

static int read_emitters(const char *folder, const char *path) {
    Emitters emitters;
    Error error;
    if (!emitters_read(path, &emitters, &error)) {
        assert_string_equal(error.text, "");
    }
    for (uint32_t i = 0; i < emitters.count; i++) {
        assert_has_sheet(folder, emitters.items[i].sheet);
    }
    emitters_free(&emitters);
    return 1;
}

static int resolve_shown_looks(const char *folder, const char *path) {
    static const char call[] = "looks->show";
    Bytes source;
    Error error;
    assert_true(file_read(path, MAX_SOURCE_BYTES, &source, &error));
    int count = 0;
    for (const char *at = strstr(source.data, call); at; at = strstr(at + 1, call), count++) {
        const char *name = at + strcspn(at, "\"") + 1;
        char look[ID_SIZE];
        text_format(look, sizeof look, "%.*s", (int)strcspn(name, "\""), name);
        assert_resolves(folder, look);
    }
    free(source.data);
    return count;
}

static void every_emitter_file_reads_and_every_look_that_code_shows_resolves(void **state) {
    (void)state;
    assert_true(visit_files(SOURCE_DIR "/assets", "particles", read_emitters) > 0);
    int shown = 0;
    for (size_t i = 0; i < COUNT_OF(bundled); i++) {
        assert_true(visit_files(folder_of(bundled[i]).text, "particles", read_emitters) > 0);
        shown += visit_files(folder_of(bundled[i]).text, "src", resolve_shown_looks);
    }
    assert_true(shown > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(every_look_resolves_and_every_placeholder_has_a_figure),
        arena_test(every_skill_has_an_icon_and_shares_neither_it_nor_its_look),
        cmocka_unit_test(every_emitter_file_reads_and_every_look_that_code_shows_resolves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
