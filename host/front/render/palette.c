#include "front/render/palette.h"

/* Usual, deuteranopia, protanopia, tritanopia. tests/front/palette.c measures how far apart they
 * look to each of those eyes. */
static const Colour colours[MEANING_COUNT][VISION_COUNT] = {
    [MEANING_FRIEND] = {COLOUR_SKY, 0x6cc4ff, 0x6cc4ff, 0x60e8f0},
    [MEANING_FOE] = {COLOUR_DANGER, 0xff7a10, 0xffa010, 0xff3838},
    [MEANING_GOOD] = {COLOUR_GOOD, 0x70b8ff, 0x70b8ff, 0x50e8c8},
    [MEANING_BAD] = {COLOUR_BAD, 0xf07848, 0xff8058, 0xff6860},
    [MEANING_CAUTION] = {0xf0b020, 0xfff030, 0xfff030, 0xffb8d8},
    [MEANING_VALID] = {COLOUR_GOOD, 0x80c8ff, 0x80c8ff, 0x60f0d0},
    [MEANING_INVALID] = {COLOUR_DANGER, 0xff7a10, 0xffa010, 0xff3838},
    [MEANING_HARM] = {COLOUR_DANGER, 0xff7a10, 0xffa010, 0xff3838},
    [MEANING_RANGE] = {COLOUR_SKY, 0x6cc4ff, 0x6cc4ff, 0x60e8f0},
    [MEANING_HEALTH] = {0x54c048, 0x48a0f8, 0x48a0f8, 0x38c8c0},
    [MEANING_FOE_HEALTH] = {0xc42a20, 0xd06008, 0xe08008, 0xd02828}};

Colour palette_colour(ColourVision palette, Meaning meaning) {
    return colours[meaning][palette];
}
