#include "front/render/specks.h"

#include <string.h>

#include "front/render/camera.h"

#define DEPTH_MARGIN 128.0f /* above and below the view: what flies high stands outside it */
#define CORE_SHELVES 4      /* in front, so that the cores of neighbours run together */
#define GLOW_COVER 0.25f    /* it is strong only in its middle */

void specks_begin(Specks *specks, SDL_Rect view) {
    float area = (float)view.w * (float)view.h;
    specks->view = view;
    specks->paint_left = area * MOST_PAINT;
    specks->cover_left = area * MOST_COVER;
    specks->all.count = 0;
    specks->drawn = 0;
    memset(specks->shelves, 0, sizeof specks->shelves);
}

static int depth_shelf(const Specks *specks, float depth) {
    float down = depth * GROUND_SLANT - (float)specks->view.y + DEPTH_MARGIN;
    float share = down / ((float)specks->view.h + 2 * DEPTH_MARGIN);
    return ORDER_SHELVES +
           clamp_int(to_pixel(share * DEPTH_SHELVES), 0, DEPTH_SHELVES - 1 - CORE_SHELVES);
}

static void shelve(Specks *specks, const Speck *speck, int shelf) {
    LIST_PUSH(specks->all, (ShelvedSpeck){*speck, specks->shelves[shelf]});
    specks->shelves[shelf] = specks->all.count;
    specks->drawn = min_int(specks->drawn, shelf);
}

static bool is_in_view(const Specks *specks, const Speck *speck) {
    float reach = speck_reach(speck);
    return speck->at.x > -reach && speck->at.x < (float)specks->view.w + reach &&
           speck->at.y > -reach && speck->at.y < (float)specks->view.h + reach;
}

float specks_add(Specks *specks, Speck speck, uint32_t order, float depth) {
    const Emitter *emitter = speck.emitter;
    float area = max_float(speck_area(&speck), 1);
    float cover = emitter->layer == PARTICLES_UNDER ? 0 : area * speck.opacity;
    cover *= emitter->figure == FIGURE_GLOW ? GLOW_COVER : 1;
    if (!is_in_view(specks, &speck) || specks->all.count + 2 > MAX_SPECKS ||
        area > specks->paint_left || cover > specks->cover_left) {
        return 0;
    }
    specks->paint_left -= area;
    specks->cover_left -= cover;

    bool sorted = emitter->layer == PARTICLES_SORTED;
    int first = emitter->layer == PARTICLES_OVER ? ORDER_SHELVES + DEPTH_SHELVES : 0;
    int shelf = sorted ? depth_shelf(specks, depth) : first + 2 * (int)order;
    bool merges = emitter->figure == FIGURE_FLAME || emitter->figure == FIGURE_PUFF ||
                  emitter->figure == FIGURE_RIBBON;
    if (emitter->core.count > 0) {
        Speck core = speck;
        core.is_core = true;
        shelve(specks, &core, shelf + (merges ? (sorted ? CORE_SHELVES : 1) : 0));
    }
    shelve(specks, &speck, shelf);
    return area;
}

void specks_draw_behind(Specks *specks, Brush *brush, float depth) {
    int end = depth == INFINITY ? SHELF_COUNT : depth_shelf(specks, depth);
    for (; specks->drawn < end; specks->drawn++) {
        for (uint32_t link = specks->shelves[specks->drawn]; link;) {
            const ShelvedSpeck *shelved = &specks->all.items[link - 1];
            speck_draw(brush, &shelved->speck);
            link = shelved->next;
        }
        specks->shelves[specks->drawn] = 0;
    }
    brush_put_down(brush);
}
