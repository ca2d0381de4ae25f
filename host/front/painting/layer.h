/* A painting as its file has it: layers, from the back to the front. docs/menus.md gives the keys.
 */
#ifndef FRONT_PAINTING_LAYER_H
#define FRONT_PAINTING_LAYER_H

#include "front/render/pixels.h"
#include "protocol/setup.h"

#define MAX_LAYERS 64
#define MAX_LAYER_COLOURS 8
#define MAX_LINE_HEIGHTS 33
#define LETTERING_SIZE 64

typedef enum LayerKind {
    LAYER_SKY,
    LAYER_MOON,
    LAYER_CLOUDS,
    LAYER_MIST,
    LAYER_RIDGE,
    LAYER_GLOW,
    LAYER_RAYS,
    LAYER_BEAM,
    LAYER_SHADE,
    LAYER_LETTERING,
    LAYER_LOOK,
    LAYER_LIGHTS,
    LAYER_PARTICLES,
    LAYER_KIND_COUNT
} LayerKind;

typedef struct Layer {
    LayerKind kind;
    CinderVec at, size;
    Colour colours[MAX_LAYER_COLOURS];
    int colour_count;
    float strength, flicker;
    float depth; /* its share of the sway */
    float drift; /* pixels a second, to the right */
    int32_t seed, count;
    bool follows; /* its heights count from the ridge before it */

    float line[MAX_LINE_HEIGHTS]; /* a ridge's heights, at even steps across the picture */
    int line_count;
    float rough, crags, trees, grass;

    char text[LETTERING_SIZE];
    bool is_translated;

    char name[ID_SIZE]; /* of a look or of particles */
    char plugin[ID_SIZE], clip[ID_SIZE];
    int32_t facing;
    float scale, haze;
} Layer;

typedef LIST(Layer) Layers;

/* Adds those of paintings/NAME.json among the assets. They are the caller's to free, even on
 * failure. */
bool painting_read(const char *assets_folder, const char *name, Layers *layers, Error *error);

#endif
