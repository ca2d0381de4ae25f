/* Whatever happens during an install, the player has all of one version and nothing else. */
#include "e2e/parcel.h"

#include <seccomp.h>
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "match/plugin_orders.h"

enum {
    CHILD_DONE = 0,
    CHILD_WAS_REFUSED = 3,
    CHILD_CANNOT_BE_TRACED,
    RIVALS = 6
};

static const Parcel OLD = {"x", "1.0.0"};
static const Parcel NEW = {"x", "2.0.0", .orders.deed = DO_SPEAK};

/* The bundled plugins would only make each look at the catalogue longer. */
static Places bare_places(void) {
    Places places = scratch_places();
    places.bundled_plugins = scratch_path("none");
    return places;
}

static bool carry_out_order(const PluginOrder *order, Error *error) {
    Places places = bare_places();
    PluginNews news;
    bool done = plugin_order_carry_out(&places, &(CatalogueOptions){.unconfined = !can_confine()},
                                       order, &news, error);
    plugin_news_free(&news);
    return done;
}

static void install(Path package) {
    Error error;
    assert_done(carry_out_order(&(PluginOrder){PLUGIN_INSTALL, .path = package}, &error));
}

static pid_t start_order(const PluginOrder *order, void (*prepare)(void)) {
    pid_t game = fork();
    assert_true(game >= 0);
    if (game == 0) {
        Error error;
        if (prepare) {
            prepare();
        }
        _exit(carry_out_order(order, &error) ? CHILD_DONE : CHILD_WAS_REFUSED);
    }
    return game;
}

static int wait_for(pid_t game) {
    int status = 0;
    assert_int_equal(waitpid(game, &status, 0), game);
    return status;
}

/* The major version of x as the next game to start finds it, or 0. Every file must be that one's.
 */
static int whole_version(void) {
    Places places = bare_places();
    Catalogue *catalogue = catalogue_scan(&places, &(CatalogueOptions){.manifests_only = true});
    const CatalogueEntry *plugin = catalogue_entry(catalogue, "x");
    int major = plugin ? plugin->manifest.version[0] - '0' : 0;
    catalogue_free(catalogue);
    assert_int_equal(count_names("home/plugins", ""), major > 0);
    assert_int_equal(count_names("home/cache", "cinder-"), 0);
    static const char *const names[] = {"plugin.json", "plugin.so", "art/version.json"};
    for (size_t i = 0; major > 0 && i < COUNT_OF(names); i++) {
        Bytes expected = bytes_of(path_join(major == 1 ? "x-1.0.0" : "x-2.0.0", names[i]).text);
        assert_holds(path_join("home/plugins/x", names[i]).text, expected);
        free(expected.data);
    }
    return major;
}

static void await_tracer(void) {
    if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0) {
        _exit(CHILD_CANNOT_BE_TRACED);
    }
    raise(SIGSTOP);
}

/* Files are written under one name and then given another, so these bound every state of the disk.
 */
static bool is_about_to_change_a_name(pid_t game) {
    struct __ptrace_syscall_info call;
    assert_true(ptrace(PTRACE_GET_SYSCALL_INFO, game, sizeof call, &call) > 0);
    if (call.op != PTRACE_SYSCALL_INFO_ENTRY) {
        return false;
    }
    char *name = seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, (int)call.entry.nr);
    bool changes = name && (strstr(name, "rename") || strstr(name, "unlink") ||
                            strstr(name, "mkdir") || strstr(name, "rmdir"));
    free(name);
    return changes;
}

/* False if it made fewer changes than that. */
static bool kill_at_change(const PluginOrder *order, int change) {
    pid_t game = start_order(order, await_tracer);
    int status = wait_for(game);
    if (WIFEXITED(status) && WEXITSTATUS(status) == CHILD_CANNOT_BE_TRACED) {
        print_message("This system lets no process trace its child.\n");
        skip();
    }
    assert_int_equal(ptrace(PTRACE_SETOPTIONS, game, NULL, PTRACE_O_TRACESYSGOOD), 0);
    for (int seen = 0; seen <= change; seen += is_about_to_change_a_name(game)) {
        assert_int_equal(ptrace(PTRACE_SYSCALL, game, NULL, NULL), 0);
        status = wait_for(game);
        if (!WIFSTOPPED(status)) {
            assert_int_equal(status, CHILD_DONE);
            return false;
        }
    }
    assert_int_equal(kill(game, SIGKILL), 0);
    assert_true(WIFSIGNALED(wait_for(game)));
    return true;
}

static void assert_every_kill_leaves_one_version(const PluginOrder *order, int afterwards) {
    Path old = parcel_zip(OLD);
    install(old);
    int left_old = 0;
    int left_new = 0;
    for (int change = 0; kill_at_change(order, change); change += STEP) {
        if (whole_version() == 1) {
            left_old++;
        } else {
            assert_int_equal(whole_version(), afterwards);
            left_new++;
            install(old);
        }
    }
    print_message("%d kills left the old state, and %d the new.\n", left_old, left_new);
    assert_true(left_old > 0 && left_new > 0);
    assert_int_equal(whole_version(), afterwards);
}

static void an_update_may_be_killed_at_any_moment(void **state) {
    (void)state;
    assert_every_kill_leaves_one_version(&(PluginOrder){PLUGIN_INSTALL, .path = parcel_zip(NEW)},
                                         2);
}

static void a_removal_may_be_killed_at_any_moment(void **state) {
    (void)state;
    assert_every_kill_leaves_one_version(&(PluginOrder){PLUGIN_REMOVE, "x"}, 0);
}

static rlim_t room;

static void fill_the_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
}

static void a_full_disk_leaves_the_old_version(void **state) {
    (void)state;
    install(parcel_zip(OLD));
    PluginOrder order = {PLUGIN_INSTALL, .path = parcel_zip(NEW)};
    for (room = 0; room < 10000; room = room * 10 + 9) {
        assert_int_equal(WEXITSTATUS(wait_for(start_order(&order, fill_the_disk))),
                         CHILD_WAS_REFUSED);
        assert_int_equal(count_names("home/plugins", ""), 1);
        assert_int_equal(whole_version(), 1);
    }
}

static void carry_out_at_once(const PluginOrder orders[RIVALS]) {
    pid_t games[RIVALS];
    for (int i = 0; i < RIVALS; i++) {
        games[i] = start_order(&orders[i], NULL);
    }
    for (int i = 0; i < RIVALS; i++) {
        assert_int_equal(wait_for(games[i]), CHILD_DONE);
    }
}

static void games_that_act_at_once_take_turns(void **state) {
    (void)state;
    const Path packages[] = {parcel_zip(OLD), parcel_zip(NEW)};
    PluginOrder orders[RIVALS];
    for (int i = 0; i < RIVALS; i++) {
        orders[i] = (PluginOrder){PLUGIN_INSTALL, .path = packages[i % 2]};
    }
    carry_out_at_once(orders);
    assert_in_range(whole_version(), 1, 2);

    for (int i = 0; i < RIVALS; i++) {
        orders[i] = (PluginOrder){PLUGIN_DISABLE};
        text_format(orders[i].id, ID_SIZE, "rival-%d", i);
        install_unruly(orders[i].id, "", (Orders){0});
    }
    carry_out_at_once(orders);
    for (int i = 0; i < RIVALS; i++) {
        assert_contains(contents_of("home/plugin-choices.json"), orders[i].id);
    }
}

static void assert_plays_on_undisturbed(Match *match) {
    int32_t tick = match_snapshot(match)->tick + 10;
    while (match_snapshot(match)->tick < tick) {
        match_update(match, 1.0 / CINDER_TICKS_PER_SECOND);
    }
    Notice notice;
    while (match_next_notice(match, &notice)) {
        assert_int_equal(notice.kind, NOTICE_RELOAD);
    }
    assert_false(match_is_unranked(match));
}

static void a_running_match_keeps_the_version_that_it_began_with(void **state) {
    (void)state;
    install(parcel_zip(OLD));
    Match *match = played_to("x", 1);
    match_follow_files(match);
    uint16_t last = (uint16_t)(match_setup(match)->roster_count - 1);
    Path art = path_join(match_plugin_folder(match, last), "art/version.json");

    install(parcel_zip(NEW));
    assert_plays_on_undisturbed(match);
    assert_string_equal(contents_of(art.text), "1.0.0");
    assert_int_equal(cinder("plugins", "remove", "x")->status, 0);
    assert_plays_on_undisturbed(match);
    assert_string_equal(contents_of(art.text), "1.0.0");

    match_end(match);
    assert_int_equal(count_names("home/plugins", ""), 0);
}

static void a_running_match_keeps_the_map_that_it_began_with(void **state) {
    (void)state;
    Path folder = scratch_path("wood");
    Path template = path_join(SOURCE_DIR, "sdk/templates/maps");
    assert_int_equal(tool("cp", "-r", template.text, folder.text)->status, 0);
    assert_int_equal(cinder("plugins", "install", folder.text)->status, 0);
    Catalogue *catalogue = scan_installed();
    Error error;
    Match *match = match_start(catalogue, &(MatchOptions){.map = "my-maps"}, &error);
    assert_done(match);
    catalogue_free(catalogue);
    match_follow_files(match);

    const char *waves = "wood/maps/glade/waves.json";
    assert_int_equal(tool("sed", "-i", "s/\"count\": /&1/", IN_SCRATCH(waves))->status, 0);
    assert_contains(cinder("plugins", "install", folder.text)->output.data,
                    "keeps the old version");
    assert_plays_on_undisturbed(match);
    match_end(match);

    scratch_write(waves, "{");
    assert_contains(cinder("plugins", "install", folder.text)->errors.data,
                    "is not installed: maps/glade/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(an_update_may_be_killed_at_any_moment),
        e2e_test(a_removal_may_be_killed_at_any_moment),
        e2e_test(a_full_disk_leaves_the_old_version),
        e2e_test(games_that_act_at_once_take_turns),
        e2e_test(a_running_match_keeps_the_version_that_it_began_with),
        e2e_test(a_running_match_keeps_the_map_that_it_began_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
