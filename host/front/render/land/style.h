/* The ways in which ground can be painted, and the words that a tileset calls them by. */
#ifndef FRONT_RENDER_LAND_STYLE_H
#define FRONT_RENDER_LAND_STYLE_H

#include <stdint.h>

typedef enum Style {
    STYLE_TILES,
    STYLE_GRASS,
    STYLE_MOSS,
    STYLE_SNOW,
    STYLE_STRAW,
    STYLE_WOODS,
    STYLE_DRIFTS,
    STYLE_SCRUB,
    STYLE_BLIGHT,
    STYLE_SAND,
    STYLE_CLAY,
    STYLE_ICE,
    STYLE_ROAD,
    STYLE_BOARDS,
    STYLE_COBBLES,
    STYLE_PLAZA,
    STYLE_WATER,
    STYLE_BOG,
    STYLE_SEA,
    STYLE_LAVA,
    STYLE_CHASM,
    STYLE_CRAG,
    STYLE_COUNT
} Style;

typedef struct StyleTraits {
    const char *word;
    Style family;   /* what its neighbours take it for */
    float contrast; /* between its tones. Pale ground needs less */
    float ragged;   /* how far its border wanders */
    float bladed;   /* and how much of that is in upright strokes */
} StyleTraits;

extern const StyleTraits style_traits[STYLE_COUNT];

/* The style that word number `index` names, among words with spaces or commas between. A word that
 * names none gives STYLE_TILES, and past the last word it is STYLE_COUNT. */
Style style_in_words(const char *words, uint32_t index);

#endif
