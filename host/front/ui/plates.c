#include "front/ui/plates.h"

#include "base/hash.h"

#define KEPT_PLATES 256
#define KEPT_SCREENS 3 /* they may have this many times the screen's pixels between them */

typedef struct KeptPlate {
    uint64_t key, last_used;
    SDL_Texture *texture;
    int64_t area;
} KeptPlate;

struct Plates {
    SDL_Renderer *renderer;
    KeptPlate kept[KEPT_PLATES];
    int count;
    int64_t area;
    uint64_t uses;
};

Plates *plates_new(SDL_Renderer *renderer) {
    Plates *plates = memory_new(1, sizeof *plates);
    plates->renderer = renderer;
    return plates;
}

void plates_free(Plates *plates) {
    for (int i = 0; i < plates->count; i++) {
        texture_free(plates->kept[i].texture);
    }
    free(plates);
}

/* Counted from the nearer edge, so that at a scale such as 1.5 every frame has the same lines on
 * all four sides. */
static int unit_under(int pixel, int pixels, int units, float scale) {
    int from_edge = min_int(pixel, pixels - 1 - pixel);
    scale = scale > 0 ? scale : (float)pixels / (float)units;
    int unit = min_int((int)(((float)from_edge + 0.5f) / scale), (units - 1) / 2);
    return from_edge == pixel ? unit : units - 1 - unit;
}

static SDL_Surface *enlarge(SDL_Surface *small, SDL_Point pixels, float scale) {
    SDL_Surface *large = pixels_new(pixels.x, pixels.y);
    int *columns = memory_new((size_t)large->w, sizeof *columns);
    for (int x = 0; x < large->w; x++) {
        columns[x] = unit_under(x, large->w, small->w, scale);
    }
    for (int y = 0; y < large->h; y++) {
        const uint32_t *from = pixel_at(small, 0, unit_under(y, large->h, small->h, scale));
        uint32_t *to = pixel_at(large, 0, y);
        for (int x = 0; x < large->w; x++) {
            to[x] = from[columns[x]];
        }
    }
    free(columns);
    return large;
}

SDL_Texture *plate_paint(SDL_Renderer *renderer, const Plate *plate, SDL_Point pixels) {
    SDL_Surface *small = pixels_new(plate->size.x, plate->size.y);
    uint32_t common = PIXEL_OPAQUE;
    for (int y = 0; y < small->h; y++) {
        for (int x = 0; x < small->w; x++) {
            *pixel_at(small, x, y) = plate->painter(plate, x, y);
            common &= *pixel_at(small, x, y);
        }
    }
    SDL_Surface *large = enlarge(small, pixels, plate->scale);
    SDL_FreeSurface(small);
    return pixels_to_texture(renderer, large,
                             common == PIXEL_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
}

static uint64_t key_of(const Plate *plate, SDL_Point pixels) {
    const uint64_t fields[] = {
        (uintptr_t)plate->painter, (uintptr_t)plate->subject,      plate->variant,
        (uint64_t)plate->size.x,   (uint64_t)plate->size.y,        (uint64_t)pixels.x,
        (uint64_t)pixels.y,        (uint64_t)(plate->scale * 1000)};
    uint64_t key = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        key = hash_add(key, fields[i]);
    }
    return key;
}

static void drop_stalest(Plates *plates) {
    KeptPlate *stalest = plates->kept;
    for (int i = 1; i < plates->count; i++) {
        stalest = plates->kept[i].last_used < stalest->last_used ? &plates->kept[i] : stalest;
    }
    texture_free(stalest->texture);
    plates->area -= stalest->area;
    *stalest = plates->kept[--plates->count];
}

SDL_Texture *plates_get(Plates *plates, const Plate *plate, SDL_Point pixels) {
    uint64_t key = key_of(plate, pixels);
    for (KeptPlate *kept = plates->kept; kept < plates->kept + plates->count; kept++) {
        if (kept->key == key) {
            kept->last_used = ++plates->uses;
            return kept->texture;
        }
    }
    SDL_Point screen = {0};
    SDL_GetRendererOutputSize(plates->renderer, &screen.x, &screen.y);
    while (plates->count == KEPT_PLATES ||
           plates->area > (int64_t)screen.x * screen.y * KEPT_SCREENS) {
        drop_stalest(plates);
    }
    KeptPlate made = {key, ++plates->uses, plate_paint(plates->renderer, plate, pixels),
                      (int64_t)pixels.x * pixels.y};
    plates->area += made.area;
    plates->kept[plates->count++] = made;
    return made.texture;
}
