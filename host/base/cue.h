/* Something that has happened, for the front end to show. Cues are not state, and each arrives
 * once. */
#ifndef BASE_CUE_H
#define BASE_CUE_H

#include <cinder/definition.h>

#include "base/grounds.h"

typedef enum CueKind {
    CUE_SPAWN,      /* unit, definition, at */
    CUE_DAMAGE,     /* unit, definition, at, amount, detail: the CinderDamageType */
    CUE_HEAL,       /* unit, definition, at, amount */
    CUE_DEATH,      /* unit, definition, at, to: a point that it faced */
    CUE_REVIVAL,    /* unit, definition, at */
    CUE_LEAK,       /* unit, definition, at */
    CUE_GOLD,       /* at, amount */
    CUE_CAST,       /* a skill takes effect: unit, definition: the skill, at: the caster, to */
    CUE_IMPACT,     /* a missile or projectile strikes: definition: the effect, at */
    CUE_PULSE,      /* an area or aura pulses: definition: the effect, at, amount: its radius */
    CUE_LOOK,       /* detail: the plugin's place in the roster, text: the look, at */
    CUE_LINE,       /* the same, from at to to */
    CUE_SOUND,      /* as CUE_LOOK, with the name of a sound */
    CUE_REFUSAL,    /* an order that was taken has since failed: unit, text, grounds */
    CUE_WAVE_START, /* detail: its number */
    CUE_WAVE_END,   /* likewise */
    CUE_LEVEL,      /* the hero gains one: unit, definition, at, detail: the new level */
    CUE_WOOD,       /* is collected: at, amount */
    CUE_PURCHASE,   /* unit, at, definition: the item, or the skill or stat that has improved */
    CUE_DRINK,      /* unit, at, definition: the potion */
    CUE_REPAIR,     /* unit, definition, at, amount: the health gained */
    CUE_CHOP,       /* a tree is struck: unit, definition, at, amount. It falls with CUE_DEATH */
    CUE_DASH,       /* the hero sets off: unit, definition, at, to */
    CUE_OMEN,       /* is taken: unit, at: the hero, definition: the omen, or 0 for none */
    CUE_DARE_WON,   /* unit, at: the hero, definition: the omen */
    CUE_DARE_LOST,  /* likewise */
    CUE_KIND_COUNT
} CueKind;

/* The most in one report. A batch of ticks ends once half are used, so only a tick that alone has
 * more than half this many can lose any. */
#define MAX_CUES 4096

typedef struct Cue {
    CueKind kind;
    int32_t tick;
    CinderUnit unit;
    uint16_t definition;
    uint16_t detail;
    CinderVec at, to;
    float amount;
    Grounds grounds;
    char text[CINDER_MAX_NAME + 1];
} Cue;

#endif
