#include "front/render/telegraphs.h"

#include "front/render/shapes.h"

#define OPENING 0.1f  /* the share of a warning in which its rim closes in */
#define IMMINENT 0.8f /* and from which it burns white */
#define TOOTH_GAP 22.0f
#define LONGEST_TOOTH 11.0f
#define RUNE_GAP 26.0f
#define TURN_RATE 14.0f /* pixels a second, along the rim */
#define DEEP_RED 0x38060c
#define FILL 0xe01c18
#define HOT 0xffd8a0
#define HAZARD_NOTICE 60.0f /* an edge shows when the hero is this near it */
#define MOST_HAZARDS 6
#define LIGHT_STRENGTH 0.3f

static float turn_of(const Stage *stage, float radius) {
    return stage->seconds * TURN_RATE / max_float(radius, 1);
}

static void draw_threat(Chalk *chalk, float radius, float progress, float turn) {
    float heat = clamp_float((progress - IMMINENT) / (1 - IMMINENT), 0, 1);
    Colour rim = colour_mix(COLOUR_DANGER, HOT, heat);
    float tooth = min_float(radius / 4.5f, LONGEST_TOOTH);
    chalk_dip(chalk, DEEP_RED, 0.45f);
    chalk_band(chalk, radius, radius * progress);
    chalk_dip(chalk, FILL, 0.42f);
    chalk_disc(chalk, radius * progress);
    chalk_dip(chalk, rim, 0.3f);
    chalk_hatching(chalk, radius * progress);
    chalk_dip(chalk, HOT, 0.8f);
    chalk_ring(chalk, radius * progress, 1);
    chalk_dip(chalk, COLOUR_BLACK, 0.7f);
    chalk_ring(chalk, radius + 1.5f, 4);
    chalk_dip(chalk, rim, 1);
    chalk_ring(chalk, radius, 2);
    chalk_teeth(chalk, round_of(radius - 1, TOOTH_GAP, turn), tooth, tooth * 0.8f);
}

static void draw_promise(Chalk *chalk, float radius, float progress, float turn) {
    chalk_dip(chalk, COLOUR_SKY, 0.16f);
    chalk_disc(chalk, radius * progress);
    chalk_dip(chalk, COLOUR_WHITE, 0.6f);
    chalk_ring(chalk, radius * progress, 1);
    chalk_dip(chalk, COLOUR_SKY, 0.9f);
    chalk_dashes(chalk, round_of(radius, RUNE_GAP, turn), 2, 0.6f);
    chalk_runes(chalk, round_of(radius * 0.85f, RUNE_GAP, -turn));
}

static void telegraph_blow(Stage *stage, CinderVec at, float radius, float progress,
                           uint16_t team) {
    float turn = turn_of(stage, radius);
    float shown = radius * (1 + 0.15f * max_float(1 - progress / OPENING, 0));
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    if (team == CINDER_DEFENDERS) {
        draw_promise(&chalk, shown, progress, turn);
    } else {
        draw_threat(&chalk, shown, progress, turn);
        stage_light(stage, at, radius * 1.3f, COLOUR_DANGER, LIGHT_STRENGTH * progress);
    }
    chalk_put_down(&chalk);
}

/* The edge of a foe's lasting circle. */
static void telegraph_hazard(const Stage *stage, CinderVec at, float radius, float strength) {
    Round teeth = round_of(radius, TOOTH_GAP * 0.7f, turn_of(stage, radius) / 2);
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    chalk_dip(&chalk, COLOUR_DANGER, 0.7f * min_float(strength, 1));
    chalk_teeth(&chalk, teeth, 5, 4);
    chalk_put_down(&chalk);
}

static void draw_circles(const View *view) {
    const Snapshot *snapshot = view->snapshot;
    int hazards = snapshot->hero.body.pose == POSE_DEAD ? MOST_HAZARDS : 0;
    for (uint32_t i = 0; i < snapshot->effect_count; i++) {
        const EffectView *effect = &snapshot->effects[i];
        const DefinitionInfo *definition = view_definition(view, effect->definition);
        if (definition->delivery != CINDER_AREA && definition->delivery != CINDER_AURA) {
            continue;
        }
        CinderVec at = view_position(view, effect->at, effect->velocity);
        float gap = cinder_distance(at, snapshot->hero.body.at) - effect->radius;
        if (effect->warmup < 1 && (definition->flags & CINDER_EFFECT_WARNS)) {
            telegraph_blow(view->stage, at, effect->radius, effect->warmup, effect->team);
        } else if (definition->look[0] && effect->team == CINDER_ATTACKERS && gap < HAZARD_NOTICE &&
                   hazards++ < MOST_HAZARDS) {
            telegraph_hazard(view->stage, at, effect->radius, 1 - gap / HAZARD_NOTICE);
        }
    }
}

void telegraphs_draw(const View *view) {
    Stage *stage = view->stage;
    particles_gather(stage->particles);
    stage_draw_particles_behind(stage, -INFINITY);
    draw_circles(view);
    for (uint32_t i = 0; i < view->snapshot->unit_count; i++) {
        const UnitView *unit = &view->snapshot->units[i];
        const DefinitionInfo *skill = view_definition(view, unit->skill);
        if (unit->pose == POSE_WINDUP && skill->warns) {
            telegraph_blow(stage, unit->aim, skill->radius, unit->pose_progress, unit->team);
        }
    }
}
