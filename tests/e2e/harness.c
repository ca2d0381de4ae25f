#include "e2e/harness.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_WORDS = 40,
    MAX_FILE_BYTES = 64 << 20,
    COULD_NOT_START = 127
};

static Path program;
static Run latest;
static Bytes latest_contents;

static void forget_run(void) {
    free(latest.output.data);
    free(latest.errors.data);
    json_decref(latest.json);
    latest = (Run){0};
}

int e2e_setup(void **state) {
    program = path_join(BUILD_DIR, "bin/cinder");
    return scratch_setup(state);
}

int e2e_teardown(void **state) {
    forget_run();
    free(latest_contents.data);
    latest_contents = (Bytes){0};
    return scratch_teardown(state);
}

static Bytes read_whole(const char *path) {
    Bytes bytes = {0};
    Error error;
    if (!file_read(path, MAX_FILE_BYTES, &bytes, &error)) {
        assert_string_equal(error.text, "");
    }
    return bytes;
}

static void redirect(int descriptor, const char *name) {
    dup2(open(scratch_path(name).text, O_WRONLY | O_CREAT | O_TRUNC, 0600), descriptor);
}

static pid_t hold(const char *path, const char *const *words, void (*prepare)(void)) {
    const char *arguments[MAX_WORDS] = {path};
    for (size_t i = 0; words[i]; i++) {
        assert_true(i + 2 < MAX_WORDS);
        arguments[i + 1] = words[i];
    }
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        redirect(STDOUT_FILENO, "output");
        redirect(STDERR_FILENO, "errors");
        setenv("CINDER_HOME", scratch_path("home").text, true);
        /* A Wayland desktop is also found through its runtime folder. */
        setenv("XDG_RUNTIME_DIR", scratch_path(".").text, true);
        unsetenv("DISPLAY");
        unsetenv("WAYLAND_DISPLAY");
        unsetenv("SDL_VIDEODRIVER");
        if (prepare) {
            prepare();
        }
        raise(SIGSTOP);
        execvp(path, (char *const *)arguments);
        _exit(COULD_NOT_START);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, WUNTRACED), child);
    assert_true(WIFSTOPPED(status));
    return child;
}

pid_t cinder_hold(const char *const *words, void (*prepare)(void)) {
    return hold(program.text, words, prepare);
}

const Run *cinder_release(pid_t game) {
    int status = 0;
    assert_int_equal(kill(game, SIGCONT), 0);
    assert_int_equal(waitpid(game, &status, 0), game);
    forget_run();
    latest.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    latest.output = read_whole(scratch_path("output").text);
    latest.errors = read_whole(scratch_path("errors").text);
    latest.json = json_loadb(latest.output.data, latest.output.size, 0, NULL);

    /* A sanitizer exits with 1, which would pass for an ordinary refusal. */
    if (strstr(latest.errors.data, "Sanitizer") || strstr(latest.errors.data, "runtime error")) {
        assert_string_equal(latest.errors.data, "");
    }
    return &latest;
}

const Run *cinder_run(const char *const *words) {
    const char *all[MAX_WORDS] = {0};
    size_t count = 0;
    for (; words[count]; count++) {
        assert_true(count + 2 < MAX_WORDS);
        all[count] = words[count];
    }
    all[count] = can_confine() ? NULL : "--unconfined";
    return cinder_release(cinder_hold(all, NULL));
}

const Run *tool_run(const char *const *words) {
    return cinder_release(hold(words[0], words + 1, NULL));
}

const Run *cinder_plainly_run(const char *const *words) {
    return cinder_release(cinder_hold(words, NULL));
}

void use_installed_game(void) {
    Path prefix = scratch_path("game");
    assert_int_equal(tool(CMAKE_PROGRAM, "--install", BUILD_DIR, "--prefix", prefix.text)->status,
                     0);
    program = path_join(prefix.text, "bin/cinder");
}

bool can_confine(void) {
#ifdef CINDER_SANITIZE
    return false;
#else
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
#endif
}

void hide_landlock(void) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
    seccomp_load(filter);
    seccomp_release(filter);
}

Path install_hero(const char *id, const char *more, const char *built, const void *patch,
                  size_t size) {
    Path folder = path_join(scratch_path("home/plugins").text, id);
    char manifest[512];
    text_format(manifest, sizeof manifest,
                "{\"id\": \"%s\", \"kind\": \"hero\", \"version\": \"1.2.0\", \"abi\": \"1.0\"%s}",
                id, more);
    scratch_write(path_join(folder.text, "plugin.json").text, manifest);

    Bytes library = read_whole(built);
    char *place = memmem(library.data, library.size, patch, strlen(patch) + 1);
    assert_non_null(place);
    if (place) {
        memcpy(place, patch, size);
    }
    Error error;
    assert_true(
        file_write(path_join(folder.text, "plugin.so").text, library.data, library.size, &error));
    free(library.data);
    return folder;
}

Path install_unruly(const char *id, const char *more, Orders orders) {
    text_copy(orders.mark, sizeof orders.mark, ORDERS_MARK);
    return install_hero(id, more, BUILD_DIR "/tests/e2e/unruly/plugin.so", &orders, sizeof orders);
}

Catalogue *scan_installed(void) {
    Places places = places_at(BUILD_DIR, scratch_path("home").text);
    return catalogue_scan(&places, &(CatalogueOptions){.unconfined = !can_confine()});
}

pid_t own_worker(void) {
    char path[64];
    text_format(path, sizeof path, "/proc/self/task/%d/children", (int)getpid());
    FILE *children = fopen(path, "r");
    assert_non_null(children);
    char ids[64] = "";
    assert_non_null(fgets(ids, sizeof ids, children));
    fclose(children);
    pid_t worker = (pid_t)strtol(ids, NULL, 10);
    assert_true(worker > 1); /* to kill, 0 and below mean whole groups of processes */
    return worker;
}

const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    if (!text) {
        print_error("no text at \"%s\" in %s%s", key, latest.output.data, latest.errors.data);
    }
    assert_non_null(text);
    return text ? text : "";
}

json_int_t number_at(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

const json_t *listed(const Run *run, const char *id) {
    assert_int_equal(run->status, 0);
    assert_true(json_is_array(run->json));
    const json_t *found = NULL;
    for (size_t i = 0; i < json_array_size(run->json); i++) {
        const json_t *plugin = json_array_get(run->json, i);
        found = text_equal(text_at(plugin, "id"), id) ? plugin : found;
    }
    return found;
}

const char *contents_of(const char *name) {
    Path path = scratch_path(name);
    free(latest_contents.data);
    latest_contents = file_exists(path.text) ? read_whole(path.text) : (Bytes){0};
    return latest_contents.data;
}
