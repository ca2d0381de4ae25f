/* CMake reads the compiler and its flags only when it first meets a build folder. So the folder
 * keeps a note of them, and is configured afresh when they change. */
#include <string.h>

#include "match/plugin_folder.h"
#include "os/library.h"
#include "os/program.h"
#include "tools/builder/steps.h"

#define NOTE_FILE "cinder-settings.txt"
#define MAX_NOTE_BYTES (1 << 20)
#define WARNINGS "-Wall -Wextra"

/* The sanitizers never see a bad access that the optimiser has dropped. */
static const struct {
    const char *folder, *compile_flags, *link_flags;
} flavours[] = {
    [FLAVOUR_PLAIN] = {BUILD_FOLDER, "-O2", "-Wl,--no-undefined"},
    [FLAVOUR_DEBUG] = {BUILD_FOLDER "/debug", "-O0", "-Wl,--no-undefined"},
    [FLAVOUR_SANITIZED] = {BUILD_FOLDER "/sanitize",
                           "-O0 -fsanitize=address,undefined -fno-omit-frame-pointer", ""},
};

static void add_word(Names *words, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_word(Names *words, const char *format, ...) {
    va_list values;
    va_start(values, format);
    LIST_PUSH(*words, text_vprint(format, values));
    va_end(values);
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

/* The user's flags come last, and so win. */
static Names configuring_words(const BuildJob *job, const char *folder, const char *output) {
    const char *compile = flavours[job->flavour].compile_flags;
    Path stock_project = path_join(job->places->sdk.text, "project");
    bool has_project = file_exists(path_join(folder, "CMakeLists.txt").text);
    Names words = {0};
    add_word(&words, "cmake");
    add_word(&words, "-S%s", has_project ? folder : stock_project.text);
    add_word(&words, "-B%s", output);
    add_word(&words, "--no-warn-unused-cli");
    add_word(&words, "-DCMAKE_MESSAGE_LOG_LEVEL=WARNING");
    add_word(&words, "-DCMAKE_RULE_MESSAGES=OFF");
    add_word(&words, "-DCMAKE_TARGET_MESSAGES=OFF");
    add_word(&words, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
    add_word(&words, "-DCinder_DIR:PATH=%s", job->places->cmake_package.text);
    add_word(&words, "-DCINDER_PLUGIN_FOLDER:PATH=%s", folder);
    add_word(&words, "-DCINDER_HIDES_PATHS=%d", job->flavour == FLAVOUR_PLAIN);
    add_word(&words, "-DCMAKE_C_FLAGS=" WARNINGS " %s %s", compile, variable("CFLAGS"));
    add_word(&words, "-DCMAKE_CXX_FLAGS=" WARNINGS " %s %s", compile, variable("CXXFLAGS"));
    add_word(&words, "-DCMAKE_MODULE_LINKER_FLAGS=%s %s", flavours[job->flavour].link_flags,
             variable("LDFLAGS"));
    return words;
}

/* Release it with free. */
static char *note_of(const Names *words) {
    char *command = names_in_lines(words);
    char *note = text_print("CC=%s\nCXX=%s\nCMAKE_GENERATOR=%s\n%s", variable("CC"),
                            variable("CXX"), variable("CMAKE_GENERATOR"), command);
    free(command);
    return note;
}

static bool environment_sets_flags(void) {
    static const char *const names[] = {"CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (variable(names[i])[0] != '\0') {
            return true;
        }
    }
    return false;
}

/* Whether two notes agree in all that lies between the compilers and their flags. */
static bool have_same_places(const char *note, const char *kept) {
    const char *first = strstr(note, "\ncmake\n");
    const char *end = first ? strstr(first, "\n-DCMAKE_C_FLAGS=") : NULL;
    const char *other = strstr(kept, "\ncmake\n");
    return end && other && strncmp(first, other, (size_t)(end + 1 - first)) == 0;
}

static bool is_configured(const BuildJob *job, const char *output, const char *note) {
    Bytes kept;
    Error ignored;
    if (!file_exists(path_join(output, "CMakeCache.txt").text) ||
        !file_read(path_join(output, NOTE_FILE).text, MAX_NOTE_BYTES, &kept, &ignored)) {
        return false;
    }
    bool is_same = job->keeps_flags && !environment_sets_flags() ? have_same_places(note, kept.data)
                                                                 : text_equal(kept.data, note);
    free(kept.data);
    return is_same;
}

static bool run_cmake(const BuildJob *job, const char *const *words, ProgramOutput output,
                      Error *error) {
    bool succeeded = false;
    if (!program_run(words, output, &succeeded, error)) {
        return fail(error, "%s. Building a plugin needs CMake, make and a C compiler", error->text);
    }
    return succeeded || fail(error, "%s does not build, for the reasons above", job->folder);
}

static bool configure(const BuildJob *job, const char *folder, const char *output, Error *error) {
    Names words = configuring_words(job, folder, output);
    char *note = note_of(&words);
    LIST_PUSH(words, NULL);
    Path note_file = path_join(output, NOTE_FILE);
    bool done = is_configured(job, output, note) ||
                (file_remove(note_file.text, error) &&
                 file_remove(path_join(output, "CMakeCache.txt").text, error) &&
                 folder_remove(path_join(output, "CMakeFiles").text, error) &&
                 run_cmake(job, (const char *const *)words.items, PROGRAM_OUTPUT_DROPPED, error) &&
                 file_write(note_file.text, note, strlen(note), error));
    free(note);
    names_free(&words);
    return done;
}

Path build_output(const char *folder, Flavour flavour) {
    return path_join(folder, flavours[flavour].folder);
}

bool compile_sources(const BuildJob *job, Built *built, Error *error) {
    Path folder;
    if (!path_resolve(job->folder, &folder, error)) {
        return false;
    }
    built->output = build_output(folder.text, job->flavour);
    built->tests = library_path(path_join(built->output.text, "tests").text, "tests");
    char jobs[16];
    text_format(jobs, sizeof jobs, "%u", processor_count());
    const char *more = job->with_tests ? "cinder_tests" : NULL;
    const char *const building[] = {
        "cmake", "--build", built->output.text, "--parallel", jobs, "--target", "all", more, NULL};
    forget_replaced_assets(folder.text, built->output.text);
    return configure(job, folder.text, built->output.text, error) &&
           forget_changed_sources(folder.text, built->output.text, error) &&
           run_cmake(job, building, PROGRAM_OUTPUT_SHOWN, error);
}
