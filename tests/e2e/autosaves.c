/* The game's own save: whatever happens, Continue has something good, and nothing is lost. */
#include "e2e/stored_match.h"

#include <signal.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAVES "home/saves"
#define LATEST SAVES "/autosave" SAVE_EXTENSION
#define PREVIOUS SAVES "/previous" SAVE_EXTENSION

enum {
    NO_MATCH = -1,
    CHILD_SAVED = 0,
    CHILD_WAS_REFUSED = 3,
    CHILD_WENT_WRONG,
    CHILD_CANNOT_BE_TRACED
};

static void autosave_at(const char *hero, int32_t tick) {
    Match *match = played_to(hero, tick);
    Places places = scratch_places();
    Error error;
    assert_done(autosave_write(match, &places, &error));
    match_end(match);
}

/* The tick that Continue opens at. `words` gets the warning, or with NO_MATCH the error. */
static int32_t continued_tick(Error *words) {
    Catalogue *catalogue = scan_installed();
    Error error = {""};
    Match *match = autosave_load(catalogue, &(MatchOptions){0}, words, &error);
    int32_t tick = match ? match_snapshot(match)->tick : NO_MATCH;
    *words = match ? *words : error;
    match_end(match);
    catalogue_free(catalogue);
    return tick;
}

static int32_t quietly_continued_tick(void) {
    Error words;
    int32_t tick = continued_tick(&words);
    assert_string_equal(words.text, "");
    return tick;
}

static void assert_kept(const char *start, Bytes expected) {
    Names names;
    Error error;
    assert_done(folder_list(IN_SCRATCH(SAVES), &names, &error));
    int copies = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        Bytes file = bytes_of(path_join(SAVES, names.items[i]).text);
        copies += strncmp(names.items[i], start, strlen(start)) == 0 &&
                  file.size == expected.size && memcmp(file.data, expected.data, file.size) == 0;
        free(file.data);
    }
    names_free(&names);
    assert_int_equal(copies, 1);
}

static void continue_opens_the_latest_until_it_is_retired(void **state) {
    (void)state;
    Places places = scratch_places();
    Error line;
    assert_false(autosave_describe(&places, NULL, &line));
    assert_int_equal(continued_tick(&line), NO_MATCH);

    autosave_at("archmage", 100);
    autosave_at("warrior", 200);
    autosave_at("warrior", 2000);
    assert_true(autosave_describe(&places, NULL, &line));
    assert_contains(line.text, "The Forest, Easy, wave 1 of");
    assert_int_equal(quietly_continued_tick(), 2000);
    assert_int_equal(count_files(SAVES, ""), 2);

    autosave_retire(&places);
    assert_false(autosave_describe(&places, NULL, &line));
    assert_int_equal(count_files(SAVES, ""), 0);
}

static void a_damaged_save_falls_back_and_is_kept(void **state) {
    (void)state;
    autosave_at("warrior", 100);
    autosave_at("warrior", 200);
    damage(LATEST);
    Bytes damaged = bytes_of(LATEST);
    Error words;
    assert_int_equal(continued_tick(&words), 100);
    assert_contains(words.text, "damaged-1" SAVE_EXTENSION);
    assert_kept("damaged-", damaged);

    damage(PREVIOUS);
    Places places = scratch_places();
    assert_true(autosave_describe(&places, NULL, &words));
    assert_int_equal(continued_tick(&words), NO_MATCH);
    assert_contains(words.text, "damaged-2" SAVE_EXTENSION);
    assert_kept("damaged-", damaged);
    free(damaged.data);
}

static void a_damaged_save_never_takes_the_last_good_ones_place(void **state) {
    (void)state;
    autosave_at("warrior", 100);
    autosave_at("warrior", 200);
    damage(LATEST);
    autosave_at("warrior", 300);
    assert_int_equal(count_files(SAVES, "damaged-"), 1);
    damage(LATEST);
    Error words;
    assert_int_equal(continued_tick(&words), 100);
}

static void assert_outlives_later_autosaves(const char *hero) {
    Bytes saved = bytes_of(LATEST);
    for (int32_t tick = 1; tick <= 3; tick++) {
        autosave_at(hero, tick);
    }
    assert_kept("kept-", saved);
    assert_int_equal(count_files(SAVES, "kept-"), 1);
    free(saved.data);
}

static void assert_refused_and_left_alone(const char *cause) {
    Bytes saved = bytes_of(LATEST);
    Error words;
    assert_int_equal(continued_tick(&words), NO_MATCH);
    assert_contains(words.text, cause);
    assert_holds(LATEST, saved);
    free(saved.data);
}

static void a_save_whose_plugin_is_missing_is_never_lost(void **state) {
    (void)state;
    Path folder = install_version("1.0.0");
    autosave_at("x", 100);
    assert_int_equal(rename(folder.text, IN_SCRATCH("elsewhere")), 0);
    assert_refused_and_left_alone("the plugin x is not installed");
    assert_outlives_later_autosaves("warrior");
}

static void a_save_whose_plugin_is_older_is_never_lost(void **state) {
    (void)state;
    install_version("2.0.0");
    autosave_at("x", 100);
    install_version("1.0.0");
    assert_refused_and_left_alone("x 2.0.0, and the older 1.0.0");
    assert_outlives_later_autosaves("x");
}

static void the_save_from_before_an_upgrade_is_kept(void **state) {
    (void)state;
    install_version("1.0.0");
    autosave_at("x", 100);
    install_version("1.1.0");
    assert_int_equal(quietly_continued_tick(), 100);
    assert_outlives_later_autosaves("x");
}

static void a_newer_games_save_is_never_lost(void **state) {
    (void)state;
    autosave_at("warrior", 100);
    mark_as_newer(LATEST);
    assert_refused_and_left_alone("update the game");
    assert_outlives_later_autosaves("warrior");
}

/* A game of this test's own, which plays to `tick`, calls `prepare`, and saves. */
static pid_t start_saving_game(int32_t tick, void (*prepare)(void)) {
    Catalogue *catalogue = scan_installed();
    pid_t game = fork();
    assert_true(game >= 0);
    if (game == 0) {
        Error error;
        Match *match = match_start(catalogue, &(MatchOptions){.hero = "warrior"}, &error);
        if (!match) {
            _exit(CHILD_WENT_WRONG);
        }
        match_run_to(match, tick);
        prepare();
        if (autosave_write(match, &catalogue->places, &error)) {
            _exit(CHILD_SAVED);
        }
        _exit(strstr(error.text, "File too large") ? CHILD_WAS_REFUSED : CHILD_WENT_WRONG);
    }
    catalogue_free(catalogue);
    return game;
}

static int wait_for(pid_t game) {
    int status = 0;
    assert_int_equal(waitpid(game, &status, 0), game);
    return status;
}

static void await_tracer(void) {
    if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0) {
        _exit(CHILD_CANNOT_BE_TRACED);
    }
    raise(SIGSTOP);
}

/* Kills it as it is about to make a system call of its save. False if it made fewer. */
static bool kill_at_call(int32_t tick, int call) {
    pid_t game = start_saving_game(tick, await_tracer);
    int status = wait_for(game);
    if (WIFEXITED(status) && WEXITSTATUS(status) == CHILD_CANNOT_BE_TRACED) {
        print_message("This system lets no process trace its child.\n");
        skip();
    }
    /* It stops on the way into each call, and on the way out. */
    for (int stops = 0; stops <= 2 * call && WIFSTOPPED(status); stops++) {
        assert_int_equal(ptrace(PTRACE_SYSCALL, game, NULL, NULL), 0);
        status = wait_for(game);
    }
    if (!WIFSTOPPED(status)) {
        assert_int_equal(status, CHILD_SAVED);
        return false;
    }
    assert_int_equal(kill(game, SIGKILL), 0);
    assert_true(WIFSIGNALED(wait_for(game)));
    return true;
}

static void killing_the_game_at_any_call_leaves_a_good_save(void **state) {
    (void)state;
    autosave_at("warrior", 1);
    autosave_at("warrior", 2);
    Bytes previous = bytes_of(PREVIOUS);
    Bytes latest = bytes_of(LATEST);
    int left_old = 0;
    int left_new = 0;
    for (int call = 0; kill_at_call(3, call); call += STEP * STEP) {
        int32_t tick = quietly_continued_tick();
        assert_in_range(tick, 2, 3);
        left_old += tick == 2;
        left_new += tick == 3;
        assert_in_range(count_files(SAVES, "."), 0, 2);
        put_bytes(PREVIOUS, previous);
        put_bytes(LATEST, latest);
    }
    print_message("%d kills left the old save, and %d the new.\n", left_old, left_new);
    assert_true(left_old > 0 && (left_new > 0 || STEP > 1));
    assert_int_equal(count_files(SAVES, ""), 2);
    free(previous.data);
    free(latest.data);
}

static rlim_t room;

static void fill_the_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
}

static void a_full_disk_leaves_both_good_saves(void **state) {
    (void)state;
    autosave_at("warrior", 1);
    autosave_at("warrior", 2);
    Bytes previous = bytes_of(PREVIOUS);
    Bytes latest = bytes_of(LATEST);
    for (room = 0; room < latest.size; room += latest.size / 3 + 1) {
        int status = wait_for(start_saving_game(3, fill_the_disk));
        assert_int_equal(WEXITSTATUS(status), CHILD_WAS_REFUSED);
        assert_holds(PREVIOUS, previous);
        assert_holds(LATEST, latest);
        assert_int_equal(count_files(SAVES, ""), 2);
    }
    assert_int_equal(quietly_continued_tick(), 2);
    free(previous.data);
    free(latest.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(continue_opens_the_latest_until_it_is_retired),
        e2e_test(a_damaged_save_falls_back_and_is_kept),
        e2e_test(a_damaged_save_never_takes_the_last_good_ones_place),
        e2e_test(a_save_whose_plugin_is_missing_is_never_lost),
        e2e_test(a_save_whose_plugin_is_older_is_never_lost),
        e2e_test(the_save_from_before_an_upgrade_is_kept),
        e2e_test(a_newer_games_save_is_never_lost),
        e2e_test(killing_the_game_at_any_call_leaves_a_good_save),
        e2e_test(a_full_disk_leaves_both_good_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
