/* Rewinding. A hidden buff notes where its wearer is, three times a second; a second buff plays
 * those notes backwards. They are declared state, so a save or a swap can fall in the middle. */
#include <string.h>

#include "time_mage.h"

#define MOMENTS 15
#define TICKS_APART 20
#define TICKS_TO_UNDO_ONE 3

/* The newest moment comes first. */
typedef struct Past {
    int32_t count;
    CinderVec places[MOMENTS];
    float progress[MOMENTS]; /* along its lane */
    float health[MOMENTS];
    int32_t undone; /* by the rewind that is under way */
} Past;

static const CinderField past_fields[] = {
    CINDER_FIELD(Past, count, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Past, places, CINDER_FIELD_VEC, 0),
    CINDER_FIELD(Past, progress, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(Past, health, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(Past, undone, CINDER_FIELD_INT, 0),
};

const CinderStateDef past_state = CINDER_STATE("past", Past, past_fields);

static Past *past_of(CinderGame *game, CinderUnit unit) {
    return game->state->of_unit(game, &past_state, unit);
}

#define OUT_OF_TIME "out-of-time"
#define MAKE_ROOM_IN(list) memmove((list) + 1, (list), sizeof(list) - sizeof *(list))

static void note_moment(CinderGame *game, const CinderBuff *buff) {
    if (game->units->has_tag(game, buff->unit, OUT_OF_TIME)) {
        return;
    }
    Past *past = past_of(game, buff->unit);
    MAKE_ROOM_IN(past->places);
    MAKE_ROOM_IN(past->progress);
    MAKE_ROOM_IN(past->health);
    past->places[0] = game->units->position(game, buff->unit);
    past->progress[0] = game->motion->lane_progress(game, buff->unit);
    past->health[0] = game->units->health(game, buff->unit);
    past->count += past->count < MOMENTS;
}

static void forget(CinderGame *game, const CinderBuff *buff) {
    *past_of(game, buff->unit) = (Past){0};
}

static const CinderBuffDef remembered = {
    CINDER_BUFF("remembered"), .flags = CINDER_BUFF_UNLISTED,
    .period = TICKS_APART,     .on_pulse = note_moment,
    .on_end = forget,
};

/* The passive keeps the buff on him, and the listener puts it on every foe. */
const CinderSkillDef long_memory = {
    CINDER_SKILL("long-memory"),
    .name = "Long Memory",
    .description = "He remembers the last 5 seconds of his own life, and of every foe's.",
    .icon = "icon-long-memory",
    .targeting = CINDER_TARGET_PASSIVE,
    .buff = &remembered,
};

static void start_remembering(CinderGame *game, const CinderEvent *spawn) {
    if (game->units->team(game, spawn->unit) == CINDER_ATTACKERS) {
        game->buffs->apply(game, spawn->unit, &remembered, NULL);
    }
}

const CinderListenerDef on_spawn = {
    CINDER_LISTENER("on-spawn"),
    .event = CINDER_ON_SPAWN,
    .on_event = start_remembering,
};

static void step_back(CinderGame *game, const CinderBuff *buff) {
    Past *past = past_of(game, buff->unit);
    if (past->undone >= past->count) {
        return;
    }
    int32_t moment = past->undone++;
    int32_t lane = game->motion->lane(game, buff->unit);
    game->looks->show(game, "afterimage", game->units->position(game, buff->unit));
    /* Without this, it would cut straight across to the corner that it was making for. */
    if (lane != CINDER_NO_LANE) {
        game->motion->put_on_lane(game, buff->unit, lane, past->progress[moment]);
    }
    game->motion->teleport(game, buff->unit, past->places[moment]);
}

#define REWINDING                                                                                  \
    .look = "rewinding", .tint = 0x90e8ff, .tags = OUT_OF_TIME,                                    \
    .duration = MOMENTS * TICKS_TO_UNDO_ONE, .period = TICKS_TO_UNDO_ONE, .on_end = forget

static const CinderBuffDef rewinding = {
    CINDER_BUFF("rewinding"), REWINDING,
    .name = "Rewinding",      .description = "Goes back the way that it came.",
    .icon = "icon-rewind",    .flags = CINDER_BUFF_HARMFUL,
    .grants = CINDER_STUNNED, .on_pulse = step_back,
};

static const CinderEffectDef undertow = {
    CINDER_EFFECT("undertow"),    .impact_look = "undertow", .delivery = CINDER_AREA, .radius = 80,
    .damage_type = CINDER_ARCANE, .buff = &rewinding,
};

static const CinderSkillDef turn_the_tide = {
    CINDER_SKILL("turn-the-tide"),
    .inherits = true,
    .name = "Turn the Tide",
    .description = "A foe and all within {radius} of it take {damage} damage, and go back to where "
                   "they were 5 seconds ago.",
    .icon = "icon-turn-the-tide",
    .effect = &undertow,
};

const CinderSkillDef rewind_foe = {
    CINDER_SKILL("rewind"),
    .name = "Rewind",
    .description = "A foe takes {damage} damage, and goes back to where it was 5 seconds ago. Its "
                   "wounds stay.",
    .icon = "icon-rewind",
    .look = "rewind",
    .targeting = CINDER_TARGET_FOE,
    .range = 300,
    .cost = 20,
    .cooldown = 4 * SECONDS,
    .windup = 10,
    .damage = 60,
    .damage_type = CINDER_ARCANE,
    .buff = &rewinding,
    .upgrade = &turn_the_tide,
    .upgrade_price = 300,
};

static void step_back_and_mend(CinderGame *game, const CinderBuff *buff) {
    const Past *past = past_of(game, buff->unit);
    if (past->undone < past->count) {
        float lost = past->health[past->undone] - game->units->health(game, buff->unit);
        game->combat->heal(game, buff->unit, lost > 0 ? lost : 0);
    }
    step_back(game, buff);
}

static const CinderBuffDef returning = {
    CINDER_BUFF("returning"),
    REWINDING,
    .name = "Second Chance",
    .description = "Goes back the way that he came, and cannot be hurt.",
    .icon = "icon-second-chance",
    .grants = CINDER_STUNNED | CINDER_INVULNERABLE,
    .on_pulse = step_back_and_mend,
};

const CinderSkillDef second_chance = {
    CINDER_SKILL("second-chance"),
    .name = "Second Chance",
    .description = "He goes back to where he was 5 seconds ago, and his wounds since then close.",
    .icon = "icon-second-chance",
    .look = "second-chance",
    .hint = CINDER_HINT_DEFEND,
    .cost = 15,
    .cooldown = 15 * SECONDS,
    .buff = &returning,
};
