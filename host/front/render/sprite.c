#include "front/render/sprite.h"

Sprite sprite_posed(const Look *look, const Clip *clip, int direction, float share) {
    return (Sprite){.look = look,
                    .frame = sheet_frame(&look->sheet, clip->tags[direction], share),
                    .texture = look->texture,
                    .scale = 1,
                    .opacity = 1,
                    .tint = COLOUR_WHITE};
}

Sprite sprite_looped(const Look *look, const Clip *clip, int direction, float seconds) {
    return sprite_posed(look, clip, direction, fraction(seconds / clip_seconds(clip, direction)));
}

static int scaled(const Sprite *sprite, int length) {
    return to_nearest_pixel((float)length * sprite->scale);
}

SDL_Point sprite_pivot(const Sprite *sprite) {
    const Sheet *sheet = &sprite->look->sheet;
    const SheetFrame *frame = sprite->frame;
    SDL_Point pivot = {sheet->pivot_x, sheet->pivot_y};
    if (!sheet->has_pivot) {
        pivot.x = frame->canvas_width / 2;
        pivot.y = sprite->stands ? frame->canvas_height : frame->canvas_height / 2;
    }
    return (SDL_Point){pivot.x - frame->left, pivot.y - frame->top};
}

SDL_Rect sprite_part(const Sprite *sprite, SDL_Rect box) {
    SDL_Point pivot = sprite_pivot(sprite);
    return (SDL_Rect){sprite->at.x + scaled(sprite, box.x - pivot.x),
                      sprite->at.y + scaled(sprite, box.y - pivot.y), scaled(sprite, box.w),
                      scaled(sprite, box.h)};
}

SDL_Rect sprite_rect(const Sprite *sprite) {
    return sprite_part(sprite, (SDL_Rect){0, 0, sprite->frame->width, sprite->frame->height});
}

static void copy(SDL_Renderer *renderer, const Sprite *sprite, SDL_Color colour,
                 SDL_BlendMode blend) {
    const SheetFrame *frame = sprite->frame;
    SDL_Texture *texture = sprite->texture;
    SDL_Rect from = {frame->x, frame->y, frame->width, frame->height};
    SDL_Rect to = sprite_rect(sprite);
    SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(texture, colour.a);
    SDL_SetTextureBlendMode(texture, blend);
    SDL_RenderCopy(renderer, texture, &from, &to);
}

bool sprite_covers(const Sprite *sprite, SDL_Rect rect, SDL_Point pixel) {
    const SheetFrame *frame = sprite->frame;
    return SDL_PointInRect(&pixel, &rect) &&
           pixel_is_solid(*pixel_at(sprite->look->pixels,
                                    frame->x + (pixel.x - rect.x) * frame->width / rect.w,
                                    frame->y + (pixel.y - rect.y) * frame->height / rect.h));
}

bool sprite_hides(const Sprite *sprite, SDL_Rect rect, const Sprite *unit) {
    return sprite_covers(sprite, rect,
                         (SDL_Point){unit->at.x, unit->at.y - unit->look->height / 2});
}

void sprite_draw(SDL_Renderer *renderer, const Sprite *sprite) {
    copy(renderer, sprite, colour_to_sdl(sprite->tint, sprite->opacity),
         sprite->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    if (sprite->flash > 0) {
        copy(renderer, sprite, colour_to_sdl(COLOUR_WHITE, sprite->flash), SDL_BLENDMODE_ADD);
    }
}
