/* A frame while it is being drawn, and the passes that draw it, in their order. */
#ifndef TOOLS_FORGE_CANVAS_H
#define TOOLS_FORGE_CANVAS_H

#include "tools/forge/scene.h"

/* Towards the light, in view space. */
#define LIGHT ((Vec3){-0.58f, 0.62f, 0.53f})

/* In pixels right of and below the pivot. */
typedef struct Area {
    int32_t left, top, width, height;
} Area;

typedef struct Cell {
    uint32_t material; /* NOTHING where the frame is clear */
    uint32_t piece;    /* the same for cells that no line should divide */
    float depth;       /* towards the viewer */
    Vec3 normal;
    float shade;  /* steps to add to what the light gives */
    int32_t step; /* of the material's ramp, once lit */
} Cell;

typedef struct Canvas {
    Area area;
    Cell *cells;
} Canvas;

/* NULL off the canvas. */
static inline Cell *canvas_cell(const Canvas *canvas, int32_t x, int32_t y) {
    x -= canvas->area.left;
    y -= canvas->area.top;
    if (x < 0 || y < 0 || x >= canvas->area.width || y >= canvas->area.height) {
        return NULL;
    }
    return &canvas->cells[y * canvas->area.width + x];
}

static inline size_t area_size(Area area) {
    return (size_t)area.width * (size_t)area.height;
}

/* An empty area adds nothing. */
Area area_union(Area a, Area b);
Area area_overlap(Area a, Area b);
/* The pixels within `reach` of a point in view space. */
Area area_around(Vec3 centre, float reach);

void canvas_draw_solids(const Scene *scene, Canvas *canvas);
void canvas_draw_leaves(const Scene *scene, Canvas *canvas);
void canvas_draw_light(const Model *model, Canvas *canvas);
void canvas_draw_lines(const Model *model, Canvas *canvas);
void canvas_draw_stamps(const Scene *scene, Canvas *canvas);
void canvas_draw_backdrop(const Model *model, Canvas *canvas);

#endif
