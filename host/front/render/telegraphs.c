#include "front/render/telegraphs.h"

#include "front/render/shapes.h"

#define OPENING 0.1f  /* the share of a warning in which its rim opens out */
#define IMMINENT 0.8f /* and from which it burns white */
#define TOOTH_GAP 22.0f
#define LONGEST_TOOTH 11.0f
#define RUNE_GAP 26.0f
#define TURN_RATE 14.0f /* pixels a second, along the rim */
#define DEEP_RED 0x8c1010
#define HOT 0xffd8a0
#define LIGHT_STRENGTH 0.5f

static float turn_of(const Stage *stage, float radius) {
    return stage->seconds * TURN_RATE / max_float(radius, 1);
}

static void draw_threat(Chalk *chalk, float radius, float progress, float turn) {
    float heat = clamp_float((progress - IMMINENT) / (1 - IMMINENT), 0, 1);
    Colour rim = colour_mix(COLOUR_DANGER, HOT, heat);
    float tooth = min_float(radius / 5, LONGEST_TOOTH);
    chalk_dip(chalk, COLOUR_DANGER, 0.3f);
    chalk_hatching(chalk, radius);
    chalk_dip(chalk, colour_mix(DEEP_RED, COLOUR_DANGER, progress), 0.34f);
    chalk_disc(chalk, radius * progress);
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

void telegraph_blow(Stage *stage, CinderVec at, float radius, float progress, uint16_t team) {
    float turn = turn_of(stage, radius);
    float shown = radius * (0.85f + 0.15f * min_float(progress / OPENING, 1));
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

void telegraph_hazard(const Stage *stage, CinderVec at, float radius, float strength) {
    if (strength <= 0) {
        return;
    }
    Round teeth = round_of(radius, TOOTH_GAP * 0.7f, turn_of(stage, radius) / 2);
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    chalk_dip(&chalk, COLOUR_DANGER, 0.7f * min_float(strength, 1));
    chalk_teeth(&chalk, teeth, 5, 4);
    chalk_put_down(&chalk);
}
