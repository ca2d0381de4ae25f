#include "front/render/sky.h"

#include <string.h>

#include "front/render/fog.h"
#include "protocol/names.h"

#define PATCH 320.0f /* the side of each square of ground that has its own particles */
#define PATCH_MARGIN 160.0f
#define DUSK_SECONDS 12.0f
#define SHIMMER_REACH 1.25f /* in pixels */

static const Rgb sunset = {1.0f, 0.66f, 0.55f};
static const Rgb midnight = {0.42f, 0.5f, 0.88f};

static const Climate *climate_of(const View *view) {
    return &match_map(view->match)->battlefield->climate;
}

void sky_darken(const View *view, float seconds) {
    Stage *stage = view->stage;
    bool is_first_frame = !stage->canvas;
    float night = is_first_frame ? 1 : min_float(stage->night + seconds / DUSK_SECONDS, 1);
    stage->night = view->snapshot->is_night ? night : 0;
    stage->dimming = stage->night < 0.5f ? rgb_mix((Rgb){1, 1, 1}, sunset, 2 * stage->night)
                                         : rgb_mix(sunset, midnight, 2 * stage->night - 1);
}

static int patch_under(float at) {
    return (int)floorf(at / PATCH);
}

void sky_stage(const View *view) {
    Stage *stage = view->stage;
    const Climate *climate = climate_of(view);
    char name[ID_SIZE];
    text_format(name, sizeof name, "weather-%s", sky_names[climate->sky]);
    Plume *plume = particles_find(stage->particles, NULL, name);
    CinderVec first = camera_to_world(&stage->camera, (SDL_Point){0, 0});
    CinderVec last = camera_to_world(&stage->camera, stage->size);
    for (int y = patch_under(first.y); y <= patch_under(last.y + PATCH_MARGIN); y++) {
        for (int x = patch_under(first.x - PATCH_MARGIN); x <= patch_under(last.x + PATCH_MARGIN);
             x++) {
            CinderVec corner = {(float)x * PATCH, (float)y * PATCH};
            Source source = {.spot.at = corner,
                             .end.at = cinder_add(corner, cinder_vec(PATCH, PATCH)),
                             .has_end = true,
                             .heading = climate->wind,
                             .seed = (uint32_t)y * MAX_MAP_CELLS + (uint32_t)x,
                             .age = stage->seconds};
            particles_run(stage->particles, plume, OCCASION_ALWAYS, &source, NULL);
        }
    }
}

/* Ripples rise through the picture in bands, and move each row a pixel or none. */
static void shimmer(const Stage *stage, float heat) {
    size_t row_bytes = (size_t)(stage->size.x - 1) * sizeof(uint32_t);
    for (int y = 0; y < stage->size.y; y++) {
        float row = (float)(stage->camera.corner.y + y);
        float band = max_float(sinf(row * 0.035f + stage->seconds * 0.8f), 0);
        float shift = SHIMMER_REACH * heat * band * sinf(row * 0.45f + stage->seconds * 5);
        if (fabsf(shift) > 0.75f) {
            memmove(pixel_at(stage->canvas, shift > 0, y), pixel_at(stage->canvas, shift < 0, y),
                    row_bytes);
        }
    }
}

void sky_draw(const View *view, const Actors *actors, float parting) {
    Sky sky = climate_of(view)->sky;
    if (sky == SKY_FOG) {
        fog_draw(view, actors, parting);
    } else if (sky == SKY_HAZE && view->stage->settings->effects_quality > EFFECTS_LOW) {
        shimmer(view->stage, 1 - view->stage->night);
    }
}
