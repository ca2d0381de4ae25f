/* The bundled map's land, groves and stage, drawn with no display. */
#include "base/testing.h"

#include "front/render/land/plot.h"
#include "front/render/screen.h"
#include "front/render/stage.h"

#define ASSETS SOURCE_DIR "/assets"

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
    const char *words = " Grass,  lava water,";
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

/* What is painted in the middle of one chunk is also painted at the edge of another. */
static void chunks_meet_without_a_seam(void **state) {
    (void)state;
    static const SDL_Point places[] = {{300, 280}, {640, 440}, {1400, 40}};
    const SDL_Point shift = {CHUNK_WIDTH / 2, CHUNK_HEIGHT / 2};
    Land *land = land_new(&map, 1);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Plot *first = plot_paint(land, places[i]);
        Plot *second = plot_paint(land, (SDL_Point){places[i].x + shift.x, places[i].y + shift.y});
        for (int y = PLOT_MARGIN; y < PLOT_MARGIN + shift.y; y++) {
            assert_memory_equal(&first->colours[y + shift.y][PLOT_MARGIN + shift.x],
                                &second->colours[y][PLOT_MARGIN], (size_t)shift.x * sizeof(Rgb));
        }
        plot_free(first);
        plot_free(second);
    }
    land_free(land);
}

static void the_paint_shows_water_and_road_where_the_cells_have_them(void **state) {
    (void)state;
    Land *land = land_new(&map, 2);
    SDL_Point chunk = {18 * TILE_WIDTH, 19 * TILE_HEIGHT};
    Plot *plot = plot_paint(land, chunk);
    int wet = 0;
    int agreed = 0;
    for (int y = TILE_HEIGHT / 2; y < CHUNK_HEIGHT; y += TILE_HEIGHT) {
        for (int x = TILE_WIDTH / 2; x < CHUNK_WIDTH; x += TILE_WIDTH) {
            Style own = land_style_at(land, map_point((SDL_Point){chunk.x + x, chunk.y + y}));
            wet += own == STYLE_WATER;
            agreed += own == plot_style(plot, x + PLOT_MARGIN, y + PLOT_MARGIN);
        }
    }
    assert_true(wet > 10);
    assert_in_range(agreed, 60, 64);
    plot_free(plot);
    land_free(land);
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

static void assert_out_of_the_way(const Fixture *fixture) {
    const Battlefield *field = map.battlefield;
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
}

static void no_tree_grows_on_open_ground_and_nothing_hides_a_lane(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 5; seed++) {
        Scenery scenery = scenery_new(&map, art, NULL, seed);
        for (uint32_t i = map.props.count; i < scenery.fixtures.count; i++) {
            if (scenery.fixtures.items[i].kind->look) {
                assert_out_of_the_way(&scenery.fixtures.items[i]);
            }
        }
        scenery_free(&scenery);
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
        cmocka_unit_test(chunks_meet_without_a_seam),
        cmocka_unit_test(the_paint_shows_water_and_road_where_the_cells_have_them),
        cmocka_unit_test(the_seed_decides_the_woods),
        cmocka_unit_test(no_tree_grows_on_open_ground_and_nothing_hides_a_lane),
        cmocka_unit_test(a_unit_shows_through_a_tree_that_hides_it),
        cmocka_unit_test(the_hurt_flush_reddens_the_edges_and_spares_the_middle),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
