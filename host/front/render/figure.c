#include "front/render/figure.h"

#include "base/memory.h"
#include "front/render/canvas.h"

#define SHADOW_LEAN 0.5f /* how far east and north a shadow falls, for each pixel of height */
#define SHADOW_RISE 0.3f
#define CAST_OPACITY 0.36f
#define FOOT_OPACITY 0.34f
#define FOOT_SPREAD 0.3f /* its radius, for each pixel of the look's width */
#define FOOT_SQUASH 0.45f
#define WIDEST_FOOT 24
#define OUTLINE 2

static const Rgb shadow_tint = {0, 0.01f, 0.08f};

static SDL_Rect frame_rect(const SheetFrame *frame) {
    return (SDL_Rect){frame->x, frame->y, frame->width, frame->height};
}

/* Lowers it by as much as the sprite has sunk, and cuts that off the bottom. */
static void copy_sunk(SDL_Surface *canvas, const Sprite *sprite, SDL_Rect to,
                      const SDL_Surface *picture, SDL_Rect from, const Finish *finish) {
    if (to.h > sprite->sunk) {
        from.h = (int)((int64_t)from.h * (to.h - sprite->sunk) / to.h);
        to.y += sprite->sunk;
        to.h -= sprite->sunk;
        canvas_copy(canvas, to, picture, from, finish);
    }
}

void figure_draw(SDL_Surface *canvas, const Sprite *sprite, Rgb light) {
    const Look *look = sprite->look;
    Finish finish = {.light = light,
                     .tint = colour_to_rgb(sprite->tint),
                     .flash = sprite->flash,
                     .opacity = sprite->opacity,
                     .additive = sprite->additive,
                     .is_cut_out = look->cut_outs[sprite->frame - look->sheet.frames.items]};
    copy_sunk(canvas, sprite, sprite_rect(sprite), look->pixels, frame_rect(sprite->frame),
              &finish);
}

int figure_draw_halo(SDL_Surface *canvas, const Sprite *sprite) {
    const Halo *halo = sprite->look->halos ? halo_of(sprite->look->halos, sprite->frame) : NULL;
    if (!halo || !halo->pixels) {
        return 0;
    }
    SDL_Rect from = {0, 0, halo->pixels->w, halo->pixels->h};
    SDL_Rect to = sprite_part(sprite, (SDL_Rect){halo->offset.x, halo->offset.y, from.w, from.h});
    Finish finish = plain_finish();
    finish.opacity = sprite->opacity;
    finish.additive = true;
    copy_sunk(canvas, sprite, to, halo->pixels, from, &finish);
    return SDL_IntersectRect(&to, &canvas->clip_rect, &to) ? to.w * to.h : 0;
}

void figure_draw_foot(SDL_Surface *canvas, const Sprite *sprite) {
    float across =
        clamp_float((float)sprite->look->width * sprite->scale * FOOT_SPREAD, 2, WIDEST_FOOT);
    int down = max_int(to_pixel(across * FOOT_SQUASH), 1);
    SDL_Rect rows[2 * WIDEST_FOOT];
    for (int row = -down; row < down; row++) {
        float share = ((float)row + 0.5f) / (float)down;
        int half = to_nearest_pixel(across * sqrtf(1 - share * share));
        rows[down + row] = (SDL_Rect){sprite->foot.x - half, sprite->foot.y + row, 2 * half, 1};
    }
    canvas_fill(canvas, rows, 2 * down,
                colour_to_sdl(rgb_to_colour(shadow_tint), FOOT_OPACITY * sprite->opacity),
                SDL_BLENDMODE_BLEND);
}

void figure_draw_shadow(SDL_Surface *canvas, const Sprite *sprite) {
    figure_draw_foot(canvas, sprite);
    Finish finish = plain_finish();
    finish.tint = shadow_tint;
    finish.opacity = CAST_OPACITY * sprite->opacity;
    finish.lean = SHADOW_LEAN / SHADOW_RISE;
    SDL_Rect body = sprite_rect(sprite);
    int ground = sprite->at.y - body.y - sprite->sunk; /* counted down from its top */
    int standing = min_int(ground, body.h);
    if (standing <= 0) {
        return;
    }
    SDL_Rect from = frame_rect(sprite->frame);
    from.h = (int)((int64_t)from.h * standing / body.h);
    float gap = (float)(ground - standing);
    SDL_Rect to = {body.x + sprite->foot.x - sprite->at.x + to_pixel(gap * SHADOW_LEAN),
                   sprite->foot.y - to_pixel((float)ground * SHADOW_RISE), body.w,
                   to_pixel((float)standing * SHADOW_RISE) + 1};
    canvas_copy(canvas, to, sprite->look->pixels, from, &finish);
}

static bool is_solid_within(const bool *solid, ptrdiff_t pitch, ptrdiff_t distance) {
    return solid[-distance] || solid[distance] || solid[-distance * pitch] ||
           solid[distance * pitch];
}

void figure_draw_outline(SDL_Surface *canvas, const Sprite *sprite, SDL_Color inner,
                         SDL_Color outer) {
    SDL_Rect rect = sprite_rect(sprite);
    SDL_Rect area = {rect.x - OUTLINE, rect.y - OUTLINE, rect.w + 2 * OUTLINE,
                     rect.h + 2 * OUTLINE};
    if (!SDL_IntersectRect(&area, &canvas->clip_rect, &area)) {
        return;
    }
    const ptrdiff_t pitch = area.w + 2 * OUTLINE;
    bool *mask = memory_new((size_t)pitch * (size_t)(area.h + 2 * OUTLINE), sizeof *mask);
    bool *first = mask + OUTLINE * (pitch + 1);
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            first[y * pitch + x] = sprite_covers(sprite, rect, (SDL_Point){area.x + x, area.y + y});
        }
    }
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            const bool *solid = &first[y * pitch + x];
            bool touches = is_solid_within(solid, pitch, 1);
            if (!*solid && (touches || is_solid_within(solid, pitch, OUTLINE))) {
                canvas_fill(canvas, &(SDL_Rect){area.x + x, area.y + y, 1, 1}, 1,
                            touches ? inner : outer, SDL_BLENDMODE_BLEND);
            }
        }
    }
    free(mask);
}
