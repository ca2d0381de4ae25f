/* The light map, and figures on a canvas. */
#include "base/testing.h"

#include "base/random.h"
#include "front/render/canvas.h"
#include "front/render/figure.h"
#include "front/render/lightmap.h"

#define GREY 0x404040
#define FLAME 0xff8010
#define SIDE 64
#define FIGURE_WIDTH 10
#define FIGURE_HEIGHT 20

typedef struct Easel {
    SDL_Surface *picture;
    SDL_Renderer *renderer;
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
    easel->look = figure_new(easel->renderer, FIGURE_WIDTH, FIGURE_HEIGHT);
    *state = easel;
    return 0;
}

static int tear_down(void **state) {
    Easel *easel = *state;
    look_free(easel->look);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->picture);
    free(easel);
    return 0;
}

static Colour colour_at(const Easel *easel, int x, int y) {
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
    Lamp lamp = {map_point((SDL_Point){32, 32}), 24, {1.25f, 0.75f, 0}, 1, 0};
    light_grey(easel->picture, (SDL_Point){0, 0}, (Rgb){0.5f, 0.5f, 1}, &lamp);
    assert_int_equal(colour_at(easel, 0, 0), 0x202040);
    assert_int_equal(colour_at(easel, 32, 32), 0x604020);
}

static void light_keeps_still_as_the_camera_moves(void **state) {
    const Easel *easel = *state;
    const Rgb sky = {0.6f, 0.7f, 0.9f};
    const Lamp lamp = {{-3, 5}, 45, {1, 0.6f, 0.2f}, 1.4f, 0};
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
    figure_draw(easel->picture, &sprite, (Rgb){0.5f, 1, 1.5f});
    assert_int_equal(colour_at(easel, 20, 22), FLAME);
    assert_int_equal(colour_at(easel, 20, 38), 0x204060);
    sprite.flash = 1;
    figure_draw(easel->picture, &sprite, (Rgb){0.5f, 1, 1.5f});
    assert_int_equal(colour_at(easel, 20, 38), COLOUR_WHITE);
}

static void a_shadow_stays_on_the_ground_and_falls_east(void **state) {
    const Easel *easel = *state;
    Sprite sprite = figure_at(easel->look, 20, 50);
    sprite.at.y -= 25;
    figure_draw_shadow(easel->picture, &sprite);
    assert_true(colour_at(easel, 20, 50) < colour_at(easel, 30, 45));
    assert_true(colour_at(easel, 30, 45) < GREY);
    assert_int_equal(colour_at(easel, 10, 45), GREY);
    assert_int_equal(colour_at(easel, 20, 25), GREY);
}

static void a_halo_spreads_only_from_what_glows(void **state) {
    const Easel *easel = *state;
    Sprite sprite = figure_at(easel->look, 20, 40);
    figure_draw_halo(easel->picture, &sprite);
    Rgb beside_flame = colour_to_rgb(colour_at(easel, 26, 25));
    assert_true(beside_flame.r > beside_flame.g && beside_flame.g > beside_flame.b);
    assert_int_equal(colour_at(easel, 26, 39), GREY);
}

static void a_glow_adds_to_what_is_there(void **state) {
    const Easel *easel = *state;
    canvas_glow(easel->picture, (SDL_Point){32, 32}, 10, (Rgb){0.5f, 0, 0});
    assert_in_range(colour_at(easel, 32, 32) >> 16, 0x40 + 0x7a, 0x40 + 0x7f);
    assert_int_equal(colour_at(easel, 32, 32) & 0xffff, GREY & 0xffff);
    assert_int_equal(colour_at(easel, 43, 32), GREY);
}

static void scribble(SDL_Surface *picture, Random *random, bool is_cut_out) {
    for (int i = 0; i < picture->w * picture->h; i++) {
        uint32_t pixel = random_bits(random);
        uint32_t cut = pixel & 1 ? PIXEL_OPAQUE | pixel : 0;
        *pixel_at(picture, i % picture->w, i / picture->w) = is_cut_out ? cut : pixel;
    }
}

static SDL_Rect somewhere(Random *random) {
    SDL_Rect rect = {.x = (int)random_below(random, SIDE + 30) - 20};
    rect.y = (int)random_below(random, SIDE + 30) - 20;
    rect.w = 1 + (int)random_below(random, 23);
    rect.h = 1 + (int)random_below(random, 23);
    return rect;
}

/* But for rounding. It frees `ours`. */
static void assert_as_sdl_drew(const Easel *easel, SDL_Surface *ours) {
    SDL_RenderFlush(easel->renderer);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Rgb theirs = colour_to_rgb(colour_at(easel, i % SIDE, i / SIDE));
        Rgb gap =
            rgb_add(colour_to_rgb(*pixel_at(ours, i % SIDE, i / SIDE)), rgb_scale(theirs, -1));
        assert_true(rgb_strongest(rgb_multiply(gap, gap)) < 0.02f * 0.02f);
    }
    SDL_FreeSurface(ours);
}

static void a_copy_blends_as_sdl_does_wherever_it_is_cut(void **state) {
    const Easel *easel = *state;
    Random random = {2};
    for (int round = 0; round < 200; round++) {
        Finish finish = plain_finish();
        finish.is_cut_out = round % 2;
        finish.additive = round % 3 == 0;
        finish.opacity = round % 5 < 3 ? 1 : random_share(&random);
        SDL_Color tint = colour_to_sdl(random_bits(&random), finish.opacity);
        finish.tint = (Rgb){(float)tint.r / 255, (float)tint.g / 255, (float)tint.b / 255};
        SDL_Rect to = somewhere(&random);
        SDL_Surface *picture = pixels_new(to.w, to.h);
        scribble(picture, &random, finish.is_cut_out);
        SDL_FillRect(easel->picture, NULL, PIXEL_OPAQUE | random_bits(&random));
        SDL_Surface *ours = SDL_DuplicateSurface(easel->picture);
        canvas_copy(ours, to, picture, picture->clip_rect, &finish);

        SDL_Texture *texture = pixels_to_texture(
            easel->renderer, picture, finish.additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
        SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
        SDL_SetTextureAlphaMod(texture, tint.a);
        SDL_RenderCopy(easel->renderer, texture, NULL, &to);
        assert_as_sdl_drew(easel, ours);
        texture_free(texture);
    }
}

static void a_fill_blends_as_sdl_does(void **state) {
    static const SDL_BlendMode modes[] = {SDL_BLENDMODE_NONE, SDL_BLENDMODE_BLEND,
                                          SDL_BLENDMODE_ADD};
    const Easel *easel = *state;
    Random random = {3};
    for (size_t round = 0; round < 100; round++) {
        SDL_Rect rect = somewhere(&random);
        SDL_Color ink = colour_to_sdl(random_bits(&random), (float)round / 99);
        SDL_Surface *ours = SDL_DuplicateSurface(easel->picture);
        canvas_fill(ours, &rect, 1, ink, modes[round % COUNT_OF(modes)]);

        SDL_SetRenderDrawBlendMode(easel->renderer, modes[round % COUNT_OF(modes)]);
        SDL_SetRenderDrawColor(easel->renderer, ink.r, ink.g, ink.b, ink.a);
        SDL_RenderFillRect(easel->renderer, &rect);
        assert_as_sdl_drew(easel, ours);
    }
}

static void a_frame_is_stretched_pixel_by_pixel(void **state) {
    const Easel *easel = *state;
    Sprite sprite = figure_at(easel->look, 5, 50);
    sprite.scale = 2;
    figure_draw(easel->picture, &sprite, (Rgb){0, 0, 0});
    assert_int_equal(colour_at(easel, 14, 9), GREY);
    assert_int_equal(colour_at(easel, 14, 10), FLAME);
    assert_int_equal(colour_at(easel, 14, 29), FLAME);
    assert_int_equal(colour_at(easel, 0, 30), 0);
    assert_int_equal(colour_at(easel, 15, 30), GREY);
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
        ON_AN_EASEL(a_copy_blends_as_sdl_does_wherever_it_is_cut),
        ON_AN_EASEL(a_fill_blends_as_sdl_does),
        ON_AN_EASEL(a_frame_is_stretched_pixel_by_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
