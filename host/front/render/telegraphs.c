#include "front/render/telegraphs.h"

#include <cinder/maths.h>

#include "front/render/hazards.h"
#include "front/render/shapes.h"

#define IMMINENT 0.8f /* the share of a warning from which it burns white */
#define TOOTH_GAP 22.0f
#define LONGEST_TOOTH 11.0f
#define RUNE_GAP 26.0f
#define TURN_RATE 14.0f /* pixels a second, along the rim */
#define HOT 0xffd8a0
#define MOST_WARNINGS 48
#define MOST_FILL 2.0f /* in views; past it, warnings have only their rims */
#define RIM_OVER_UNITS 0.4f
#define ALARM_GAP 24 /* above the hero's head */
#define CHEVRON_GAP 46.0f
#define CHEVRON_RATE 70.0f /* pixels a second */
#define MOST_CHEVRONS 32
#define LIGHT_STRENGTH 0.3f

typedef struct Warning {
    CinderVec at;
    float radius, progress;
    uint16_t team;
    CinderVec way; /* from `at` to the far end of a strip; zero for a circle */
    Colour colour;
} Warning;

typedef struct Warnings {
    Warning items[MOST_WARNINGS];
    int count;
} Warnings;

static float turn_of(const Stage *stage, float radius) {
    return stage->seconds * TURN_RATE / max_float(radius, 1);
}

static Colour rim_of(const Warning *warning) {
    return colour_mix(warning->colour, HOT,
                      clamp_float((warning->progress - IMMINENT) / (1 - IMMINENT), 0, 1));
}

static bool is_strip(const Warning *warning) {
    return cinder_length(warning->way) >= 1;
}

/* A strip fills along its length, the way that the blow will come. */
static void fill_strip(Chalk *chalk, const Warning *warning) {
    chalk_dip(chalk, colour_shade(warning->colour, 0.18f), 0.45f);
    chalk_strip(chalk, warning->way, warning->radius);
    chalk_dip(chalk, colour_shade(warning->colour, 0.88f), 0.36f);
    chalk_strip(chalk, cinder_scale(warning->way, warning->progress), warning->radius);
}

/* An ally's has a thin edge, and runes in place of arrows. */
static void draw_promised_strip(Chalk *chalk, const Warning *warning) {
    chalk_dip(chalk, warning->colour, 0.9f);
    chalk_strip_edge(chalk, warning->way, warning->radius, 1.6f);
    int runes = clamp_int(to_pixel(cinder_length(warning->way) / RUNE_GAP), 1, MOST_CHEVRONS);
    for (int i = 0; i <= runes; i++) {
        CinderVec at = cinder_scale(warning->way, (float)i / (float)runes);
        brush_rune(&chalk->brush, chalk_point(chalk, at), (uint32_t)i);
    }
}

static void draw_strip(Chalk *chalk, const Warning *warning, float seconds) {
    Colour rim = rim_of(warning);
    chalk_dip(chalk, COLOUR_BLACK, 0.7f);
    chalk_strip_edge(chalk, warning->way, warning->radius, 5);
    chalk_dip(chalk, rim, 1);
    chalk_strip_edge(chalk, warning->way, warning->radius, 2);

    float length = cinder_length(warning->way);
    CinderVec ahead = cinder_scale(warning->way, 1 / length);
    float first = fraction(seconds * CHEVRON_RATE / CHEVRON_GAP) * CHEVRON_GAP;
    chalk_dip(chalk, rim, 0.7f);
    for (int i = 0; i < MOST_CHEVRONS && first + (float)i * CHEVRON_GAP < length; i++) {
        chalk_chevron(chalk, cinder_scale(ahead, first + (float)i * CHEVRON_GAP), ahead,
                      warning->radius / 2);
    }
}

static void fill_threat(Chalk *chalk, const Warning *warning) {
    float filled = warning->radius * warning->progress;
    chalk_dip(chalk, colour_shade(warning->colour, 0.18f), 0.45f);
    chalk_band(chalk, warning->radius, filled);
    chalk_dip(chalk, colour_shade(warning->colour, 0.88f), 0.42f);
    chalk_disc(chalk, filled);
    chalk_dip(chalk, rim_of(warning), 0.3f);
    chalk_hatching(chalk, filled);
}

static void draw_threat(Chalk *chalk, const Warning *warning, float turn) {
    float radius = warning->radius;
    float tooth = min_float(radius / 4.5f, LONGEST_TOOTH);
    chalk_dip(chalk, HOT, 0.8f);
    chalk_ring(chalk, radius * warning->progress, 1);
    chalk_dip(chalk, COLOUR_BLACK, 0.7f);
    chalk_ring(chalk, radius, 4);
    chalk_dip(chalk, rim_of(warning), 1);
    chalk_ring(chalk, radius, 2);
    chalk_teeth(chalk, round_of(radius - 1, TOOTH_GAP, turn), tooth, tooth * 0.8f);
}

static void draw_promise(Chalk *chalk, const Warning *warning, float turn) {
    chalk_dip(chalk, warning->colour, 0.25f);
    chalk_hatching(chalk, warning->radius * warning->progress);
    chalk_dip(chalk, COLOUR_WHITE, 0.6f);
    chalk_ring(chalk, warning->radius * warning->progress, 1);
    chalk_dip(chalk, warning->colour, 0.9f);
    chalk_dashes(chalk, round_of(warning->radius, RUNE_GAP, turn), 2, 0.6f);
    chalk_runes(chalk, round_of(warning->radius * 0.85f, RUNE_GAP, -turn));
}

static bool is_circle(const DefinitionInfo *definition) {
    return definition->delivery == CINDER_AREA || definition->delivery == CINDER_AURA;
}

static bool warns(const View *view, const EffectView *effect) {
    const DefinitionInfo *definition = view_definition(view, effect->definition);
    bool is_to_come =
        is_circle(definition) ? effect->warmup < 1 : definition->delivery == CINDER_PROJECTILE;
    return is_to_come && definition->flags & CINDER_EFFECT_WARNS;
}

static void note(Warnings *warnings, const Camera *camera, Warning warning) {
    SDL_Point at = camera_to_stage(camera, warning.at);
    int reach = to_pixel(warning.radius + cinder_length(warning.way)) + 1;
    if (warnings->count < MOST_WARNINGS &&
        camera_sees(camera, (SDL_Rect){at.x - reach, at.y - reach, 2 * reach, 2 * reach})) {
        warnings->items[warnings->count++] = warning;
    }
}

static Colour colour_of(const View *view, uint16_t team) {
    return stage_colour(view->stage, team == CINDER_DEFENDERS ? MEANING_RANGE : MEANING_HARM);
}

/* Casts come first, so that no number of small blasts can crowd out a boss's. */
static Warnings gather(const View *view) {
    const Snapshot *snapshot = view->snapshot;
    Warnings warnings = {0};
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        const UnitView *unit = &snapshot->units[i];
        const DefinitionInfo *skill = view_definition(view, unit->skill);
        bool winds_up = unit->pose == POSE_WINDUP;
        if (skill->warns && (winds_up || (skill->sweeps && unit->pose == POSE_CHANNEL))) {
            CinderVec from = skill->sweeps ? view_unit_position(view, unit) : unit->aim;
            note(&warnings, &view->stage->camera,
                 (Warning){from, skill->radius, winds_up ? unit->pose_progress : 1, unit->team,
                           cinder_sub(unit->aim, from), colour_of(view, unit->team)});
        }
    }
    for (uint32_t i = 0; i < snapshot->effect_count; i++) {
        const EffectView *effect = &snapshot->effects[i];
        if (warns(view, effect)) {
            bool flies = view_definition(view, effect->definition)->delivery == CINDER_PROJECTILE;
            CinderVec at = view_position(view, effect->at, effect->velocity);
            note(&warnings, &view->stage->camera,
                 (Warning){at, effect->radius, effect->warmup, effect->team,
                           cinder_sub(flies ? effect->to : at, at), colour_of(view, effect->team)});
        }
    }
    return warnings;
}

static void fill_threats(Stage *stage, const Warnings *warnings) {
    float area_left = MOST_FILL * (float)stage->size.x * (float)stage->size.y;
    for (int i = 0; i < warnings->count && area_left > 0; i++) {
        const Warning *warning = &warnings->items[i];
        if (warning->team != CINDER_DEFENDERS) {
            area_left -= (CINDER_PI * warning->radius + 2 * cinder_length(warning->way)) *
                         warning->radius * GROUND_SLANT;
            Chalk chalk;
            chalk_take_up(&chalk, stage, warning->at);
            (is_strip(warning) ? fill_strip : fill_threat)(&chalk, warning);
            chalk_put_down(&chalk);
            stage_flare(stage, warning->at, warning->radius * 1.3f, warning->colour,
                        LIGHT_STRENGTH * warning->progress);
        }
    }
}

static void draw_rim(const Stage *stage, Warning warning) {
    float turn = turn_of(stage, warning.radius);
    Chalk chalk;
    chalk_take_up(&chalk, stage, warning.at);
    if (is_strip(&warning) && warning.team == CINDER_DEFENDERS) {
        draw_promised_strip(&chalk, &warning);
    } else if (is_strip(&warning)) {
        draw_strip(&chalk, &warning, stage->seconds);
    } else {
        (warning.team == CINDER_DEFENDERS ? draw_promise : draw_threat)(&chalk, &warning, turn);
    }
    chalk_put_down(&chalk);
}

void telegraphs_draw(const View *view) {
    Stage *stage = view->stage;
    particles_gather(stage->particles);
    stage_draw_particles_behind(stage, -INFINITY);
    hazards_draw(view);
    Warnings warnings = gather(view);
    fill_threats(stage, &warnings);
    for (int i = 0; i < warnings.count; i++) {
        draw_rim(stage, warnings.items[i]);
    }
}

/* An exclamation mark on a warning sign. */
static void draw_alarm(const Stage *stage, const Sprite *hero, Colour colour) {
    CinderVec top = {(float)hero->at.x, (float)(hero->at.y - hero->look->height - ALARM_GAP)};
    const CinderVec edge[] = {{top.x, top.y - 2}, {top.x + 9, top.y + 13}, {top.x - 9, top.y + 13}};
    const CinderVec sign[] = {top, {top.x + 7, top.y + 12}, {top.x - 7, top.y + 12}};
    Brush brush;
    brush_take_up_on(&brush, stage->canvas);
    brush_dip(&brush, COLOUR_BLACK, 1, false);
    brush_polygon(&brush, edge, COUNT_OF(edge));
    brush_dip(&brush, colour, 1, false);
    brush_polygon(&brush, sign, COUNT_OF(sign));
    brush_dip(&brush, COLOUR_BLACK, 1, false);
    brush_rect(&brush, hero->at.x - 1, to_pixel(top.y) + 4, 2, 4);
    brush_rect(&brush, hero->at.x - 1, to_pixel(top.y) + 9, 2, 2);
    brush_put_down(&brush);
}

void telegraphs_draw_alarm(const View *view, const Actor *hero) {
    hazards_draw_threads(view);
    if (!hero || hero->flags & CINDER_UNTARGETABLE) {
        return;
    }
    Warnings warnings = gather(view);
    const Warning *soonest = NULL;
    for (int i = 0; i < warnings.count; i++) {
        const Warning *warning = &warnings.items[i];
        CinderVec nearest =
            nearest_on_segment(hero->at, warning->at, cinder_add(warning->at, warning->way));
        if (warning->team != CINDER_DEFENDERS &&
            cinder_distance(nearest, hero->at) <= warning->radius + hero->radius &&
            (!soonest || warning->progress > soonest->progress)) {
            soonest = warning;
        }
    }
    if (soonest) {
        Chalk chalk;
        chalk_take_up(&chalk, view->stage, soonest->at);
        chalk_dip(&chalk, rim_of(soonest), RIM_OVER_UNITS);
        if (is_strip(soonest)) {
            chalk_strip_edge(&chalk, soonest->way, soonest->radius, 2);
        } else {
            chalk_ring(&chalk, soonest->radius, 2);
        }
        chalk_put_down(&chalk);
        draw_alarm(view->stage, &hero->sprite, rim_of(soonest));
    }
}
