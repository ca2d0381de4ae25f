/* An unseen body, over a scene in which each pixel's colour says where it is. */
#include "base/testing.h"

#include "front/render/refraction.h"

#define SIDE 64
#define BODY 20
#define BODY_COLOUR 0xff8000

static Colour scene_at(int x, int y) {
    return (Colour)(x << 8 | y);
}

/* The left half of its frame is solid. */
static SDL_Surface *draw_at(SDL_Point corner) {
    SDL_Surface *canvas = pixels_new(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        *pixel_at(canvas, i % SIDE, i / SIDE) = PIXEL_OPAQUE | scene_at(i % SIDE, i / SIDE);
    }
    Look look = {.pixels = pixels_new(2 * BODY, BODY)};
    SDL_FillRect(look.pixels, &(SDL_Rect){0, 0, BODY, BODY}, PIXEL_OPAQUE | BODY_COLOUR);
    SheetFrame frame = {.width = 2 * BODY, .height = BODY};
    Sprite sprite = {.look = &look, .frame = &frame, .scale = 1, .refraction = 1};
    SDL_Rect rect = sprite_rect(&sprite);
    sprite.at = (SDL_Point){corner.x - rect.x, corner.y - rect.y};
    refraction_draw(canvas, &sprite, 0);
    SDL_FreeSurface(look.pixels);
    return canvas;
}

static void only_its_silhouette_changes_and_shows_the_scene_nearby(void **state) {
    (void)state;
    const SDL_Point corners[] = {{10, 10}, {-10, -10}, {SIDE - 10, SIDE - 10}, {200, 0}};
    for (size_t c = 0; c < COUNT_OF(corners); c++) {
        SDL_Surface *canvas = draw_at(corners[c]);
        SDL_Rect body = {corners[c].x, corners[c].y, BODY, BODY};
        SDL_Rect inside = {body.x + 1, body.y + 1, BODY - 2, BODY - 2};
        for (int i = 0; i < SIDE * SIDE; i++) {
            SDL_Point at = {i % SIDE, i / SIDE};
            Colour seen = *pixel_at(canvas, at.x, at.y) & COLOUR_WHITE;
            if (!SDL_PointInRect(&at, &body)) {
                assert_int_equal(seen, scene_at(at.x, at.y));
            } else if (SDL_PointInRect(&at, &inside)) {
                assert_in_range(abs((int)(seen >> 8) - at.x), 0, 3);
                assert_int_equal(seen & 0xff, min_int(at.y + 7, SIDE - 1));
            }
        }
        SDL_FreeSurface(canvas);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_its_silhouette_changes_and_shows_the_scene_nearby)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
