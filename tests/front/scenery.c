/* The bundled maps' land, groves and stage, drawn with no display. */
#include "base/testing.h"

#include "front/render/joins.h"
#include "front/render/land/plot.h"
#include "front/render/screen.h"
#include "front/render/stage.h"

#define ASSETS SOURCE_DIR "/assets"

/* A chunk, by its first cell, and a style that it has much of. */
typedef struct Sample {
    const char *map;
    SDL_Point cell;
    Style style;
} Sample;

static const Sample samples[] = {
    {"forest", {9, 14}, STYLE_PLAZA},   {"forest", {18, 19}, STYLE_WATER},
    {"forest", {43, 2}, STYLE_BLIGHT},  {"marsh", {18, 19}, STYLE_BOARDS},
    {"glacier", {16, 18}, STYLE_CHASM}, {"glacier", {29, 24}, STYLE_ICE},
    {"shore", {24, 22}, STYLE_SEA},     {"shore", {14, 12}, STYLE_CRAG},
    {"savanna", {19, 7}, STYLE_LAVA}};

static Screen screen;
static Map map;
static Art *art;

static int set_up(void **state) {
    (void)state;
    Error error;
    if (!screen_open_picture(&screen, &error) ||
        !map_read(ASSETS "/maps/forest/forest.tmj", &map, &error)) {
        print_error("%s\n", error.text);
        return 1;
    }
    art = art_new(screen.renderer, ASSETS);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    art_free(art);
    map_free(&map);
    screen_close(&screen);
    return 0;
}

static void styles_are_read_from_words(void **state) {
    (void)state;
    const char *words = " Grass,  jelly water,";
    assert_int_equal(style_in_words(words, 0), STYLE_GRASS);
    assert_int_equal(style_in_words(words, 1), STYLE_TILES);
    assert_int_equal(style_in_words(words, 2), STYLE_WATER);
    assert_int_equal(style_in_words(words, 3), STYLE_COUNT);
    assert_int_equal(style_in_words("", UINT32_MAX), STYLE_COUNT);
}

static void plot_free(Plot *plot) {
    free(plot->glints.items);
    free(plot);
}

static Map bundled_map(const char *id) {
    Path path;
    text_format(path.text, sizeof path.text, ASSETS "/maps/%s/%s.tmj", id, id);
    Map read;
    Error error;
    assert_true(map_read(path.text, &read, &error));
    return read;
}

static SDL_Point sample_corner(const Sample *sample) {
    return (SDL_Point){sample->cell.x * TILE_WIDTH, sample->cell.y * TILE_HEIGHT};
}

/* What is painted in the middle of one chunk is also painted at the edge of another. */
static void assert_seamless(const Land *land, const Plot *first, SDL_Point chunk) {
    const SDL_Point shift = {CHUNK_WIDTH / 2, CHUNK_HEIGHT / 2};
    Plot *second = plot_paint(land, (SDL_Point){chunk.x + shift.x, chunk.y + shift.y});
    for (int y = PLOT_MARGIN; y < PLOT_MARGIN + shift.y; y++) {
        assert_memory_equal(&first->colours[y + shift.y][PLOT_MARGIN + shift.x],
                            &second->colours[y][PLOT_MARGIN], (size_t)shift.x * sizeof(Rgb));
    }
    plot_free(second);
}

static void assert_follows_cells(const Land *land, const Plot *plot, const Sample *sample) {
    SDL_Point chunk = sample_corner(sample);
    int shown = 0;
    int agreed = 0;
    for (int y = TILE_HEIGHT / 2; y < CHUNK_HEIGHT; y += TILE_HEIGHT) {
        for (int x = TILE_WIDTH / 2; x < CHUNK_WIDTH; x += TILE_WIDTH) {
            Style own = land_style_at(land, map_point((SDL_Point){chunk.x + x, chunk.y + y}));
            Style painted = plot_style(plot, x + PLOT_MARGIN, y + PLOT_MARGIN);
            shown += painted == sample->style;
            agreed += painted == own || own == STYLE_PLAZA; /* which has turf in it */
        }
    }
    assert_true(shown >= 5);
    assert_in_range(agreed, 60, 64);
}

static void the_paint_follows_the_cells_and_chunks_meet_without_a_seam(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        Map sampled = bundled_map(samples[i].map);
        Land *land = land_new(&sampled, 2);
        Plot *plot = plot_paint(land, sample_corner(&samples[i]));
        assert_follows_cells(land, plot, &samples[i]);
        assert_seamless(land, plot, sample_corner(&samples[i]));
        plot_free(plot);
        land_free(land);
        map_free(&sampled);
    }
}

static bool grows_alike(const Scenery *first, const Scenery *second) {
    bool alike = first->fixtures.count == second->fixtures.count;
    for (uint32_t i = 0; alike && i < first->fixtures.count; i++) {
        const Fixture *own = &first->fixtures.items[i];
        const Fixture *other = &second->fixtures.items[i];
        alike = own->kind->look == other->kind->look && distance_squared(own->at, other->at) == 0;
    }
    return alike;
}

static void the_seed_decides_the_woods(void **state) {
    (void)state;
    Scenery woods[] = {scenery_new(&map, art, NULL, 5), scenery_new(&map, art, NULL, 5),
                       scenery_new(&map, art, NULL, 6)};
    assert_true(woods[0].fixtures.count > map.props.count + 500);
    assert_true(grows_alike(&woods[0], &woods[1]));
    assert_false(grows_alike(&woods[0], &woods[2]));
    for (size_t i = 0; i < COUNT_OF(woods); i++) {
        scenery_free(&woods[i]);
    }
}

static void assert_out_of_the_way(const Battlefield *field, const Fixture *fixture) {
    const Look *look = fixture->kind->look;
    assert_ptr_not_equal(look, art_look(art, NULL, ""));
    assert_true(look->height < 44 || !field->ground[cell_index(field, fixture->at)]);
    SDL_Point foot = map_pixel(fixture->at);
    SDL_Rect body = {foot.x - look->width / 3, foot.y - look->height + 1, look->width * 2 / 3,
                     look->height - 1};
    for (uint32_t i = 0; i < field->point_count; i++) {
        SDL_Point waypoint = map_pixel(field->points[i]);
        assert_false(SDL_PointInRect(&waypoint, &body));
    }
    for (uint32_t i = 0; i < field->timber_count; i++) {
        SDL_Point timber = map_pixel(field->timber[i]);
        assert_false(SDL_PointInRect(&timber, &body));
    }
}

static void no_tree_grows_on_open_ground_and_nothing_hides_a_lane_or_timber(void **state) {
    (void)state;
    static const char *const ids[] = {"forest", "marsh", "glacier", "shore", "savanna"};
    for (size_t seed = 0; seed < 2 * COUNT_OF(ids); seed++) {
        Map grown = bundled_map(ids[seed / 2]);
        Scenery scenery = scenery_new(&grown, art, NULL, seed);
        for (uint32_t i = grown.props.count; i < scenery.fixtures.count; i++) {
            if (scenery.fixtures.items[i].kind->look) {
                assert_out_of_the_way(grown.battlefield, &scenery.fixtures.items[i]);
            }
        }
        scenery_free(&scenery);
        map_free(&grown);
    }
}

static Colour draw_and_pick(Stage *stage, const Sprite *unit, float hurt, SDL_Point on_stage) {
    stage_begin(stage);
    if (unit) {
        stage_queue(stage, unit);
    }
    stage_draw_sprites(stage, NULL);
    stage_end(stage, hurt);
    SDL_RenderFlush(screen.renderer);
    int zoom = stage->camera.zoom;
    return *pixel_at(screen.picture, on_stage.x * zoom, on_stage.y * zoom) & ~PIXEL_OPAQUE;
}

static Stage *stage_close_on(CinderVec focus) {
    Stage *stage = stage_new(screen.renderer, &map, art, NULL, 1);
    stage->camera.focus = focus;
    stage->camera.zoom_steps = 2;
    camera_frame(&stage->camera, (SDL_Point){screen.picture->w, screen.picture->h});
    return stage;
}

static void a_unit_shows_through_a_tree_that_hides_it(void **state) {
    (void)state;
    const Prop *oak = map.props.items;
    while (!text_equal(oak->look, "oak")) {
        oak++;
    }
    CinderVec behind = cinder_add(oak->at, cinder_vec(0, -60));
    Stage *stage = stage_close_on(behind);
    Sprite unit = standing_sprite(art_look(art, NULL, "standing-stone"), behind, 0);
    stage_place(stage, &unit, behind, 0);
    SDL_Point chest = {unit.at.x, unit.at.y - unit.look->height / 2};
    Colour leaves = draw_and_pick(stage, NULL, 0, chest);
    assert_int_equal(draw_and_pick(stage, &unit, 0, chest), leaves);
    unit.shadow = true;
    assert_int_not_equal(draw_and_pick(stage, &unit, 0, chest), leaves);
    stage_free(stage);
}

/* How many joins are drawn between pieces in these cells, by column and row. */
static uint32_t joins_between(const SDL_Point *cells, int count) {
    CinderVec origin = map.battlefield->hero_start;
    Stage *stage = stage_close_on(origin);
    const Look *look = art_look(art, SOURCE_DIR "/sdk/examples/ramparts", "palisade");
    Actors *actors = memory_new(1, sizeof *actors);
    stage_begin(stage);
    for (int i = 0; i < count; i++) {
        CinderVec offset = {(float)cells[i].x, (float)cells[i].y};
        Actor piece = {.flags = CINDER_ON_GRID,
                       .at = cinder_add(origin, cinder_scale(offset, CINDER_CELL_SIZE)),
                       .sprite = sprite_posed(look, &look->idle, 0, 0)};
        stage_place(stage, &piece.sprite, piece.at, 0);
        LIST_PUSH(actors->shown, piece);
    }
    uint32_t before = stage->queue.count;
    joins_stage(actors, stage);
    uint32_t joins = stage->queue.count - before;
    actors_free(actors);
    free(actors);
    stage_free(stage);
    return joins;
}

static void neighbours_are_joined_from_both_ends_but_not_across_a_bend(void **state) {
    (void)state;
    assert_int_equal(joins_between((SDL_Point[]){{-1, 0}, {1, 0}}, 2), 0);
    assert_int_equal(joins_between((SDL_Point[]){{0, 0}, {1, 1}}, 2), 2);
    assert_int_equal(joins_between((SDL_Point[]){{0, 0}, {1, 0}, {1, 1}}, 3), 4);
}

static void the_hurt_flush_reddens_the_edges_and_spares_the_middle(void **state) {
    (void)state;
    Stage *stage = stage_close_on(map.battlefield->hero_start);
    SDL_Point corner = {0, 0};
    SDL_Point middle = {stage->camera.size.x / 2, stage->camera.size.y / 2};
    Colour calm = draw_and_pick(stage, NULL, 0, corner);
    Rgb hurt = colour_to_rgb(draw_and_pick(stage, NULL, 1, corner));
    assert_true(hurt.r > 0.4f && hurt.r > 3 * hurt.g);
    assert_int_equal(draw_and_pick(stage, NULL, 0, corner), calm);
    Colour clear = draw_and_pick(stage, NULL, 0, middle);
    assert_int_equal(draw_and_pick(stage, NULL, 1, middle), clear);
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(styles_are_read_from_words),
        cmocka_unit_test(the_paint_follows_the_cells_and_chunks_meet_without_a_seam),
        cmocka_unit_test(the_seed_decides_the_woods),
        cmocka_unit_test(no_tree_grows_on_open_ground_and_nothing_hides_a_lane_or_timber),
        cmocka_unit_test(a_unit_shows_through_a_tree_that_hides_it),
        cmocka_unit_test(neighbours_are_joined_from_both_ends_but_not_across_a_bend),
        cmocka_unit_test(the_hurt_flush_reddens_the_edges_and_spares_the_middle),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
