/* Looks, tiles and text, drawn with no display. */
#include "front/pictures.h"

#include "front/render/actors.h"
#include "front/render/screen.h"
#include "front/render/tiles.h"
#include "front/render/type.h"

#define ASSETS BUILD_DIR "/assets"
#define GREEN 0x00ff00
#define BROWN 0x804000

static Screen screen;
static Art *art;
static char logged[sizeof(Error)];

static void keep_log(void *context, int category, SDL_LogPriority priority, const char *line) {
    (void)context, (void)category, (void)priority;
    text_copy(logged, sizeof logged, line);
}

static int open_screen(void **state) {
    Error error;
    assert_true(screen_open_picture(&screen, &error));
    art = art_new(screen.renderer, ASSETS);
    SDL_LogSetOutputFunction(keep_log, NULL);
    return scratch_setup(state);
}

static int close_screen(void **state) {
    art_free(art);
    screen_close(&screen);
    return scratch_teardown(state);
}

/* A post 4 wide and 10 tall, standing in the middle of a 16-pixel frame. */
static uint32_t paint_post(int x, int y) {
    return x >= 6 && x < 10 && y >= 6 ? PIXEL_OPAQUE | GREEN : 0;
}

static Look *post_with_tags(const char *tags) {
    char text[1024];
    text_format(text, sizeof text,
                "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 16}}],"
                " \"meta\": {\"frameTags\": [%s]}}",
                tags);
    scratch_write("art/post.json", text);
    return art_look(art, scratch_path(".").text, "post");
}

#define TAG(name) "{\"name\": \"" name "\", \"from\": 0, \"to\": 0}"

static void missing_directions_and_animations_fall_back(void **state) {
    (void)state;
    scratch_picture("art/post.png", 16, 16, paint_post);
    const Look *look = post_with_tags(
        TAG("idle") "," TAG("walk") "," TAG("walk-ne") "," TAG("die-e") "," TAG("die-w"));
    int north_east = direction_of(cinder_vec(1, -1));
    assert_string_equal(look_clip(look, "walk")->tags[north_east]->name, "walk-ne");
    assert_string_equal(look_clip(look, "walk")->tags[DIRECTION_SOUTH]->name, "walk");
    assert_string_equal(look_clip(look, "die")->tags[north_east]->name, "die-e");
    assert_string_equal(look_clip(look, "cast")->tags[north_east]->name, "idle");
}

static void a_sprite_stands_on_its_point_and_is_picked_by_its_picture(void **state) {
    (void)state;
    scratch_picture("art/post.png", 16, 16, paint_post);
    const Look *look = post_with_tags("");
    Sprite sprite = sprite_posed(look, &look->idle, 0, 0);
    sprite.at = (SDL_Point){100, 50};
    sprite.stands = true;
    sprite_draw(screen.renderer, &sprite);
    SDL_RenderFlush(screen.renderer);
    assert_int_equal(*pixel_at(screen.picture, 98, 49) & COLOUR_WHITE, GREEN);
    assert_int_equal(*pixel_at(screen.picture, 97, 49) & COLOUR_WHITE, 0);
    assert_int_equal(*pixel_at(screen.picture, 98, 50) & COLOUR_WHITE, 0);

    Actors *actors = memory_new(1, sizeof *actors);
    CinderUnit hero = {1, 1};
    LIST_PUSH(actors->shown, (Actor){.team = CINDER_ATTACKERS, .sprite = sprite});
    assert_non_null(actors_pick(actors, hero, QUARRY_FOE, (SDL_Point){100, 38}, 3));
    assert_null(actors_pick(actors, hero, QUARRY_FOE, (SDL_Point){100, 36}, 3));
    assert_null(actors_pick(actors, hero, QUARRY_ALLY, (SDL_Point){100, 45}, 3));
    actors->shown.items[0].flags = CINDER_INVISIBLE;
    assert_null(actors_pick(actors, hero, QUARRY_FOE, (SDL_Point){100, 45}, 3));
    actors_free(actors);
    free(actors);
}

static void broken_art_shows_the_stand_in_and_logs_why_once(void **state) {
    (void)state;
    const Look *stand_in = art_look(art, NULL, "unknown");
    scratch_picture("art/post.png", 16, 16, NULL);
    assert_ptr_equal(post_with_tags(""), stand_in);
    assert_contains(logged, "post.json: the picture is damaged");
    logged[0] = '\0';
    assert_ptr_equal(post_with_tags(""), stand_in);
    assert_string_equal(logged, "");
    assert_ptr_equal(art_look(art, scratch_path(".").text, "absent"), stand_in);
    assert_contains(logged, "absent.json");
    assert_ptr_equal(art_look(art, ASSETS "/maps", "../../art/oak"), stand_in);
}

static uint32_t paint_block(int x, int y) {
    (void)x, (void)y;
    return PIXEL_OPAQUE | BROWN;
}

static const Look *reviewed_post(const char *tags) {
    art_begin_review(art);
    const Look *look = post_with_tags(tags);
    art_end_review(art);
    return look;
}

static void a_review_loads_only_what_has_changed(void **state) {
    (void)state;
    const Look *stand_in = art_look(art, NULL, "unknown");
    assert_ptr_equal(post_with_tags(""), stand_in);
    scratch_picture("art/post.png", 16, 16, paint_post);
    const Look *post = reviewed_post("");
    assert_int_equal(post->width, 4);

    scratch_picture("art/post.png", 16, 16, paint_post);
    assert_ptr_equal(reviewed_post(""), post);
    art_begin_review(art);
    assert_ptr_equal(art_look(art, scratch_path("art/..").text, "post"), post);
    art_end_review(art);

    scratch_picture("art/post.png", 16, 16, paint_block);
    assert_int_equal(reviewed_post("")->width, 16);
    assert_non_null(look_find_clip(reviewed_post(TAG("walk")), "walk"));
    assert_ptr_equal(art_look(art, NULL, "unknown"), stand_in);
}

static uint32_t paint_two_kinds(int x, int y) {
    (void)x;
    return PIXEL_OPAQUE | (y < TILE_HEIGHT ? GREEN : BROWN);
}

static void borders_wander_but_stay_between_the_cells_middles(void **state) {
    (void)state;
    uint32_t cells[] = {1, 1, 1, 1, 2, 2, 2, 2};
    Tileset set = {.first_id = 1,
                   .tile_width = TILE_WIDTH,
                   .tile_height = TILE_HEIGHT,
                   .columns = 1,
                   .tile_count = 2};
    Path png = scratch_picture("ground.png", TILE_WIDTH, 2 * TILE_HEIGHT, paint_two_kinds);
    assert_true(picture_read(png.text, &set.picture, &set.problem));
    Map map = {.battlefield = memory_new(1, sizeof(Battlefield)),
               .tilesets = {&set, 1, 1},
               .layers = {&(TileLayer){cells}, 1, 1}};
    map.battlefield->width = 4;
    map.battlefield->height = 2;
    Tiles *tiles = tiles_new(&map);
    int brown_above = 0;
    int green_below = 0;
    for (int x = -TILE_WIDTH; x < 5 * TILE_WIDTH; x++) {
        assert_int_equal(tiles_pixel(tiles, x, TILE_HEIGHT / 2 - 1).colour, GREEN);
        assert_int_equal(tiles_pixel(tiles, x, TILE_HEIGHT * 3 / 2).colour, BROWN);
        brown_above += tiles_pixel(tiles, x, TILE_HEIGHT - 1).colour == BROWN;
        green_below += tiles_pixel(tiles, x, TILE_HEIGHT).colour == GREEN;
    }
    assert_true(brown_above > 0 && green_below > 0);
    tiles_free(tiles);
    free(map.battlefield);
    free(set.picture.encoded.data);
}

static void text_keeps_to_its_width(void **state) {
    (void)state;
    static const char text[] = "A name that is much too long, \xc3\xa9\xc3\xa9\xc3\xa9 100%s %n";
    Error error;
    Type *type = type_new(screen.renderer, ASSETS, &error);
    assert_non_null(type);
    for (int width = 24; width < 400; width += 7) {
        TypeStyle style = {.size = 18, .width = width};
        assert_in_range(type_set(type, &style, text).width, width / 2, width + 2);
        style.wraps = true;
        assert_in_range(type_set(type, &style, text).width, width / 2, width + 2);
    }
    type_free(type);
    assert_null(type_new(screen.renderer, scratch_path(".").text, &error));
    assert_contains(error.text, "fonts/body.otf");
}

#define screen_test(test) cmocka_unit_test_setup_teardown(test, open_screen, close_screen)

int main(void) {
    const struct CMUnitTest tests[] = {
        screen_test(missing_directions_and_animations_fall_back),
        screen_test(a_sprite_stands_on_its_point_and_is_picked_by_its_picture),
        screen_test(broken_art_shows_the_stand_in_and_logs_why_once),
        screen_test(a_review_loads_only_what_has_changed),
        screen_test(borders_wander_but_stay_between_the_cells_middles),
        screen_test(text_keeps_to_its_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
