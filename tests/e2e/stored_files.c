/* Saves and replays that are damaged, forged, or from another release. */
#include "e2e/stored_match.h"

#include "base/random.h"

#define REPLAY IN_SCRATCH("replay")

static const char *const names[CONTAINER_KIND_COUNT] = {"save", "replay"};

static void write_both(void) {
    Match *match = played_to("architect", 400);
    Error error;
    assert_done(save_write(match, IN_SCRATCH("save"), &error));
    assert_done(replay_write(match, REPLAY, &error));
    match_end(match);
}

static Soundness judge(const char *name, ContainerKind kind, Error *error) {
    Recording recording;
    Soundness soundness = recording_read(IN_SCRATCH(name), kind, &recording, error);
    recording_free(&recording);
    if (soundness != FILE_SOUND) {
        assert_contains(error->text, IN_SCRATCH(name));
    }
    return soundness;
}

static void assert_damaged(const char *name, ContainerKind kind, const char *cause) {
    Error error = {""};
    assert_int_equal(judge(name, kind, &error), FILE_DAMAGED);
    assert_contains(error.text, cause);
}

static void any_cut_or_changed_bit_is_noticed(void **state) {
    (void)state;
    enum {
        EVERY_BYTE_UP_TO = 100,
        BYTES_APART = 211
    };
    write_both();
    for (ContainerKind kind = 0; kind < CONTAINER_KIND_COUNT; kind++) {
        Bytes file = bytes_of(names[kind]);
        for (size_t at = 0; at < file.size; at += at < EVERY_BYTE_UP_TO ? 1 : BYTES_APART) {
            put_bytes("bad", (Bytes){file.data, at});
            assert_damaged("bad", kind, "damaged");

            char good = file.data[at];
            file.data[at] = (char)(good ^ (1 << at % 8));
            put_bytes("bad", file);
            file.data[at] = good;
            assert_damaged("bad", kind, "damaged");
        }
        put_bytes("bad", (Bytes){file.data, file.size + 1});
        assert_damaged("bad", kind, "damaged");
        free(file.data);
    }
}

static void a_newer_games_file_is_refused_with_both_versions(void **state) {
    (void)state;
    write_both();
    for (ContainerKind kind = 0; kind < CONTAINER_KIND_COUNT; kind++) {
        mark_as_newer(names[kind]);
        Error error;
        assert_int_equal(judge(names[kind], kind, &error), FILE_TOO_NEW);
        assert_contains(error.text, "format 2, from version 9.9.9");
        assert_contains(error.text, "reads up to format 1");
    }
}

static void sizes_are_bounded_before_anything_is_unpacked(void **state) {
    (void)state;
    enum {
        ATTACHED_SIZE_AT = 52
    };
    write_both();
    forge_header("save", ATTACHED_SIZE_AT, "\xff\xff\xff\xff", 4);
    assert_damaged("save", CONTAINER_SAVE, "too large once unpacked");
    forge_header("save", ATTACHED_SIZE_AT, "\1\0\0\0", 4);
    assert_damaged("save", CONTAINER_SAVE, "does not unpack to the size");
}

static Container unpacked(ContainerKind kind) {
    Bytes file = bytes_of(names[kind]);
    Container container = {.kind = kind};
    Error error;
    assert_int_equal(container_unpack(&file, &container, &error), FILE_SOUND);
    free(file.data);
    return container;
}

/* Under a checksum that is right. */
static void put_forgery(Container *container) {
    Bytes file = {0};
    Error error;
    assert_done(container_pack(container, &file, &error));
    put_bytes("forged", file);
    free(file.data);
    container_free(container);
}

/* `path` is keys and indices with dots between. */
static void set_at(json_t *holder, const char *path, const char *json) {
    size_t length = strcspn(path, ".");
    char key[ID_SIZE];
    text_format(key, sizeof key, "%.*s", (int)length, path);
    if (path[length] == '\0') {
        assert_non_null(json_object_get(holder, key));
        json_object_set_new(holder, key, json_loads(json, JSON_DECODE_ANY, NULL));
    } else if (json_is_array(holder)) {
        set_at(json_array_get(holder, strtoul(key, NULL, 10)), path + length + 1, json);
    } else {
        set_at(json_object_get(holder, key), path + length + 1, json);
    }
}

static void a_battlefield_that_breaks_an_invariant_is_refused(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"map.width", "1021", "\"width\" must be"},
        {"map.height", "1020", "\"ground\" must be"},
        {"map.objective.x", "-1", "\"x\" must be"},
        {"map.hero_start.y", "40000", "\"y\" must be"},
        {"map.lanes", "[]", "\"lanes\" must be"},
        {"map.lanes.0.spread", "1e6", "\"spread\" must be"},
        {"map.lanes.0.points", "[{\"x\": 1, \"y\": 1}]", "\"points\" must be"},
        {"map.lanes.0.points", "[{\"x\": 1, \"y\": 1}, {\"x\": 1, \"y\": 1}]", "in one place"},
        {"map.lanes.0.points.0.x", "1e30", "\"x\" must be"},
        {"map.waves.waves", "[]", "\"waves\" must be"},
        {"map.waves.waves.0.groups", "[]", "\"groups\" must be"},
        {"map.waves.waves.0.groups.0.lane", "255", "\"lane\" must be"},
        {"map.waves.waves.0.groups.0.count", "100001", "\"count\" must be"},
        {"map.waves.waves.0.groups.0.gap", "5184000", "more than a day"},
        {"map.waves.waves.0.groups.0.strength", "0", "\"strength\" must be"},
        {"map.waves.waves.0.groups.0.unit", "\"../../x\"", "not a unit's id"},
        {"map.ground.at", "4000000000", "not among the attached bytes"},
        {"map.tilesets.0.columns", "0", "\"columns\" must be"},
        {"map.tilesets.0.picture.at", "0", "not a PNG"},
        {"map.layers.0.tiles.size", "4", "\"tiles\" must be"},
        {"map.music", "\"../x\"", "\"music\" is not an id"},
        {"journal.checkpoints.size", "0", "no checkpoint"},
        {"ending.tick", "3", "goes on after its end"},
    };
    write_both();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Container container = unpacked(CONTAINER_SAVE);
        set_at(container.root, cases[i][0], cases[i][1]);
        put_forgery(&container);
        assert_damaged("forged", CONTAINER_SAVE, cases[i][2]);
    }
}

static json_t *random_member(json_t *holder, Random *random, const char **key) {
    if (json_is_array(holder)) {
        return json_array_get(holder, random_below(random, (uint32_t)json_array_size(holder)));
    }
    void *at = json_object_iter(holder);
    for (uint32_t i = random_below(random, (uint32_t)json_object_size(holder)); i > 0; i--) {
        at = json_object_iter_next(holder, at);
    }
    *key = json_object_iter_key(at);
    return json_object_iter_value(at);
}

static void mutate_json(json_t *holder, Random *random) {
    static const char *const values[] = {"0",    "1",     "-1", "2",  "700",  "2147483647",
                                         "1e38", "\"x\"", "[]", "{}", "null", "0.5"};
    const char *key = NULL;
    json_t *member = random_member(holder, random, &key);
    bool is_full = json_array_size(member) + json_object_size(member) > 0;
    if (is_full && (!key || random_below(random, 8) > 0)) {
        mutate_json(member, random);
    } else if (key) {
        const char *value = values[random_below(random, COUNT_OF(values))];
        json_object_set_new(holder, key, json_loads(value, JSON_DECODE_ANY, NULL));
    }
}

/* The journal's lists and the worker's state are attached last. */
static void mutate_journal(const Container *container, Random *random) {
    const json_t *commands =
        json_object_get(json_object_get(container->root, "journal"), "commands");
    uint32_t first = (uint32_t)number_at(commands, "at");
    uint32_t at = first + random_below(random, (uint32_t)container->attached.size - first);
    container->attached.data[at] = (char)('0' + random_below(random, 10));
}

static bool is_playable(const Catalogue *catalogue, ContainerKind kind) {
    Error error;
    if (kind == CONTAINER_SAVE) {
        Match *match = save_load(catalogue, IN_SCRATCH("forged"), &(MatchOptions){0}, &error);
        if (match) {
            match_run_to(match, match_snapshot(match)->tick + CINDER_TICKS_PER_SECOND);
        }
        bool runs = match && !match_fault(match);
        match_end(match);
        return runs;
    }
    Playback *playback = playback_open(catalogue, IN_SCRATCH("forged"), &error);
    bool runs = playback && playback_seek(playback, playback_summary(playback)->last_tick, &error);
    playback_close(playback);
    return runs;
}

static void mutated_files_are_played_or_refused(void **state) {
    (void)state;
    enum {
        ROUNDS = 120 / STEP
    };
    write_both();
    Catalogue *catalogue = scan_installed();
    Random random = {11};
    int played = 0;
    for (int round = 0; round < ROUNDS; round++) {
        ContainerKind kind = (ContainerKind)random_below(&random, CONTAINER_KIND_COUNT);
        Container container = unpacked(kind);
        if (round % 4 == 0) {
            mutate_journal(&container, &random);
        } else {
            mutate_json(container.root, &random);
        }
        put_forgery(&container);
        played += is_playable(catalogue, kind);
    }
    catalogue_free(catalogue);
    print_message("%d of %d mutated files were played.\n", played, ROUNDS);
    assert_in_range(played, 1, ROUNDS - 1);
}

/* These two are never written again: every release must go on opening them. */
static void files_in_format_1_still_open(void **state) {
    (void)state;
    const char *save = SOURCE_DIR "/tests/e2e/format-1" SAVE_EXTENSION;
    const Run *run = cinder("sim", "--load", save, "--ticks", "0", "--json");
    assert_string_equal(text_at(run->json, "hero"), "architect");
    assert_int_equal(number_at(run->json, "ticks"), 3000);
    assert_int_equal(number_at(run->json, "gold"), 72);
    assert_int_equal(number_at(run->json, "kills"), 7);

    Catalogue *catalogue = scan_installed();
    Error error;
    Playback *playback =
        playback_open(catalogue, SOURCE_DIR "/tests/e2e/format-1" REPLAY_EXTENSION, &error);
    assert_done(playback);
    const ReplaySummary *summary = playback_summary(playback);
    assert_int_equal(summary->last_tick, 3000);
    for (uint32_t i = 0; i < summary->checkpoint_ticks.count; i++) {
        assert_done(playback_seek(playback, summary->checkpoint_ticks.items[i], &error));
        assert_int_equal(match_snapshot(playback_match(playback))->tick,
                         summary->checkpoint_ticks.items[i]);
    }
    playback_close(playback);
    catalogue_free(catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(any_cut_or_changed_bit_is_noticed),
        e2e_test(a_newer_games_file_is_refused_with_both_versions),
        e2e_test(sizes_are_bounded_before_anything_is_unpacked),
        e2e_test(a_battlefield_that_breaks_an_invariant_is_refused),
        e2e_test(mutated_files_are_played_or_refused),
        e2e_test(files_in_format_1_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
