#include "front/render/speck.h"

#include <cinder/maths.h>

#include "front/render/camera.h"
#include "front/render/figure.h"

#define CORE_SHARE 0.55f
#define OUTLINE 1.1f
#define PUFF_LUMPS 3
#define SMALLEST_LUMPY 2.6f
#define STOUTEST_CRYSTAL 0.8f /* its width, for its length */
#define RUNE_AREA 25.0f
#define MOST_GLOW_BANDS 9
#define GLOW_BAND_WIDTH 3.0f
#define PILLAR_PARTS 6
#define RAY_WIDTH 2
#define RAY_COST 60.0f  /* in pixels, however short it is */
#define FRAYS 4.0f      /* swellings in each radian of a ring that is rough */
#define BOLT_JOINT 9.0f /* pixels between kinks */
#define MOST_BOLT_JOINTS 48
#define BOLT_FORK_CHANCE 0.3f
#define CURVE_PIECE 5.0f /* pixels of a ring or arc that may be straight */
#define MOST_CURVE_PIECES 160
#define ARC_SWING 0.35f /* the share of its life that an arc takes to open */

static float part(const Speck *speck, float length) {
    return speck->is_core ? length * CORE_SHARE : length;
}

static float chance(const Speck *speck, int first, int second) {
    return noise_white(first, second, speck->seed);
}

static CinderVec moved(CinderVec point, CinderVec way, float distance) {
    return cinder_add(point, cinder_scale(way, distance));
}

static CinderVec backwards(const Speck *speck) {
    float length = cinder_length(speck->tail);
    return length > 0 ? cinder_scale(speck->tail, 1 / length)
                      : cinder_vec(-cosf(speck->angle), -sinf(speck->angle) * GROUND_SLANT);
}

static void dip(Brush *brush, const Speck *speck, float strength) {
    const Emitter *emitter = speck->emitter;
    Colour colour =
        colour_step_at(speck->is_core ? &emitter->core : &emitter->colour, speck->share);
    brush_dip(brush, colour, speck->opacity * strength, emitter->additive);
}

/* Takes up the outline's colour, if there is one to draw under this speck. */
static bool dip_in_outline(Brush *brush, const Speck *speck) {
    const ColourSteps *outline = &speck->emitter->outline;
    if (speck->is_core || outline->count == 0) {
        return false;
    }
    brush_dip(brush, colour_step_at(outline, speck->share), speck->opacity, false);
    return true;
}

static void draw_point(Brush *brush, const Speck *speck) {
    int side = max_int(to_nearest_pixel(speck->size), 1);
    int drawn = speck->is_core ? side - 1 : side; /* which leaves a shaded edge */
    SDL_Point corner = {to_pixel(speck->at.x) - side / 2, to_pixel(speck->at.y) - side / 2};
    if (dip_in_outline(brush, speck)) {
        brush_rect(brush, corner.x - 1, corner.y, side + 2, side);
        brush_rect(brush, corner.x, corner.y - 1, side, side + 2);
        dip(brush, speck, 1);
    }
    brush_rect(brush, corner.x, corner.y, drawn, drawn);
}

static void draw_star(Brush *brush, const Speck *speck) {
    float arm = part(speck, speck->size / 2);
    int x = to_pixel(speck->at.x);
    int y = to_pixel(speck->at.y);
    int reach = to_pixel(arm);
    for (int row = -reach; row <= reach; row++) {
        /* An astroid: thin points on a thick middle. */
        float left = 1 - sqrtf((float)abs(row) / max_float(arm, 1));
        int half = to_pixel(arm * left * left + (row ? 0.35f : 0));
        brush_rect(brush, x - half, y + row, 2 * half + 1, 1);
    }
}

static void draw_rune(Brush *brush, const Speck *speck) {
    brush_rune(brush, speck->at, speck->seed);
}

/* Three balls run together, which slowly turn over. */
static void draw_lumps(Brush *brush, const Speck *speck, CinderVec at, float radius) {
    if (radius < SMALLEST_LUMPY) {
        brush_ellipse(brush, at, cinder_vec(radius, radius));
        return;
    }
    Ball balls[PUFF_LUMPS];
    for (int i = 0; i < PUFF_LUMPS; i++) {
        float turns = chance(speck, 0, 0) + ((float)i + speck->share * 0.6f) / PUFF_LUMPS;
        float own = radius * (0.76f - 0.15f * (float)i);
        CinderVec way = {cosf(turns * 2 * CINDER_PI), sinf(turns * 2 * CINDER_PI) * 0.6f};
        balls[i] = (Ball){moved(at, way, radius * 1.15f - own), own};
    }
    brush_balls(brush, balls, PUFF_LUMPS);
}

/* Its core is the side that is lit. */
static void draw_puff(Brush *brush, const Speck *speck) {
    float radius = max_float(speck->size / 2, 0.6f);
    CinderVec at = speck->at;
    if (speck->is_core) {
        at = moved(at, cinder_vec(-0.12f, -0.24f), radius);
        radius *= 0.72f;
    }
    if (dip_in_outline(brush, speck)) {
        draw_lumps(brush, speck, at, radius + OUTLINE);
        dip(brush, speck, 1);
    }
    draw_lumps(brush, speck, at, radius);
}

/* A round foot, and a tongue that licks from side to side. */
static void draw_flame(Brush *brush, const Speck *speck) {
    float radius = max_float(part(speck, speck->size / 2), 0.5f);
    float tall = radius * (1.9f + 1.3f * chance(speck, 1, 0));
    float phase = speck->share * 11 + chance(speck, 0, 0) * 2 * CINDER_PI;
    for (int row = -to_pixel(tall); (float)row < radius * 0.8f; row++) {
        float up = max_float((float)-row / tall, 0);
        float down = max_float((float)row / (radius * 0.8f), 0);
        float half = radius * (1 - up) * (1 - up / 2) * sqrtf(1 - down * down);
        float middle = speck->at.x + sinf(phase - up * 5) * up * radius * 0.55f;
        brush_rect(brush, to_nearest_pixel(middle - half), to_pixel(speck->at.y) + row,
                   max_int(to_nearest_pixel(2 * half), 1), 1);
    }
}

static void draw_streak(Brush *brush, const Speck *speck) {
    CinderVec tail = moved(speck->at, backwards(speck), part(speck, speck->size));
    brush_stroke(brush, speck->at, tail, part(speck, speck->width), 0);
}

/* Where a crystal's side bends: how far along it, and how far out, each as a share. */
typedef struct Profile {
    CinderVec hip, shoulder;
} Profile;

/* Two facets along a spine, of which the first is towards the light. */
static void draw_facets(Brush *brush, CinderVec foot, CinderVec tip, float width, Profile profile,
                        int facets) {
    CinderVec spine = cinder_sub(tip, foot);
    CinderVec along = cinder_direction(foot, tip);
    CinderVec side = cinder_vec(-along.y, along.x);
    float half = (side.x + side.y > 0 ? -0.5f : 0.5f) * width;
    CinderVec hip = moved(foot, spine, profile.hip.x);
    CinderVec shoulder = moved(foot, spine, profile.shoulder.x);
    const CinderVec corners[] = {foot,
                                 moved(hip, side, half * profile.hip.y),
                                 moved(shoulder, side, half * profile.shoulder.y),
                                 tip,
                                 moved(shoulder, side, -half * profile.shoulder.y),
                                 moved(hip, side, -half * profile.hip.y)};
    brush_polygon(brush, corners, 2 + 2 * facets);
}

static void draw_crystal(Brush *brush, const Speck *speck, CinderVec foot, CinderVec tip,
                         Profile profile) {
    float width = min_float(speck->width, speck->size * STOUTEST_CRYSTAL);
    if (dip_in_outline(brush, speck)) {
        CinderVec along = cinder_direction(foot, tip);
        draw_facets(brush, moved(foot, along, -OUTLINE), moved(tip, along, 2 * OUTLINE),
                    width + 2.4f * OUTLINE, profile, 2);
        dip(brush, speck, 1);
    }
    draw_facets(brush, foot, tip, width, profile, speck->is_core ? 1 : 2);
}

static void draw_shard(Brush *brush, const Speck *speck) {
    CinderVec back = backwards(speck);
    draw_crystal(brush, speck, moved(speck->at, back, speck->size / 2),
                 moved(speck->at, back, -speck->size / 2), (Profile){{0.3f, 1}, {0.4f, 1}});
}

/* It leans along its angle. */
static void draw_spike(Brush *brush, const Speck *speck) {
    float lean = speck->emitter->rough;
    CinderVec up = {cosf(speck->angle) * lean, sinf(speck->angle) * lean * GROUND_SLANT / 2 - 1};
    draw_crystal(brush, speck, speck->at, moved(speck->at, up, speck->size),
                 (Profile){{0.07f, 1}, {0.5f + 0.25f * chance(speck, 0, 0), 0.66f}});
}

static void draw_ribbon(Brush *brush, const Speck *speck) {
    float width = part(speck, speck->width);
    if (width >= 0.5f) {
        brush_stroke(brush, speck->at, cinder_add(speck->at, speck->tail), width, width);
    }
}

static void draw_bolt(Brush *brush, const Speck *speck) {
    float length = cinder_length(speck->tail);
    int joints = clamp_int(to_nearest_pixel(length / BOLT_JOINT), 2, MOST_BOLT_JOINTS);
    CinderVec along = backwards(speck);
    CinderVec side = cinder_vec(-along.y, along.x);
    float width = speck->is_core ? speck->width * 0.4f : speck->width;
    CinderVec last = speck->at;
    for (int i = 1; i <= joints; i++) {
        float stray = i < joints ? (chance(speck, i, 0) - 0.5f) * 2 * speck->size : 0;
        CinderVec next =
            moved(moved(speck->at, along, length * (float)i / (float)joints), side, stray);
        brush_stroke(brush, last, next, width, width);
        if (!speck->is_core && i < joints && chance(speck, i, 1) < BOLT_FORK_CHANCE) {
            CinderVec elbow = moved(moved(next, side, stray * 1.5f), along, BOLT_JOINT / 3);
            brush_line(brush, next, elbow);
            brush_line(brush, elbow, moved(moved(elbow, side, stray / 3), along, BOLT_JOINT));
        }
        last = next;
    }
}

static Sprite sprite_of(const Speck *speck) {
    int direction = direction_of(cinder_vec(cosf(speck->angle), sinf(speck->angle)));
    return sprite_posed(speck->sheet, &speck->sheet->idle, direction, speck->share);
}

static void draw_sheet(Brush *brush, const Speck *speck) {
    Sprite sprite = sprite_of(speck);
    sprite.at =
        (SDL_Point){to_pixel(speck->at.x) * brush->zoom, to_pixel(speck->at.y) * brush->zoom};
    sprite.scale = (float)brush->zoom;
    sprite.opacity = speck->opacity;
    sprite.tint = colour_step_at(&speck->emitter->colour, speck->share);
    brush_put_down(brush);
    if (brush->canvas) {
        figure_draw(brush->canvas, &sprite, (Rgb){1, 1, 1});
    } else {
        sprite_draw(brush->renderer, &sprite);
    }
}

/* Rays of uneven height that stand on a circle, and fade as they go up. */
static void draw_pillar(Brush *brush, const Speck *speck) {
    float radius = max_float(part(speck, speck->width / 2), 1);
    int rays = to_nearest_pixel(2 * radius / RAY_WIDTH);
    for (int step = 0; step < PILLAR_PARTS; step++) {
        dip(brush, speck, 1 - (float)step / PILLAR_PARTS);
        for (int ray = 0; ray < rays; ray++) {
            int offset = (2 * ray - rays) * RAY_WIDTH / 2;
            float across = (float)(2 * ray + 1) / (float)rays - 1;
            float round = sqrtf(1 - across * across);
            float flicker = noise_smooth((float)offset, speck->share * 4, speck->seed);
            float piece = speck->size * round * (0.4f + 0.6f * flicker) / PILLAR_PARTS;
            float foot = speck->at.y + round * radius * GROUND_SLANT;
            int top = to_pixel(foot - piece * (float)(step + 1));
            brush_rect(brush, to_pixel(speck->at.x) + offset, top, RAY_WIDTH,
                       to_pixel(foot - piece * (float)step) - top);
        }
    }
}

static void draw_glow(Brush *brush, const Speck *speck) {
    float radius = part(speck, speck->size / 2);
    CinderVec radii = {radius, speck->emitter->grounded ? radius * GROUND_SLANT : radius};
    int bands = clamp_int(to_pixel(radius / GLOW_BAND_WIDTH), 2, MOST_GLOW_BANDS);
    for (int i = 0; i < bands; i++) {
        float inner = (float)i / (float)bands;
        dip(brush, speck, (1 - inner) * (1 - inner));
        brush_band(brush, speck->at, cinder_scale(radii, (float)(i + 1) / (float)bands),
                   cinder_scale(radii, inner));
    }
}

/* How thick a ring or an arc is, `along` of the way round it. */
static float thickness_at(const Speck *speck, float along, CinderVec way) {
    float fray = noise_smooth(FRAYS * (1 + way.x), FRAYS * (1 + way.y), speck->seed);
    float rough = max_float(1 - 1.6f * speck->emitter->rough * fray, 0);
    Figure figure = speck->emitter->figure;
    float swell = figure == FIGURE_ARC ? along * along : along; /* an arc is thickest at its head */
    float taper = figure == FIGURE_RING ? 1 : sinf(CINDER_PI * swell);
    return part(speck, speck->width) * rough * taper;
}

static void draw_curve(Brush *brush, const Speck *speck, float first, float sweep) {
    float radius = speck->size / 2;
    int pieces = clamp_int(to_pixel(fabsf(sweep) * radius / CURVE_PIECE), 12, MOST_CURVE_PIECES);
    CinderVec corners[4] = {0};
    for (int i = 0; i <= pieces; i++) {
        float along = (float)i / (float)pieces;
        CinderVec way = {cosf(first + sweep * along), sinf(first + sweep * along)};
        float thickness = min_float(thickness_at(speck, along, way), radius * GROUND_SLANT);
        corners[0] = corners[3];
        corners[1] = corners[2];
        corners[3] = moved(speck->at, cinder_vec(way.x, way.y * GROUND_SLANT), radius);
        corners[2] = moved(corners[3], way, -thickness);
        if (i > 0) {
            brush_polygon(brush, corners, COUNT_OF(corners));
        }
    }
}

static void draw_ring(Brush *brush, const Speck *speck) {
    if (speck->emitter->rough > 0) {
        draw_curve(brush, speck, 0, 2 * CINDER_PI);
        return;
    }
    CinderVec outer = {speck->size / 2, speck->size / 2 * GROUND_SLANT};
    float width = part(speck, speck->width);
    brush_band(brush, speck->at, outer, cinder_sub(outer, cinder_vec(width, width)));
}

/* A crescent whose point swings across its angle, and whose tail then catches up. */
static void draw_arc(Brush *brush, const Speck *speck) {
    float sweep = speck->emitter->sweep * CINDER_PI / 180;
    float head = sqrtf(min_float(speck->share / ARC_SWING + 0.15f, 1));
    float tail = speck->share * speck->share * 0.8f;
    float middle = speck->angle + speck->emitter->spin * CINDER_PI / 180 * speck->share *
                                      speck->emitter->life.high;
    draw_curve(brush, speck, middle + sweep * (tail - 0.5f), sweep * (head - tail));
}

static void draw_crescent(Brush *brush, const Speck *speck) {
    float sweep = speck->emitter->sweep * CINDER_PI / 180;
    draw_curve(brush, speck, speck->angle - sweep / 2, sweep);
}

/* A blot with ragged ends to its rows, and flecks beyond them. */
static void draw_stain(Brush *brush, const Speck *speck) {
    float radius = part(speck, speck->size / 2);
    int rows = to_nearest_pixel(radius * GROUND_SLANT);
    SDL_Point at = {to_pixel(speck->at.x), to_pixel(speck->at.y)};
    for (int row = -rows; row < rows; row++) {
        float down = ((float)row + 0.5f) / (float)rows;
        float half = radius * sqrtf(1 - down * down);
        int ends[2];
        for (int side = 0; side < 2; side++) {
            float lobe = noise_smooth(down * 3 + 3, (float)side * 5, speck->seed + speck->is_core);
            float fray = chance(speck, row, side);
            ends[side] = to_pixel(half * (1 - speck->emitter->rough * (0.7f * lobe + 0.3f * fray)));
            int fleck = ends[side] + 1 + to_pixel(chance(speck, row, side + 2) * radius / 3);
            brush_rect(brush, at.x + (side ? fleck : -fleck - 2), at.y + row, to_pixel(fray * 3),
                       1);
        }
        brush_rect(brush, at.x - ends[0], at.y + row, ends[0] + ends[1], 1);
    }
}

float speck_area(const Speck *speck) {
    float width = max_float(speck->width, 1) + (speck->emitter->outline.count ? 2 * OUTLINE : 0);
    switch (speck->emitter->figure) {
    case FIGURE_RUNE:
        return RUNE_AREA;
    case FIGURE_STREAK:
    case FIGURE_SHARD:
    case FIGURE_SPIKE:
        return speck->size * width;
    case FIGURE_PILLAR:
        return (speck->size + RAY_COST) * width;
    case FIGURE_RIBBON:
        return cinder_length(speck->tail) * width;
    case FIGURE_BOLT:
        return cinder_length(speck->tail) * width * (1 + speck->size / BOLT_JOINT);
    case FIGURE_RING:
    case FIGURE_ARC:
    case FIGURE_CRESCENT:
        return speck->size * width * CINDER_PI;
    case FIGURE_SHEET: {
        const SheetFrame *frame = sprite_of(speck).frame;
        return (float)frame->width * (float)frame->height;
    }
    case FIGURE_GLOW:
    case FIGURE_STAIN:
        return speck->size * speck->size * (speck->emitter->grounded ? 0.5f : 0.8f);
    case FIGURE_STAR:
        return speck->size * (2 + speck->size / 6);
    case FIGURE_PUFF:
        return speck->size * speck->size * 0.75f;
    default:
        return speck->size * speck->size;
    }
}

float speck_reach(const Speck *speck) {
    float sheet = speck->sheet ? (float)max_int(speck->sheet->width, speck->sheet->height) : 0;
    return speck->size + speck->width + sheet + fabsf(speck->tail.x) + fabsf(speck->tail.y);
}

void speck_draw(Brush *brush, const Speck *speck) {
    static void (*const painters[FIGURE_COUNT])(Brush *, const Speck *) = {
        [FIGURE_POINT] = draw_point,      [FIGURE_STAR] = draw_star,
        [FIGURE_RUNE] = draw_rune,        [FIGURE_PUFF] = draw_puff,
        [FIGURE_FLAME] = draw_flame,      [FIGURE_STREAK] = draw_streak,
        [FIGURE_SHARD] = draw_shard,      [FIGURE_SPIKE] = draw_spike,
        [FIGURE_RIBBON] = draw_ribbon,    [FIGURE_BOLT] = draw_bolt,
        [FIGURE_SHEET] = draw_sheet,      [FIGURE_PILLAR] = draw_pillar,
        [FIGURE_GLOW] = draw_glow,        [FIGURE_RING] = draw_ring,
        [FIGURE_ARC] = draw_arc,          [FIGURE_STAIN] = draw_stain,
        [FIGURE_CRESCENT] = draw_crescent};
    dip(brush, speck, 1);
    painters[speck->emitter->figure](brush, speck);
}
