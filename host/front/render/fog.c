#include "front/render/fog.h"

#include "front/render/figure.h"

#define STEP 8 /* pixels between the points at which its thickness is worked out */
#define MOST_POINTS (WIDEST_STAGE / STEP + 2)
#define MOST_CLEARINGS 32
#define HERO_SIGHT 430.0f /* in clear air, to where the fog would be whole */
#define ALLY_SHARE 0.5f   /* of that */
#define THINNEST 0.04f
#define THICKEST 0.66f
#define PARTED_DENSITY 0.25f
#define FOG_COLOUR 0x5e3f86U
#define MURKY 0.2f /* a thickness from which foes are brought out of it */
#define FOE_PALLOR 0.1f
#define BANDS 32 /* of opacity; they are dithered together */

typedef struct Clearing {
    CinderVec at;
    float reach;
} Clearing;

typedef struct Fog {
    const Stage *stage;
    float density;
    Clearing clearings[MOST_CLEARINGS];
    int clearing_count;
} Fog;

static void find_clearings(Fog *fog, const View *view) {
    const Snapshot *snapshot = view->snapshot;
    float reach = view_range(view, HERO_SIGHT);
    fog->clearings[fog->clearing_count++] =
        (Clearing){view_unit_position(view, &snapshot->hero.body), reach};
    fog->clearings[fog->clearing_count++] = (Clearing){snapshot->objective.at, reach};
    for (uint32_t i = 0; i < snapshot->unit_count && fog->clearing_count < MOST_CLEARINGS; i++) {
        const UnitView *unit = &snapshot->units[i];
        if (unit->team == CINDER_DEFENDERS && unit->flags & CINDER_STRUCTURE) {
            fog->clearings[fog->clearing_count++] = (Clearing){unit->at, reach * ALLY_SHARE};
        }
    }
}

static float thickness_at(const Fog *fog, CinderVec at) {
    float distant = 1;
    for (int i = 0; i < fog->clearing_count; i++) {
        const Clearing *clearing = &fog->clearings[i];
        distant = min_float(distant, distance_squared(at, clearing->at) /
                                         (clearing->reach * clearing->reach));
    }
    float seconds = fog->stage->seconds;
    float banks = noise_smooth((at.x + 14 * seconds) / 170, at.y / 95, 3);
    float wisps = noise_smooth((at.x - 9 * seconds) / 70, (at.y + 3 * seconds) / 30, 4);
    float billow = 0.6f * banks + 0.4f * wisps;
    return clamp_float(THINNEST + (0.2f + 0.8f * distant) * (billow * billow + 0.45f * distant), 0,
                       THICKEST);
}

/* In 256ths of a band. */
static void survey_row(const Fog *fog, int y, int32_t *row) {
    const Stage *stage = fog->stage;
    for (int i = 0; i <= stage->size.x / STEP + 1; i++) {
        CinderVec at = camera_to_world(&stage->camera, (SDL_Point){i * STEP, y});
        row[i] = (int32_t)(thickness_at(fog, at) * fog->density * BANDS * 256);
    }
}

static uint32_t befog(uint32_t pixel, uint32_t bands) {
    const uint32_t outer = 0xff00ffU;
    const uint32_t green = 0x00ff00U;
    uint32_t red_and_blue = (pixel & outer) * (BANDS - bands) + (FOG_COLOUR & outer) * bands;
    uint32_t middle = (pixel & green) * (BANDS - bands) + (FOG_COLOUR & green) * bands;
    return (red_and_blue / BANDS & outer) | (middle / BANDS & green);
}

static void draw_row(const Stage *stage, int y, const int32_t *above, const int32_t *below) {
    uint32_t *pixels = pixel_at(stage->canvas, 0, y);
    int down = y % STEP;
    int parity = stage->camera.corner.x + stage->camera.corner.y + y;
    for (int i = 0; i * STEP < stage->size.x; i++) {
        int32_t left = above[i] + (below[i] - above[i]) * down / STEP;
        int32_t right = above[i + 1] + (below[i + 1] - above[i + 1]) * down / STEP;
        int count = min_int(STEP, stage->size.x - i * STEP);
        for (int across = 0; across < count; across++) {
            int32_t dither = ((parity + across) & 1) * 128;
            int32_t thickness = left + (right - left) * across / STEP + dither;
            pixels[i * STEP + across] = befog(pixels[i * STEP + across], (uint32_t)thickness / 256);
        }
    }
}

/* Fog shortens reach and hides nobody, so foes in the thick of it are drawn again, paler. */
static void bring_out_foes(const Fog *fog, const Actors *actors) {
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        const Actor *actor = &actors->shown.items[i];
        if (actor->team != CINDER_ATTACKERS || actor->flags & CINDER_FLAT) {
            continue;
        }
        float murk = (thickness_at(fog, actor->at) * fog->density - MURKY) / (THICKEST - MURKY);
        Sprite sprite = actor->sprite;
        sprite.opacity *= min_float(murk, 1);
        sprite.flash = FOE_PALLOR;
        if (sprite.opacity > 0) {
            figure_draw(fog->stage->canvas, &sprite, (Rgb){1.15f, 1.15f, 1});
        }
    }
}

void fog_draw(const View *view, const Actors *actors, float parting) {
    Fog fog = {.stage = view->stage, .density = 1 - parting * (1 - PARTED_DENSITY)};
    find_clearings(&fog, view);
    int32_t rows[2][MOST_POINTS] = {{0}};
    survey_row(&fog, 0, rows[0]);
    for (int y = 0; y < fog.stage->size.y; y++) {
        int32_t *below = rows[(y / STEP + 1) % 2];
        if (y % STEP == 0) {
            survey_row(&fog, y + STEP, below);
        }
        draw_row(fog.stage, y, rows[y / STEP % 2], below);
    }
    bring_out_foes(&fog, actors);
}
