/* Emitter files, and what their particles do, in numbers and in pixels. */
#include "front/pictures.h"

#include <cinder/maths.h>

#include "base/random.h"
#include "front/render/particles.h"
#include "front/render/screen.h"

#define RED 0xff0000
#define BLUE 0x0000ff
#define START 100.0f
#define MUTATIONS 400

static const SDL_Rect view = {0, 0, DESIGN_WIDTH, DESIGN_HEIGHT};
static const Source middle = {.spot.at = {320, 320}}; /* drawn at 320, 200 */

static Screen screen;
static Art *art;
static Particles *particles;
static char logged[sizeof(Error)];

static void keep_log(void *context, int category, SDL_LogPriority priority, const char *line) {
    (void)context, (void)category, (void)priority;
    text_copy(logged, sizeof logged, line);
}

static int open_screen(void **state) {
    Error error;
    assert_true(screen_open_picture(&screen, &error));
    art = art_new(screen.renderer, BUILD_DIR "/assets");
    particles = art_particles(art);
    particles_begin(particles, START, view);
    SDL_LogSetOutputFunction(keep_log, NULL);
    return scratch_setup(state);
}

static int close_screen(void **state) {
    art_free(art);
    screen_close(&screen);
    return scratch_teardown(state);
}

/* With ' for ". */
static Path write_file(const char *name, const char *text) {
    char json[4096];
    assert_true(text_copy(json, sizeof json, text));
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    Path file;
    text_format(file.text, sizeof file.text, "particles/%s.json", name);
    return scratch_write(file.text, json);
}

static Path write_emitter(const char *name, const char *members) {
    char text[4096];
    text_format(text, sizeof text, "{'version': 1, 'emitters': [{%s}]}", members);
    return write_file(name, text);
}

static Plume *plume_of(const char *name, const char *members) {
    write_emitter(name, members);
    Plume *plume = particles_find(particles, scratch_path(".").text, name);
    assert_non_null(plume);
    return plume;
}

static Spot spot_of(uint32_t index, float age) {
    const Mote *mote = &particles->pool.items[index];
    return particle_spot(&mote->particle, &mote->plume->emitters.items[mote->emitter], age);
}

static void begin_frame(float now) {
    SDL_SetRenderDrawColor(screen.renderer, 0, 0, 0, 255);
    SDL_RenderClear(screen.renderer);
    particles_begin(particles, now, view);
}

static void end_frame(void) {
    particles_gather(particles);
    particles_draw_behind(particles, screen.renderer, 1, INFINITY);
    SDL_RenderFlush(screen.renderer);
}

static Colour colour_at(int x, int y) {
    return *pixel_at(screen.picture, x, y) & COLOUR_WHITE;
}

static float share_painted(void) {
    int painted = 0;
    for (int i = 0; i < view.w * view.h; i++) {
        painted += colour_at(i % view.w, i / view.w) != 0;
    }
    return (float)painted / (float)(view.w * view.h);
}

static void assert_refused(Path path, const char *cause) {
    Emitters emitters;
    Error error;
    assert_false(emitters_read(path.text, &emitters, &error));
    assert_contains(error.text, path.text);
    assert_contains(error.text, cause);
}

static void a_bad_file_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const emitters[][2] = {
        {"", "exactly one of"},
        {"'count': 1, 'rate': 2", "exactly one of"},
        {"'count': 1001", "\"count\" must be a whole number from 1 to 1000"},
        {"'count': 1, 'color': '#ffffff'", "emitter 1: unknown key \"color\""},
        {"'count': 1, 'colour': 'red'", "such as \"#ff8c1e\""},
        {"'count': 1, 'core': ['#12345g']", "\"core\" must be a colour"},
        {"'count': 1, 'size': 97", "\"size\" must be a number from 0 to 96"},
        {"'count': 1, 'size': []", "\"size\""},
        {"'count': 1, 'opacity': [1, 1, 1, 1, 1, 1, 1, 1, 1]", "up to 8"},
        {"'count': 1, 'life': 0", "\"life\""},
        {"'count': 1, 'speed': [1, 2, 3]", "up to 2"},
        {"'count': 1, 'draw': 'blob'", "choose from: point"},
        {"'count': 1, 'draw': 'ribbon'", "needs \"spacing\""},
        {"'count': 1, 'draw': 'sheet', 'sheet': '../x'", "must name a sheet"},
        {"'spacing': 4, 'follows': true", "cannot also follow"}};
    for (size_t i = 0; i < COUNT_OF(emitters); i++) {
        assert_refused(write_emitter("bad", emitters[i][0]), emitters[i][1]);
    }
    assert_refused(write_file("bad", "{'emitters': []}"), "\"version\" is missing");
    assert_refused(write_file("bad", "{'version': 2, 'new': 0}"), "version 2 of the format");
    assert_refused(write_file("bad", "{'version': 1, 'emitters': []}"), "from 1 to 32");
    assert_refused(write_file("bad", "{'version': 1,\n'emitters'"), "line 2");
}

static void a_file_reads_as_editors_save_it(void **state) {
    (void)state;
    Path path = write_file("saved", "\xef\xbb\xbf{'version': 1,\r\n'emitters': [{'count': 2.0,\r\n"
                                    "'draw': 'Puff', 'colour': '#FF8c1E', 'life': [3, 1]}]}\r\n");
    Emitters emitters;
    Error error;
    assert_true(emitters_read(path.text, &emitters, &error));
    assert_int_equal(emitters.items[0].figure, FIGURE_PUFF);
    assert_int_equal(emitters.items[0].colour.steps[0], 0xff8c1e);
    assert_float_equal(emitters.items[0].life.high, 3, 0);
    emitters_free(&emitters);
}

static void gravity_and_drag_follow_their_laws(void **state) {
    (void)state;
    particles_play(particles,
                   plume_of("thrown", "'count': 1, 'life': 5, 'bearing': 'east', 'speed': 10,"
                                      "'rise': 100, 'gravity': 200"),
                   OCCASION_ALWAYS, &middle, START);
    assert_float_equal(spot_of(0, 0.5f).lift, 25, 0.01f);
    assert_float_equal(spot_of(0, 4).lift, 0, 0.5f);
    assert_float_equal(spot_of(0, 4).at.x, 330, 0.1f); /* it stays where it landed */

    Source south = {.spot = middle.spot, .heading = {0, 3}};
    particles_play(particles,
                   plume_of("slowed", "'count': 1, 'life': 9, 'bearing': 'ahead', 'speed': 100,"
                                      "'drag': 4"),
                   OCCASION_ALWAYS, &south, START);
    assert_float_equal(spot_of(1, 8).at.y, 320 + 100.0f / 4, 0.01f);
}

static void a_scaled_shape_fits_its_source(void **state) {
    (void)state;
    Source circle = {.spot = middle.spot, .radius = 40};
    particles_play(particles, plume_of("rim", "'count': 99, 'scaled': true, 'radius': [50, 100]"),
                   OCCASION_ALWAYS, &circle, START);
    assert_int_equal(particles->pool.count, 99);
    for (uint32_t i = 0; i < particles->pool.count; i++) {
        assert_float_equal(cinder_distance(spot_of(i, 0).at, middle.spot.at), 30, 10.01f);
    }
}

/* Flies 120 to the east in one second, and returns the sum of where its particles are. */
static float fly(Plume *plume, int frames) {
    particles_clear(particles);
    Wake wake = {0};
    for (int frame = 0; frame <= frames; frame++) {
        float age = (float)frame / (float)frames;
        Source source = {.spot.at = {100.5f + 120.5f * age, 100}, .age = age, .seed = 7};
        particles_begin(particles, START + age, view);
        particles_run(particles, plume, OCCASION_ALWAYS, &source, &wake);
        wake_follow(&wake, source.spot);
    }
    float sum = 0;
    for (uint32_t i = 0; i < particles->pool.count; i++) {
        sum += spot_of(i, START + 1 - particles->pool.items[i].particle.born).at.x;
    }
    return sum;
}

static void every_frame_rate_leaves_the_same_trail(void **state) {
    (void)state;
    Plume *const trails[] = {plume_of("by-time", "'rate': 40, 'life': 2, 'speed': 30, 'noise': 5"),
                             plume_of("by-way", "'spacing': 3, 'life': 2, 'speed': 30")};
    for (size_t i = 0; i < COUNT_OF(trails); i++) {
        float slow = fly(trails[i], 7);
        assert_int_equal(particles->pool.count, 40);
        assert_float_equal(fly(trails[i], 144), slow, 0.2f);
        assert_int_equal(particles->pool.count, 40);
    }
}

static void a_delayed_twin_starts_where_the_first_did(void **state) {
    (void)state;
    Plume *plume = plume_of("rain", "'rate': 10, 'seed': 1, 'radius': [0, 90], 'life': 9},"
                                    "{'rate': 10, 'seed': 1, 'radius': [0, 90], 'delay': 0.25");
    Source source = {.spot = middle.spot, .age = 0.5f};
    particles_begin(particles, START + 0.5f, view);
    particles_run(particles, plume, OCCASION_ALWAYS, &source, NULL);
    assert_true(particles->pool.count > 5);
    const Particle *drop = &particles->pool.items[0].particle;
    const Particle *splash = &particles->pool.items[5].particle;
    assert_float_equal(splash->born, drop->born + 0.25f, 0.001f);
    assert_float_equal(cinder_distance(splash->start.at, drop->start.at), 0, 0);
}

static void followers_go_with_their_source(void **state) {
    (void)state;
    Plume *plume =
        plume_of("halo", "'follows': true, 'rate': 4, 'life': 0.25, 'colour': '#ff0000'");
    for (int frame = 0; frame < 30; frame++) {
        Source source = {.spot.at = {(float)frame, 16}, .age = (float)frame * 0.017f};
        begin_frame(START + source.age);
        particles_run(particles, plume, OCCASION_ALWAYS, &source, NULL);
        end_frame();
        assert_int_equal(particles->specks.all.count, 1);
        assert_int_equal(colour_at(frame, 10), RED);
    }
    begin_frame(START + 0.5f);
    end_frame();
    assert_int_equal(particles->specks.all.count, 0);
}

static void they_keep_to_the_clock(void **state) {
    (void)state;
    Plume *plume = plume_of("stream", "'rate': 100, 'life': 1");
    Source old = {.spot = middle.spot, .age = 5};
    for (int frame = 0; frame < 5; frame++) { /* the last four are paused */
        particles_begin(particles, START + 0.25f, view);
        particles_run(particles, plume, OCCASION_ALWAYS, &old, NULL);
        assert_int_equal(particles->pool.count, 25);
    }
    particles_begin(particles, START, view);
    assert_int_equal(particles->pool.count, 0);
}

static void colour_size_and_light_follow_a_life(void **state) {
    (void)state;
    particles_play(particles,
                   plume_of("ember", "'count': 1, 'life': 1, 'delay': 1, 'size': [21, 1],"
                                     "'light': 50, 'colour': ['#ff0000', '#0000ff']"),
                   OCCASION_ALWAYS, &middle, START);
    const struct {
        float age;
        Colour middle, edge;
    } moments[] = {{0.9f, 0, 0}, {1.1f, RED, RED}, {1.9f, BLUE, 0}, {2.1f, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        begin_frame(START + moments[i].age);
        end_frame();
        assert_int_equal(colour_at(320, 200), moments[i].middle);
        assert_int_equal(colour_at(328, 200), moments[i].edge);
        assert_int_equal(particles->light_count, moments[i].middle != 0);
    }
}

static void they_are_drawn_between_what_is_behind_and_what_is_in_front(void **state) {
    (void)state;
    particles_play(particles, plume_of("spark", "'count': 1, 'height': 50, 'colour': '#ff0000'"),
                   OCCASION_ALWAYS, &middle, START);
    begin_frame(START);
    particles_gather(particles);
    particles_draw_behind(particles, screen.renderer, 1, 310);
    SDL_RenderFlush(screen.renderer);
    assert_int_equal(colour_at(320, 150), 0);
    particles_draw_behind(particles, screen.renderer, 1, 330);
    SDL_RenderFlush(screen.renderer);
    assert_int_equal(colour_at(320, 150), RED);
}

static void caps_hold_and_the_screen_stays_in_sight(void **state) {
    (void)state;
    Plume *capped = plume_of("capped", "'count': 30, 'cap': 50");
    for (int i = 0; i < 3; i++) {
        particles_play(particles, capped, OCCASION_ALWAYS, &middle, START);
    }
    assert_int_equal(particles->pool.count, 50);

    Plume *greedy = plume_of("greedy", "'count': 1000, 'cap': 1000}, {'count': 1000, 'cap': 1000");
    particles_play(particles, greedy, OCCASION_ALWAYS, &middle, START);
    assert_int_equal(particles->pool.count, 50 + MAX_PARTICLES_OF_A_FILE);

    for (char name[] = "fog-a"; name[4] < 'g'; name[4]++) {
        Plume *fog = plume_of(name, "'count': 1000, 'cap': 1000, 'radius': [0, 300], 'size': 96");
        particles_play(particles, fog, OCCASION_ALWAYS, &middle, START);
    }
    assert_int_equal(particles->pool.count, MAX_PARTICLES);
    begin_frame(START);
    end_frame();
    assert_true(share_painted() > 0.1f && share_painted() <= MOST_COVER);
}

static void a_changed_file_is_read_again_and_a_broken_one_is_named(void **state) {
    (void)state;
    Path folder = scratch_path(".");
    particles_play(particles, plume_of("puff", "'count': 3"), OCCASION_ALWAYS, &middle, START);
    assert_null(art_guise(art, folder.text, "puff").look);
    write_emitter("puff", "'count': 5");
    write_emitter("broken", "'count': 0");
    art_begin_review(art);
    art_end_review(art);
    particles_play(particles, art_guise(art, folder.text, "puff").plume, OCCASION_ALWAYS, &middle,
                   START);
    assert_int_equal(particles->pool.count, 5);
    assert_null(particles_find(particles, folder.text, "broken"));
    assert_contains(logged, "broken.json: emitter 1: \"count\"");
}

static const char *pick(const char *const *choices, size_t count, Random *random) {
    return choices[random_below(random, (uint32_t)count)];
}

static void write_mutant(Random *random) {
    static const char *const figures[] = {"point",  "star",  "rune",  "puff",   "flame",   "streak",
                                          "shard",  "spike", "ring",  "ribbon", "bolt",    "arc",
                                          "pillar", "glow",  "stain", "sheet",  "crescent"};
    static const char *const ways[] = {"'count': 60", "'spacing': 1", "'rate': 1000",
                                       "'rate': 900, 'follows': true"};
    static const char *const keys[][6] = {
        {"size", "width", "vary", "rough", "sweep", "light"},
        {"life", "delay", "duration", "radius", "height", "ahead"},
        {"speed", "rise", "gravity", "drag", "noise", "travel"}};
    static const char *const values[] = {"0",    "1",  "0.01", "1e-40", "20",      "64", "-360",
                                         "3000", "96", "640",  "null",  "[0, 20]", "'x'"};
    char members[1024];
    text_format(members, sizeof members, "%s, 'draw': '%s', 'sheet': 'none', 'core': '#ffffff'",
                pick(ways, COUNT_OF(ways), random), pick(figures, COUNT_OF(figures), random));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        size_t length = strlen(members);
        const char *key = pick(keys[i], COUNT_OF(keys[i]), random);
        text_format(members + length, sizeof members - length, ", '%s': %s", key,
                    pick(values, COUNT_OF(values), random));
    }
    write_emitter("mutant", members);
}

static void any_file_is_refused_or_stays_within_the_limits(void **state) {
    (void)state;
    Random random = {1};
    int accepted = 0;
    for (int round = 0; round < MUTATIONS; round++) {
        write_mutant(&random);
        particles_reload(particles);
        Plume *plume = particles_find(particles, scratch_path(".").text, "mutant");
        if (!plume) {
            assert_contains(logged, "mutant.json: emitter 1: ");
            continue;
        }
        Source source = {middle.spot, {{500, 100}, 30}, true, .radius = 1e6f, .age = 1e5f};
        Wake wake = {true, {{200, 300}, 0}, 1e5f};
        particles_begin(particles, START, view);
        particles_play(particles, plume, OCCASION_ALWAYS, &source, START);
        particles_begin(particles, START + 0.3f, view);
        particles_run(particles, plume, OCCASION_ALWAYS, &source, &wake);
        end_frame();
        assert_true(particles->pool.count <= (uint32_t)plume->emitters.items[0].cap);
        assert_true(plume->painted <= MOST_PAINT_FOR_A_FILE * (float)(view.w * view.h));
        accepted++;
    }
    assert_in_range(accepted, MUTATIONS / 20, MUTATIONS - MUTATIONS / 20);
}

#define screen_test(test) cmocka_unit_test_setup_teardown(test, open_screen, close_screen)

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_bad_file_is_refused_with_its_cause),
        scratch_test(a_file_reads_as_editors_save_it),
        screen_test(gravity_and_drag_follow_their_laws),
        screen_test(a_scaled_shape_fits_its_source),
        screen_test(every_frame_rate_leaves_the_same_trail),
        screen_test(a_delayed_twin_starts_where_the_first_did),
        screen_test(followers_go_with_their_source),
        screen_test(they_keep_to_the_clock),
        screen_test(colour_size_and_light_follow_a_life),
        screen_test(they_are_drawn_between_what_is_behind_and_what_is_in_front),
        screen_test(caps_hold_and_the_screen_stays_in_sight),
        screen_test(a_changed_file_is_read_again_and_a_broken_one_is_named),
        screen_test(any_file_is_refused_or_stays_within_the_limits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
