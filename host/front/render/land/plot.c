#include "front/render/land/plot.h"

#include "front/render/camera.h"

#define FAR_FROM_LANES 64.0f
#define MAX_NEAR_STRETCHES 128
#define ROAD_HALF_WIDTH 34.0f
#define LANE_PULL 0.3f /* how much a road keeps to its lane, rather than to its cells */

typedef struct Stretch {
    CinderVec from, to;
} Stretch;

typedef struct Stretches {
    Stretch items[MAX_NEAR_STRETCHES];
    int count;
} Stretches;

static void find_stretches(const Plot *plot, Stretches *near) {
    const Battlefield *field = plot->land->field;
    CinderVec low = map_point(plot->corner);
    CinderVec half = map_point((SDL_Point){PLOT_WIDTH / 2, PLOT_HEIGHT / 2});
    CinderVec middle = cinder_add(low, half);
    float reach = cinder_length(half) + FAR_FROM_LANES;
    for (uint32_t lane = 0; lane < field->lane_count; lane++) {
        const CinderVec *points = &field->points[field->lanes[lane].first_point];
        for (uint32_t i = 1; i < field->lanes[lane].point_count; i++) {
            CinderVec nearest = nearest_on_segment(middle, points[i - 1], points[i]);
            if (near->count < MAX_NEAR_STRETCHES && cinder_distance(nearest, middle) < reach) {
                near->items[near->count++] = (Stretch){points[i - 1], points[i]};
            }
        }
    }
}

static float lane_distance(const Stretches *near, CinderVec at) {
    float least = FAR_FROM_LANES * FAR_FROM_LANES;
    for (int i = 0; i < near->count; i++) {
        CinderVec nearest = nearest_on_segment(at, near->items[i].from, near->items[i].to);
        least = min_float(least, distance_squared(at, nearest));
    }
    return sqrtf(least);
}

static Site survey_site(const Land *land, const Stretches *near, SDL_Point pixel) {
    static const Octave patches[] = {{70, 36, 1.0f}, {23, 12, 0.7f}, {9, 6, 0.3f}};
    static const Octave warmths[] = {{130, 70, 1.5f}, {30, 16, 0.5f}};
    CinderVec at = map_point(pixel);
    Site site = {.survey = land_survey(land, at), .lane = FAR_FROM_LANES};
    site.patch = noise_layered(pixel.x, pixel.y, patches, COUNT_OF(patches), land->seed + 3) - 1;
    site.warmth = noise_layered(pixel.x, pixel.y, warmths, COUNT_OF(warmths), land->seed + 4) - 1;
    site.gloom = land_gloom(land, &site.survey, at);
    for (int i = 1; i < land->terrain_count; i++) {
        float *cover = &site.survey.cover[i];
        Style style = land->terrains[i].style;
        bool is_way = style == STYLE_ROAD || style == STYLE_BOARDS;
        if (*cover > 0 && (is_way || style == STYLE_SAND || style == STYLE_ICE)) {
            site.lane = lane_distance(near, at);
        }
        if (*cover > 0 && is_way) {
            float pull = clamp_float(2 * (1 - site.lane / ROAD_HALF_WIDTH), -0.5f, 1);
            *cover += LANE_PULL * pull * min_float(4 * *cover, 1);
        }
    }
    return site;
}

static float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline Site mix_sites(const Site *from, const Site *to, float share) {
    Site site;
    for (int i = 0; i < MAX_TERRAINS; i++) {
        site.survey.cover[i] = mix(from->survey.cover[i], to->survey.cover[i], share);
    }
    site.survey.woods = mix(from->survey.woods, to->survey.woods, share);
    site.survey.blight = mix(from->survey.blight, to->survey.blight, share);
    site.survey.water = mix(from->survey.water, to->survey.water, share);
    site.lane = mix(from->lane, to->lane, share);
    site.patch = mix(from->patch, to->patch, share);
    site.warmth = mix(from->warmth, to->warmth, share);
    site.gloom = from->gloom;
    return site;
}

Site plot_site(const Plot *plot, int x, int y) {
    x = clamp_int(x, 0, PLOT_WIDTH - 1);
    y = clamp_int(y, 0, PLOT_HEIGHT - 1);
    const Site *above = &plot->sites[y / SITE_STEP][x / SITE_STEP];
    const Site *below = &plot->sites[y / SITE_STEP + 1][x / SITE_STEP];
    float across = (float)(x % SITE_STEP) / SITE_STEP;
    Site top = mix_sites(above, above + 1, across);
    Site bottom = mix_sites(below, below + 1, across);
    return mix_sites(&top, &bottom, (float)(y % SITE_STEP) / SITE_STEP);
}

void plot_sites_along(const Plot *plot, int y, Site row[PLOT_WIDTH]) {
    const Site *above = plot->sites[y / SITE_STEP];
    const Site *below = plot->sites[y / SITE_STEP + 1];
    float down = (float)(y % SITE_STEP) / SITE_STEP;
    Site left = mix_sites(above, below, down);
    for (int column = 1; column < SITES_ACROSS; column++) {
        Site right = mix_sites(&above[column], &below[column], down);
        for (int i = 0; i < SITE_STEP; i++) {
            *row++ = mix_sites(&left, &right, (float)i / SITE_STEP);
        }
        left = right;
    }
}

float plot_chance(const Plot *plot, int x, int y, uint32_t which) {
    return noise_white(plot->corner.x + x, plot->corner.y + y, plot->land->seed + which);
}

void plot_add_glint(Plot *plot, int x, int y, GlintKind kind, float phase) {
    const SDL_Rect chunk = {PLOT_MARGIN, PLOT_MARGIN, CHUNK_WIDTH, CHUNK_HEIGHT};
    if (SDL_PointInRect(&(SDL_Point){x, y}, &chunk)) {
        LIST_PUSH(plot->glints, (Glint){{plot->corner.x + x, plot->corner.y + y}, kind, phase});
    }
}

Rgb soil_colour(const Land *land, Soil soil, int lighter) {
    return land->terrains[soil.terrain]
        .ramps[soil.hue][clamp_int(soil.tone + lighter, 0, TONES - 1)];
}

Plot *plot_paint(const Land *land, SDL_Point chunk) {
    Plot *plot = memory_new(1, sizeof *plot);
    plot->land = land;
    plot->corner = (SDL_Point){chunk.x - PLOT_MARGIN, chunk.y - PLOT_MARGIN};
    Stretches near = {0};
    find_stretches(plot, &near);
    for (int y = 0; y <= PLOT_HEIGHT; y += SITE_STEP) {
        for (int x = 0; x <= PLOT_WIDTH; x += SITE_STEP) {
            plot->sites[y / SITE_STEP][x / SITE_STEP] =
                survey_site(land, &near, (SDL_Point){plot->corner.x + x, plot->corner.y + y});
        }
    }
    plot_lay_soil(plot);
    plot_plant_sprigs(plot);
    return plot;
}
