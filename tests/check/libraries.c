/* What `cinder check` tells from a plugin's manifest and library, without playing it. */
#include "check/culprit.h"

#include <elf.h>
#include <unistd.h>

#include "tools/check/judges.h"

#define MANIFEST "{\"id\": \"x\", \"kind\": \"hero\", \"version\": \"1.0.0\", \"abi\": \"1.0\"}"

static const Run *check_quickly(Path folder) {
    return cinder("check", folder.text, "--quick", "--json");
}

static void a_misspelt_key_is_named_with_the_right_one(void **state) {
    (void)state;
    const Run *run = check_quickly(culprit(
        "x", SIN_NONE, "hero", "1.0.0",
        ", \"auhtor\": \"A\", \"Dependancies\": {}, \"colour\": 1, \"NAME\": \"X\", \"$schema\": 1"));
    assert_counts(run, 0, 3);
    assert_told(run, "warnings", "\"auhtor\" is ignored; write \"author\"");
    assert_told(run, "warnings", "\"Dependancies\" is ignored; write \"dependencies\"");
    assert_told(run, "warnings", "\"colour\" is unknown; choose from: abi, id");

    scratch_write("x/plugin.json", "{\"id\": \"x\", \"kind\": \"hero\", \"verison\": \"1.0.0\", "
                                   "\"abi\": \"1.0\"}");
    run = check_quickly(scratch_path("x"));
    assert_counts(run, 1, 1);
    assert_told(run, "reasons", "\"version\" is missing");
    assert_told(run, "warnings", "write \"version\"");
}

static void a_manifest_must_agree_with_its_library(void **state) {
    (void)state;
    const Run *run = check_quickly(culprit("x", SIN_FUTURE_ABI, "hero", "1.0.0", ""));
    assert_counts(run, 1, 0);
    assert_told(run, "reasons", "built for ABI 2.0", "Build it again");

    run = check_quickly(culprit("x", SIN_NONE, "boss", "1.0.0", ""));
    assert_told(run, "reasons", "has no `boss`", "correct \"kind\"");

    run = check_quickly(
        culprit("x", SIN_NONE, "hero", "1.0.0", ", \"dependencies\": {\"y\": \"*\"}"));
    assert_told(run, "reasons", "it needs y", "--plugin");

    run = check_quickly(plugin_from(
        "x", "{\"id\": \"x\", \"kind\": \"hero\", \"version\": \"1.0.0\", \"abi\": \"9.0\"}",
        FAULTY));
    assert_told(run, "reasons", "needs ABI 9.0", "put that ABI in the manifest");
}

static void each_forbidden_import_is_named_with_what_to_use(void **state) {
    (void)state;
    const Run *run = check_quickly(plugin_from("x", MANIFEST, TAINTED));
    assert_counts(run, 18, 0);
    assert_told(run, "reasons", "imports fopen,", "cannot use files");
    assert_told(run, "reasons", "imports socket,", "network");
    assert_told(run, "reasons", "imports fork,", "program");
    assert_told(run, "reasons", "imports pthread_create,", "`on_think`");
    assert_told(run, "reasons", "imports dlopen,", "statically");
    assert_told(run, "reasons", "imports getenv,", "constant");
    assert_told(run, "reasons", " rand,", "getrandom,", "game->maths->random");
    assert_told(run, "reasons", "imports time,", "game->match->tick");
    assert_told(run, "reasons", "sinf,", "atan2,", "game->maths->sin");
    assert_told(run, "reasons", "powf,", "exp,", "game->maths->pow");
    assert_told(run, "reasons", "imports qsort,", "game->maths->sort");
    assert_told(run, "reasons", "imports sigaction,", "leave signals to the game");
    assert_told(run, "reasons", "imports usleep,", "game->events->emit");
    assert_told(run, "reasons", "imports logf,", "a table of constants");
    assert_told(run, "reasons", "imports hypotf,", "cinder_length");
    assert_told(run, "reasons", "imports fesetround,", "floorf");
    assert_told(run, "reasons", "it exports wish_list,", "static");
    assert_told(run, "reasons", "fast maths", "-ffast-math");
    assert_null(json_object_get(run->json, "trials"));
}

static void a_library_that_does_not_load_is_read_all_the_same(void **state) {
    (void)state;
    const Run *run = check_quickly(plugin_from("x", MANIFEST, NEEDY));
    assert_int_equal(run->status, 1);
    assert_told(run, "reasons", "it needs the library libz.so", "link that statically");
    assert_told(run, "reasons", "imports fopen,");
    assert_null(strstr(run->output.data, "fast maths"));
}

static Bytes take_library(const Path *folder) {
    Bytes library;
    Error error;
    assert_true(file_read(path_join(folder->text, "plugin.so").text, SIZE_MAX, &library, &error));
    return library;
}

static const Run *check_with_library(const Path *folder, Bytes library) {
    Error error;
    assert_true(
        file_write(path_join(folder->text, "plugin.so").text, library.data, library.size, &error));
    free(library.data);
    return check_quickly(*folder);
}

/* Of the same length, wherever it is. */
static void replace_text(const Bytes *library, const char *old, const char *new) {
    size_t length = strlen(old);
    for (char *at = NULL; (at = memmem(library->data, library->size, old, length));) {
        memcpy(at, new, length);
    }
}

static void a_library_without_section_headers_cannot_hide_its_imports(void **state) {
    (void)state;
    Path folder = plugin_from("x", MANIFEST, TAINTED);
    Bytes library = take_library(&folder);
    Elf64_Ehdr *header = (Elf64_Ehdr *)library.data;
    header->e_shoff = header->e_shnum = header->e_shstrndx = 0;
    const Run *run = check_with_library(&folder, library);
    assert_counts(run, 1, 0);
    assert_told(run, "reasons", "was not judged", "section headers");
}

static void a_crowd_of_names_cannot_hide_an_import(void **state) {
    (void)state;
    Path folder = plugin_from("x", MANIFEST, CROWDED);
    assert_told(cinder("check", folder.text, "--quick", "--json"), "reasons",
                "more than 4096 names", "not judged");
}

static void a_sanitizer_is_told_from_other_libraries(void **state) {
    (void)state;
    if (!can_confine()) {
        print_message("skipped: with --unconfined a sanitizer is no fault\n");
        skip();
    }
    Path folder = plugin_from("x", MANIFEST, NEEDY);
    Bytes library = take_library(&folder);
    replace_text(&library, "libz.so.1", "libasan.9");
    const Run *run = check_with_library(&folder, library);
    assert_told(run, "reasons", "built with a sanitizer", "plain build");
    assert_null(strstr(run->output.data, "link that statically"));
}

static void a_library_that_the_game_refuses_is_told_how_to_mend_it(void **state) {
    (void)state;
    Path folder = culprit("x", SIN_BAD_DEFINITION, "hero", "1.0.0", "");
    const Run *run = check_quickly(folder);
    assert_counts(run, 1, 0);
    assert_told(run, "reasons", "(a unit) needs an id");

    Bytes library = take_library(&folder);
    replace_text(&library, "cinder_plugin_entry", "cinder_plugin_entre");
    assert_told(check_with_library(&folder, library), "reasons", "does not export", "not static");

    library = take_library(&folder);
    replace_text(&library, "printf", "printg");
    assert_told(check_with_library(&folder, library), "reasons", "printg", "Define that");
}

static void an_import_is_known_however_its_headers_spell_it(void **state) {
    (void)state;
    static const char *const banned[][2] = {
        {"fopen64", "fopen"},
        {"__open64_2", "open"},
        {"__powf_finite", "powf"},
        {"__clock_gettime64", "clock_gettime"},
        {"__realpath_chk", "realpath"},
        {"sincosf", "sincosf"},
        {"_ZGVbN4v_sinf", "_ZGVbN4v_sinf"},
        {"_ZNSt6chrono3_V212steady_clock3nowEv", "C++'s steady_clock"},
        {"_ZNSt13random_device9_M_getvalEv", "C++'s random_device"},
        {"_ZNSt13basic_filebufIcSt11char_traitsIcEE5closeEv", "C++'s basic_filebuf"},
    };
    static const char *const allowed[] = {
        "",
        "__",
        "64",
        "__assert_fail",
        "__printf_chk",
        "__stack_chk_fail",
        "puts",
        "fwrite",
        "stderr",
        "memcpy",
        "sqrtf",
        "fmodf",
        "ldexpf",
        "logb",
        "cosine",
        "abort",
        "_Znwm",
        "__cxa_guard_acquire",
        "_Unwind_Resume",
        "_ZSt4cout",
        "_ZNSt8ios_base4InitC1Ev",
        "__tls_get_addr",
        "__cxa_atexit",
    };
    uint32_t ban = 0;
    Error shown;
    for (size_t i = 0; i < COUNT_OF(banned); i++) {
        assert_true(import_is_banned(banned[i][0], &ban, &shown));
        assert_string_equal(shown.text, banned[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(allowed); i++) {
        assert_false(import_is_banned(allowed[i], &ban, &shown));
    }
}

static void a_package_is_judged_as_its_folder_is(void **state) {
    (void)state;
    Path package = scratch_path("x.zip");
    Path folder = culprit("x", SIN_NONE, "hero", "1.0.0", ", \"nmae\": \"X\"");
    scratch_write("x/art/broken.json", "{");
    assert_int_equal(tool(CMAKE_PROGRAM, "-E", "chdir", folder.text, CMAKE_PROGRAM, "-E", "tar",
                          "cf", package.text, "--format=zip", "plugin.json", "plugin.so", "art")
                         ->status,
                     0);
    const Run *run = check_quickly(package);
    assert_counts(run, 1, 1);
    assert_told(run, "reasons", "x.zip/art/broken.json");
    assert_told(run, "warnings", "write \"name\"");
}

static void no_link_leads_it_out_of_the_folder(void **state) {
    (void)state;
    static const char *const files[] = {"x/plugin.json", "x/plugin.so"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Path folder = culprit("x", SIN_NONE, "hero", "1.0.0", ", \"secret\": 1");
        Path inside = scratch_path(files[i]);
        Path outside = scratch_path("outside");
        Error error;
        assert_true(file_rename(inside.text, outside.text, &error));
        assert_int_equal(symlink(outside.text, inside.text), 0);
        const Run *run = check_quickly(folder);
        assert_int_equal(run->status, 1);
        assert_contains(run->errors.data, "a link that leads out");
        assert_null(strstr(run->output.data, "secret"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(a_misspelt_key_is_named_with_the_right_one),
        e2e_test(a_manifest_must_agree_with_its_library),
        e2e_test(each_forbidden_import_is_named_with_what_to_use),
        e2e_test(a_library_that_does_not_load_is_read_all_the_same),
        e2e_test(a_library_without_section_headers_cannot_hide_its_imports),
        e2e_test(a_crowd_of_names_cannot_hide_an_import),
        e2e_test(a_sanitizer_is_told_from_other_libraries),
        e2e_test(a_library_that_the_game_refuses_is_told_how_to_mend_it),
        cmocka_unit_test(an_import_is_known_however_its_headers_spell_it),
        e2e_test(a_package_is_judged_as_its_folder_is),
        e2e_test(no_link_leads_it_out_of_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
