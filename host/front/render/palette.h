/* The colours that carry meaning, for each kind of sight. Colour only ever repeats what a shape, a
 * pattern or a word already says. */
#ifndef FRONT_RENDER_PALETTE_H
#define FRONT_RENDER_PALETTE_H

#include "front/render/colour.h"
#include "front/settings/settings.h"

typedef enum Meaning {
    MEANING_FRIEND,
    MEANING_FOE,
    MEANING_GOOD, /* these three are light enough for text on a panel */
    MEANING_BAD,
    MEANING_CAUTION,
    MEANING_VALID, /* ground, or a target */
    MEANING_INVALID,
    MEANING_HARM,   /* ground that hurts, a blow to come, an alarm */
    MEANING_RANGE,  /* the player's own reach and areas */
    MEANING_HEALTH, /* the body of a bar: the hero's or a friend's */
    MEANING_FOE_HEALTH,
    MEANING_COUNT
} Meaning;

Colour palette_colour(ColourVision palette, Meaning meaning);

#endif
