/* A bot plays to the middle of a match. From there each tick is drawn, while the waves' own units
 * are sent in all over the view to make up the number. */
#include "base/maths.h"
#include "base/random.h"
#include "cli/bench.h"
#include "cli/verb.h"
#include "os/clock.h"

#ifdef CINDER_FRONT

#include "front/film.h"

#define WARMUP_FRAMES 60
#define TIMED_FRAMES 120
#define INSET 0.08f    /* of the view, at each edge, in which none is sent in */
#define SPARE 0.05f    /* more are sent, for those that die or walk out of view in the next tick */
#define LEAST_SPARE 15 /* since one volley can kill so many */
#define SEEK_TRIES 64  /* for a place to send one in */
/* Those sent in any nearer would end the match before it has been timed. */
#define OBJECTIVE_BERTH 220.0f

typedef struct Crowd {
    Match *match;
    Random random;
    CinderVec top_left, bottom_right; /* of the view */
} Crowd;

static uint32_t count_in_view(const Crowd *crowd) {
    const Snapshot *snapshot = match_snapshot(crowd->match);
    uint32_t count = 0;
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        const UnitView *unit = &snapshot->units[i];
        count += unit->team == CINDER_ATTACKERS && !(unit->flags & CINDER_HIDDEN) &&
                 unit->at.x >= crowd->top_left.x && unit->at.x < crowd->bottom_right.x &&
                 unit->at.y >= crowd->top_left.y && unit->at.y < crowd->bottom_right.y;
    }
    return count;
}

static CinderVec somewhere_in_view(Crowd *crowd) {
    CinderVec objective = match_map(crowd->match)->battlefield->objective;
    CinderVec size = cinder_sub(crowd->bottom_right, crowd->top_left);
    CinderVec at = objective;
    for (int i = 0; i < SEEK_TRIES && cinder_distance(at, objective) < OBJECTIVE_BERTH; i++) {
        at.x = crowd->top_left.x + size.x * random_between(&crowd->random, INSET, 1 - INSET);
        at.y = crowd->top_left.y + size.y * random_between(&crowd->random, INSET, 1 - INSET);
    }
    return at;
}

/* Of the kinds that have come so far. */
static void send_one_in(Crowd *crowd) {
    const Battlefield *field = match_map(crowd->match)->battlefield;
    const Wave *wave = &field->waves[match_snapshot(crowd->match)->wave - 1];
    uint32_t group = random_below(&crowd->random, wave->first_group + wave->group_count);
    Command command = {.kind = COMMAND_SPAWN, .amount = 1, .aim.point = somewhere_in_view(crowd)};
    text_copy(command.name, sizeof command.name, field->groups[group].unit);
    match_command(crowd->match, command);
}

static void make_up_to(Crowd *crowd, uint32_t wanted) {
    for (uint32_t count = count_in_view(crowd); count < wanted; count++) {
        send_one_in(crowd);
        if (count % MAX_COMMANDS == 0) {
            match_run_to(crowd->match, 0);
        }
    }
    match_run_to(crowd->match, 0);
}

static bool measure(Film *film, Match *match, const BenchOptions *options, Error *error) {
    Crowd crowd = {.match = match, .random = {options->seed}};
    float spare = max_float((float)options->enemies * SPARE, LEAST_SPARE);
    uint32_t wanted = (uint32_t)ceilf((float)options->enemies + spare);
    uint32_t nanoseconds[TIMED_FRAMES];
    uint32_t fewest = UINT32_MAX;
    Tally before = {0};
    for (int frame = -WARMUP_FRAMES; frame < TIMED_FRAMES; frame++) {
        film_view(film, &crowd.top_left, &crowd.bottom_right);
        make_up_to(&crowd, wanted);
        uint64_t start = clock_cpu_nanoseconds();
        film_frame(film);
        if (frame < 0) {
            before = match_snapshot(match)->tally;
            continue;
        }
        nanoseconds[frame] = (uint32_t)(clock_cpu_nanoseconds() - start);
        film_view(film, &crowd.top_left, &crowd.bottom_right);
        uint32_t seen = count_in_view(&crowd);
        fewest = seen < fewest ? seen : fewest;
    }
    if (!bench_is_running(match, error) ||
        (options->screenshot && !film_save(film, options->screenshot, error))) {
        return false;
    }
    print_json(json_pack("{sI sI si sI sf sf}", "enemies", (json_int_t)options->enemies,
                         "enemies_in_view", (json_int_t)fewest, "frames", TIMED_FRAMES, "hits",
                         (json_int_t)(match_snapshot(match)->tally.hits - before.hits),
                         "frame_ms_median", percentile_ms(nanoseconds, TIMED_FRAMES, 50),
                         "frame_ms_p95", percentile_ms(nanoseconds, TIMED_FRAMES, 95)));
    return true;
}

bool bench_frame(const Places *places, const BenchOptions *options, Error *error) {
    Catalogue *catalogue =
        catalogue_scan(places, &(CatalogueOptions){.unconfined = options->unconfined});
    Match *match = bench_start_midway(catalogue, options, error);
    Film *film = match ? film_start(places, match, error) : NULL;
    if (film && options->effects >= 0) {
        film_settings(film)->effects_quality = (EffectsQuality)options->effects;
    }
    bool measured = film && measure(film, match, options, error);
    if (film) {
        film_end(film);
    }
    match_end(match);
    catalogue_free(catalogue);
    return measured;
}

#endif
