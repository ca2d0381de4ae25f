#include "front/render/sites.h"

#include "base/footing.h"
#include "base/maths.h"
#include "front/render/land/land.h"

#define HALF_CELL (CINDER_CELL_SIZE / 2.0f)

Sites sites_survey(const Battlefield *field, const Snapshot *snapshot,
                   const DefinitionInfo *building) {
    Sites sites = {.field = field, .building = building};
    for (uint32_t i = 0; i < snapshot->unit_count && sites.obstacle_count < MAX_OBSTACLES; i++) {
        if (snapshot->units[i].flags & (CINDER_BLOCKS | CINDER_BARRIER | CINDER_ON_GRID)) {
            sites.obstacles[sites.obstacle_count++] = &snapshot->units[i];
        }
    }
    return sites;
}

bool sites_is_open(const Sites *sites, CinderVec at) {
    size_t cell = cell_index(sites->field, at);
    CinderVec middle = cinder_cell_middle(at);
    bool is_open = sites->field->ground[cell] & footing_wanted(sites->building->flags);
    for (int i = 0; is_open && i < sites->obstacle_count; i++) {
        const UnitView *obstacle = sites->obstacles[i];
        is_open = cell_index(sites->field, obstacle->at) != cell &&
                  cinder_distance(middle, obstacle->at) > obstacle->radius;
    }
    return is_open;
}

static bool is_open_round(const Sites *sites, CinderVec at, float reach) {
    for (int corner = 0; corner < 4; corner++) {
        CinderVec offset = {corner & 1 ? reach : -reach, corner & 2 ? reach : -reach};
        if (!sites_is_open(sites, cinder_add(at, offset))) {
            return false;
        }
    }
    return true;
}

CinderVec sites_fit(const Sites *sites, CinderVec at) {
    if (sites->building->flags & CINDER_ON_GRID) {
        return cinder_cell_middle(at);
    }
    float reach = sites->building->radius * SITE_FOOTING;
    float leeway = max_float(HALF_CELL - reach - 1, 0);
    CinderVec middle = cinder_cell_middle(at);
    CinderVec inner = {clamp_float(at.x, middle.x - leeway, middle.x + leeway),
                       clamp_float(at.y, middle.y - leeway, middle.y + leeway)};
    const CinderVec tries[] = {at, {inner.x, at.y}, {at.x, inner.y}, inner};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        if (is_open_round(sites, tries[i], reach)) {
            return tries[i];
        }
    }
    return at;
}
