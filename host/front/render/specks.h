/* One frame's specks, filed by depth, and held to what may be painted in a frame. */
#ifndef FRONT_RENDER_SPECKS_H
#define FRONT_RENDER_SPECKS_H

#include "base/memory.h"
#include "front/render/speck.h"

#define MAX_SPECKS 4096
#define MOST_PAINT 1.0f /* in views: all that is drawn */
#define MOST_COVER 0.3f /* what stands or flies, by its opacity */
#define DEPTH_SHELVES 512
#define ORDER_SHELVES (2 * MAX_EMITTERS) /* for the layers that go by the order in the file */
#define SHELF_COUNT (DEPTH_SHELVES + 2 * ORDER_SHELVES)

typedef struct ShelvedSpeck {
    Speck speck;
    uint32_t next; /* its place plus one, or 0 */
} ShelvedSpeck;

typedef struct Specks {
    SDL_Rect view; /* in the map's pixels */
    float paint_left, cover_left;
    LIST(ShelvedSpeck) all;
    uint32_t shelves[SHELF_COUNT];
    int drawn; /* shelves */
} Specks;

void specks_begin(Specks *specks, SDL_Rect view);
/* `order` is its emitter's place in its file. Of two at one depth, the first added is on top.
 * Returns the pixels that it takes: 0 if it is out of view, or there is no room. */
float specks_add(Specks *specks, Speck speck, uint32_t order, float depth);
/* Draws those behind `depth` that are still to be drawn. INFINITY takes in the top layer. */
void specks_draw_behind(Specks *specks, Brush *brush, float depth);

#endif
