#include "front/ui/pointer.h"

#include "front/render/sprite.h"

#define MAX_ZOOM 5 /* systems limit a pointer's size */

/* The look's pivot is the spot that points. */
static SDL_Cursor *cursor_of(const Look *look, int zoom) {
    Sprite sprite = sprite_posed(look, &look->idle, DIRECTION_SOUTH, 0);
    sprite.scale = (float)zoom;
    SDL_Rect rect = sprite_rect(&sprite);
    const SheetFrame *frame = sprite.frame;
    SDL_Surface *large = pixels_new(rect.w, rect.h);
    SDL_SoftStretch(look->pixels, &(SDL_Rect){frame->x, frame->y, frame->width, frame->height},
                    large, NULL);
    SDL_Cursor *cursor = SDL_CreateColorCursor(large, clamp_int(-rect.x, 0, rect.w - 1),
                                               clamp_int(-rect.y, 0, rect.h - 1));
    SDL_FreeSurface(large);
    return cursor;
}

void pointer_show(Pointer *pointer, const Ui *ui, PointerShape shape) {
    static const char *const looks[POINTER_SHAPE_COUNT] = {"hud-pointer", "hud-pointer-attack",
                                                           "hud-pointer-aim", "hud-pointer-fell",
                                                           "hud-pointer-shop"};
    SDL_Point points; /* which on a dense display are fewer than its pixels */
    SDL_GetWindowSize(SDL_RenderGetWindow(ui->renderer), &points.x, &points.y);
    float scale = ui->scale * (float)points.x / (float)max_int(ui->screen.x, 1);
    int zoom = clamp_int(to_nearest_pixel(scale), 1, MAX_ZOOM);
    if (zoom != pointer->zoom) {
        pointer_free(pointer);
        pointer->zoom = zoom;
        for (int i = 0; i < POINTER_SHAPE_COUNT; i++) {
            pointer->cursors[i] = cursor_of(art_look(ui->art, NULL, looks[i]), zoom);
        }
    }
    SDL_ShowCursor(ui->input.uses_pad ? SDL_DISABLE : SDL_ENABLE);
    if (pointer->cursors[shape] && pointer->cursors[shape] != SDL_GetCursor()) {
        SDL_SetCursor(pointer->cursors[shape]);
    }
}

void pointer_free(Pointer *pointer) {
    for (int i = 0; i < POINTER_SHAPE_COUNT; i++) {
        SDL_FreeCursor(pointer->cursors[i]);
    }
    *pointer = (Pointer){0};
}
