/* The light map, and sprites drawn from the press. */
#include "base/testing.h"

#include "base/random.h"
#include "front/render/lightmap.h"
#include "front/render/press.h"

#define GREY 0x404040
#define FLAME 0xff8010
#define SIDE 64
#define FIGURE_WIDTH 10
#define FIGURE_HEIGHT 20

typedef struct Easel {
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    Press *press;
    Look *look; /* grey, with a flame for its top half */
} Easel;

static Look *figure_new(SDL_Renderer *renderer, int width, int height) {
    SDL_Surface *pixels = pixels_new(width, height);
    SDL_FillRect(pixels, NULL, PIXEL_OPAQUE | GREY);
    SDL_FillRect(pixels, &(SDL_Rect){0, 0, width, height / 2}, PIXEL_OPAQUE | FLAME);
    Sheet sheet = {.whole.milliseconds = 1};
    LIST_PUSH(sheet.frames, (SheetFrame){.width = width,
                                         .height = height,
                                         .canvas_width = width,
                                         .canvas_height = height,
                                         .milliseconds = 1});
    Error error;
    return look_new(renderer, sheet, pixels, &error);
}

static int set_up(void **state) {
    Easel *easel = memory_new(1, sizeof *easel);
    easel->picture = pixels_new(SIDE, SIDE);
    SDL_FillRect(easel->picture, NULL, PIXEL_OPAQUE | GREY);
    easel->renderer = SDL_CreateSoftwareRenderer(easel->picture);
    easel->press = press_new(easel->renderer);
    easel->look = figure_new(easel->renderer, FIGURE_WIDTH, FIGURE_HEIGHT);
    *state = easel;
    return 0;
}

static int tear_down(void **state) {
    Easel *easel = *state;
    press_free(easel->press);
    look_free(easel->look);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->picture);
    free(easel);
    return 0;
}

static Colour colour_at(const Easel *easel, int x, int y) {
    SDL_RenderFlush(easel->renderer);
    return *pixel_at(easel->picture, x, y) & ~PIXEL_OPAQUE;
}

static Sprite figure_at(const Look *look, int x, int y) {
    Sprite sprite = sprite_posed(look, &look->idle, DIRECTION_SOUTH, 0);
    sprite.at = sprite.foot = (SDL_Point){x, y};
    sprite.stands = true;
    return sprite;
}

static void light_grey(SDL_Surface *picture, SDL_Point corner, Rgb sky, const Lamp *lamp) {
    LightMap map = {0};
    SDL_FillRect(picture, NULL, PIXEL_OPAQUE | GREY);
    lightmap_begin(&map, &(Camera){.size = {picture->w, picture->h}, .corner = corner}, sky);
    lightmap_add(&map, lamp);
    lightmap_apply(&map, picture);
    lightmap_free(&map);
}

static void the_night_darkens_and_a_lamp_brightens(void **state) {
    const Easel *easel = *state;
    Lamp lamp = {map_point((SDL_Point){32, 32}), 24, {1.25f, 0.75f, 0}, 1};
    light_grey(easel->picture, (SDL_Point){0, 0}, (Rgb){0.5f, 0.5f, 1}, &lamp);
    assert_int_equal(colour_at(easel, 0, 0), 0x202040);
    assert_int_equal(colour_at(easel, 32, 32), 0x604020);
}

static void light_keeps_still_as_the_camera_moves(void **state) {
    const Easel *easel = *state;
    const Rgb sky = {0.6f, 0.7f, 0.9f};
    const Lamp lamp = {{-3, 5}, 45, {1, 0.6f, 0.2f}, 1.4f};
    light_grey(easel->picture, (SDL_Point){-SIDE / 2, -SIDE / 2}, sky, &lamp);
    Random random = {1};
    for (int round = 0; round < 100; round++) {
        SDL_Rect part = {.x = (int)random_below(&random, SIDE / 2)};
        part.y = (int)random_below(&random, SIDE / 2);
        part.w = 1 + (int)random_below(&random, SIDE / 2);
        part.h = 1 + (int)random_below(&random, SIDE / 2);
        SDL_Surface *moved = pixels_new(part.w, part.h);
        light_grey(moved, (SDL_Point){part.x - SIDE / 2, part.y - SIDE / 2}, sky, &lamp);
        for (int y = 0; y < part.h; y++) {
            assert_memory_equal(pixel_at(moved, 0, y), pixel_at(easel->picture, part.x, part.y + y),
                                (size_t)part.w * sizeof(uint32_t));
        }
        SDL_FreeSurface(moved);
    }
}

static void what_glows_stays_bright_in_the_dark(void **state) {
    const Easel *easel = *state;
    Sprite sprite = figure_at(easel->look, 20, 40);
    press_body(easel->press, &sprite, (Rgb){0.5f, 1, 1.5f});
    assert_int_equal(colour_at(easel, 20, 22), FLAME);
    assert_int_equal(colour_at(easel, 20, 38), 0x204060);
    sprite.flash = 1;
    press_body(easel->press, &sprite, (Rgb){0.5f, 1, 1.5f});
    assert_int_equal(colour_at(easel, 20, 38), COLOUR_WHITE);
}

static void a_shadow_stays_on_the_ground_and_falls_east(void **state) {
    const Easel *easel = *state;
    Sprite sprite = figure_at(easel->look, 20, 50);
    sprite.at.y -= 25;
    press_shadow(easel->press, &sprite);
    assert_true(colour_at(easel, 20, 50) < colour_at(easel, 30, 45));
    assert_true(colour_at(easel, 30, 45) < GREY);
    assert_int_equal(colour_at(easel, 10, 45), GREY);
    assert_int_equal(colour_at(easel, 20, 25), GREY);
}

static void a_halo_spreads_only_from_what_glows(void **state) {
    const Easel *easel = *state;
    Sprite sprite = figure_at(easel->look, 20, 40);
    press_bloom(easel->press, &sprite);
    Rgb beside_flame = colour_to_rgb(colour_at(easel, 26, 25));
    assert_true(beside_flame.r > beside_flame.g && beside_flame.g > beside_flame.b);
    assert_int_equal(colour_at(easel, 26, 39), GREY);
}

static void a_glow_adds_to_what_is_there(void **state) {
    const Easel *easel = *state;
    press_glow(easel->press, (SDL_Point){32, 32}, 10, (Rgb){0.5f, 0, 0});
    assert_int_equal(colour_at(easel, 32, 32), GREY + 0x7f0000);
    assert_int_equal(colour_at(easel, 43, 32), GREY);
}

static void the_press_makes_each_picture_once_and_holds_only_so_many(void **state) {
    const Easel *easel = *state;
    const int side = 300;
    Look *large = figure_new(easel->renderer, side, side);
    Sprite sprite = figure_at(large, 1000, 1000);
    press_body(easel->press, &sprite, (Rgb){1, 1, 1});
    press_body(easel->press, &sprite, (Rgb){1.01f, 1, 1});
    assert_int_equal(press_pixels(easel->press), side * side);
    for (int shade = 0; shade < 200; shade++) {
        int green = shade / 16;
        press_body(easel->press, &sprite, (Rgb){(float)(shade % 16) / 16, (float)green / 16, 1});
        press_tidy(easel->press);
        assert_true(press_pixels(easel->press) <= KEPT_PIXELS);
    }
    press_forget(easel->press);
    assert_int_equal(press_pixels(easel->press), 0);
    look_free(large);
}

#define ON_AN_EASEL(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_AN_EASEL(the_night_darkens_and_a_lamp_brightens),
        ON_AN_EASEL(light_keeps_still_as_the_camera_moves),
        ON_AN_EASEL(what_glows_stays_bright_in_the_dark),
        ON_AN_EASEL(a_shadow_stays_on_the_ground_and_falls_east),
        ON_AN_EASEL(a_halo_spreads_only_from_what_glows),
        ON_AN_EASEL(a_glow_adds_to_what_is_there),
        ON_AN_EASEL(the_press_makes_each_picture_once_and_holds_only_so_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
