/* A bot plays the first hero to the middle of the match. Frames then go on as in the window, while
 * a copy of the hero's library is replaced again and again. */
#include "cli/bench.h"
#include "cli/verb.h"
#include "match/match.h"
#include "match/roster.h"
#include "os/clock.h"
#include "os/folders.h"
#include "os/library.h"

#define ROUNDS 100
#define LARGEST_SIDE (MAX_MAP_CELLS * CINDER_CELL_SIZE)
#define FRAME (1.0 / CINDER_TICKS_PER_SECOND)
#define FRAME_MS (1000 * FRAME)

static const Watch WHOLE_MAP = {.on = true, .bottom_right = {LARGEST_SIDE, LARGEST_SIDE}};

typedef struct Bench {
    Match *match;
    Path folder; /* of the hero's copy */
    Bytes library;
    uint32_t swaps[ROUNDS], checkpoints[ROUNDS], hashes[ROUNDS];
    size_t checkpoint_bytes;
} Bench;

static uint32_t nanoseconds_since(double start) {
    return (uint32_t)((clock_seconds() - start) * 1e9);
}

/* A byte after its end makes it another build than the last. */
static bool write_build(Bench *bench, uint32_t number, Error *error) {
    Bytes *library = &bench->library;
    library->data[library->size] = (char)number;
    return file_write(library_path(bench->folder.text, LIBRARY_NAME).text, library->data,
                      library->size + 1, error);
}

static bool move_to_a_copy(Bench *bench, const char *original, Error *error) {
    Bytes manifest = {0};
    bool moved =
        file_read(path_join(original, MANIFEST_FILE).text, MAX_MANIFEST_BYTES, &manifest, error) &&
        file_write(path_join(bench->folder.text, MANIFEST_FILE).text, manifest.data, manifest.size,
                   error) &&
        file_read(plugin_library(original).text, MAX_LIBRARY_BYTES, &bench->library, error) &&
        write_build(bench, ROUNDS, error) &&
        match_swap(bench->match, bench->folder.text, NULL, error);
    free(manifest.data);
    Notice notice;
    return moved && match_next_notice(bench->match, &notice);
}

static bool time_swap(Bench *bench, uint32_t round, Error *error) {
    Match *match = bench->match;
    if (!write_build(bench, round, error)) {
        return false;
    }
    double start = clock_seconds();
    int32_t last_old_tick = match_snapshot(match)->tick;
    Notice notice;
    for (double seconds = FRAME; !match_next_notice(match, &notice); seconds = 0) {
        match_update(match, seconds);
    }
    if (notice.kind != NOTICE_SWAP) {
        return fail(error, "%s", notice.text.text);
    }
    while (match_snapshot(match)->tick == last_old_tick && bench_is_running(match, error)) {
        match_update(match, 0);
    }
    bench->swaps[round] = nanoseconds_since(start);
    return bench_is_running(match, error);
}

/* Each includes a round trip to the worker, which in play they share with a tick. */
static bool time_records(Bench *bench, uint32_t round, Error *error) {
    Match *match = bench->match;
    match_step(match);
    Checkpoint checkpoint;
    double start = clock_seconds();
    if (!match_checkpoint(match, &checkpoint, error)) {
        return false;
    }
    bench->checkpoints[round] = nanoseconds_since(start);
    bench->checkpoint_bytes = checkpoint.state.size;
    checkpoint_free(&checkpoint);

    start = clock_seconds();
    match_hash(match);
    bench->hashes[round] = nanoseconds_since(start);
    return true;
}

static void print_figures(Bench *bench) {
    const Snapshot *snapshot = match_snapshot(bench->match);
    double checkpoint = percentile_ms(bench->checkpoints, ROUNDS, 50);
    double hash = percentile_ms(bench->hashes, ROUNDS, 50);
    double each_frame = checkpoint / CHECKPOINT_PERIOD + hash / MARK_PERIOD;
    print_json(
        json_pack("{ss si si si sf sf sf sI sf sf sf}", "plugin", match_setup(bench->match)->hero,
                  "wave", snapshot->wave, "units", (int)snapshot->unit_count, "swaps", ROUNDS,
                  "swap_ms_median", percentile_ms(bench->swaps, ROUNDS, 50), "swap_ms_p95",
                  percentile_ms(bench->swaps, ROUNDS, 95), "swap_ms_max",
                  percentile_ms(bench->swaps, ROUNDS, 100), "checkpoint_bytes",
                  (json_int_t)bench->checkpoint_bytes, "checkpoint_ms_median", checkpoint,
                  "hash_ms_median", hash, "frame_budget_percent", 100 * each_frame / FRAME_MS));
}

static bool measure(Bench *bench, const Catalogue *catalogue, Error *error) {
    Match *match = bench->match;
    const CatalogueEntry *hero = catalogue_require(catalogue, match_setup(match)->hero, error);
    if (!hero || !move_to_a_copy(bench, hero->folder.text, error)) {
        return false;
    }
    match_watch(match, &WHOLE_MAP);
    match_follow_files(match);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        if (!time_swap(bench, round, error) || !time_records(bench, round, error)) {
            return false;
        }
    }
    print_figures(bench);
    return true;
}

bool bench_swap(const Places *places, const BenchOptions *options, Error *error) {
    Bench bench = {0};
    if (!private_folder_create(temporary_folder().text, &bench.folder, error)) {
        return false;
    }
    Catalogue *catalogue =
        catalogue_scan(places, &(CatalogueOptions){.unconfined = options->unconfined});
    bench.match = bench_start_midway(catalogue, options, error);
    bool measured = bench.match && measure(&bench, catalogue, error);
    match_end(bench.match);
    catalogue_free(catalogue);
    free(bench.library.data);
    private_folder_remove(bench.folder.text);
    return measured;
}
