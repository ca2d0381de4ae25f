#include "world/claim.h"

bool claim_cell(World *world, Unit *owner, Cell cell, uint32_t opens, uint32_t closes) {
    uint32_t row = pool_add(&world->pools[POOL_CLAIMS]);
    if (!row) {
        return false;
    }
    Claim *claim = &world->claims[row];
    claim->next = owner->claims;
    claim->cell = terrain_index(&world->terrain, cell);
    claim->opens = (uint8_t)opens;
    claim->closes = (uint8_t)closes;
    owner->claims = row;
    terrain_count_claim(&world->terrain, claim->cell, opens, closes, 1);
    return true;
}

void claim_footprint(World *world, Unit *owner) {
    CinderVec at = unit_position(world, owner);
    CinderVec corner = {owner->radius, owner->radius};
    uint32_t closes = CINDER_WALKABLE | (owner->flags & CINDER_BARRIER ? CLAIM_BARS : 0);
    Cell own = cell_under(at);
    Cell first = cell_under(terrain_clamp(&world->terrain, cinder_sub(at, corner)));
    Cell last = cell_under(terrain_clamp(&world->terrain, cinder_add(at, corner)));
    for (Cell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            bool is_own = cell.x == own.x && cell.y == own.y;
            if (is_own || cinder_distance(cell_centre(cell), at) <= owner->radius) {
                claim_cell(world, owner, cell, 0, closes);
            }
        }
    }
}

void claims_release(World *world, Unit *owner) {
    while (owner->claims) {
        const Claim *claim = &world->claims[owner->claims];
        terrain_count_claim(&world->terrain, claim->cell, claim->opens, claim->closes, -1);
        pool_remove(&world->pools[POOL_CLAIMS], owner->claims);
        owner->claims = claim->next;
    }
}
