/* Every map that comes with the game. */
#include "e2e/harness.h"

#include <cinder/unit.h>

#include "content/map.h"
#include "world/reach.h"

#define MAPS BUILD_DIR "/assets/maps"
#define LANE_STEP 4.0f
#define LEAST_SHARED_ROAD 350.0f /* from the Tree to where the lanes have all met */
#define LEAST_TOWER_SITES 20
#define TOWER_REACH 110.0f

static LIST(Map) maps;

static int read_maps(void **state) {
    (void)state;
    Names names;
    Error error;
    assert_true(folder_list(MAPS, &names, &error));
    for (uint32_t i = 0; i < names.count; i++) {
        Path path;
        text_format(path.text, sizeof path.text, MAPS "/%s/%s.tmj", names.items[i], names.items[i]);
        if (text_equal(names.items[i], "tutorial")) {
            continue; /* it is no siege, and has tests of its own */
        }
        Map map;
        if (!map_read(path.text, &map, &error)) {
            print_error("%s\n", error.text);
            names_free(&names);
            return 1;
        }
        LIST_PUSH(maps, map);
    }
    names_free(&names);
    assert_true(maps.count >= 5);
    return 0;
}

static int free_maps(void **state) {
    (void)state;
    for (uint32_t i = 0; i < maps.count; i++) {
        map_free(&maps.items[i]);
    }
    free(maps.items);
    return 0;
}

static void require_at(bool holds, const Map *map, CinderVec at, const char *problem) {
    if (!holds) {
        Cell cell = cell_under(at);
        print_error("%s, cell %d, %d: %s\n", map->name, cell.x, cell.y, problem);
    }
    assert_true(holds);
}

static void each_is_playable_with_no_warning(void **state) {
    (void)state;
    for (uint32_t i = 0; i < maps.count; i++) {
        const Run *run = cinder("check", maps.items[i].file.text, "--json");
        assert_contains(run->output.data, "\"playable\": true, \"reasons\": [], \"warnings\": []");
    }
}

static bool is_boss(const Catalogue *catalogue, const char *unit) {
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const Description *description = catalogue->entries.items[i].description;
        for (uint32_t k = 1; description && k < description->definition_count; k++) {
            const DefinitionInfo *definition = &description->definitions[k];
            if (definition->kind == CINDER_DEF_UNIT && text_equal(definition->id, unit)) {
                return definition->flags & CINDER_BOSS;
            }
        }
    }
    return false;
}

static void each_has_12_to_15_waves_and_one_boss_in_the_last(void **state) {
    (void)state;
    Catalogue *catalogue = scan_installed();
    for (uint32_t i = 0; i < maps.count; i++) {
        const Battlefield *field = maps.items[i].battlefield;
        assert_in_range(field->wave_count, 12, 15);
        const Wave *last = &field->waves[field->wave_count - 1];
        int32_t bosses = 0;
        for (uint32_t group = 0; group < field->group_count; group++) {
            if (is_boss(catalogue, field->groups[group].unit)) {
                assert_true(group >= last->first_group);
                bosses += field->groups[group].count;
            }
        }
        assert_int_equal(bosses, 1);
        assert_true(last->group_count > 1);
    }
    catalogue_free(catalogue);
}

/* The ground as a match starts, with the timber standing on it. */
static Terrain wooded_terrain(const Battlefield *field) {
    Terrain terrain;
    terrain_create(&terrain, field->width, field->height, field->ground);
    for (uint32_t i = 0; i < field->timber_count; i++) {
        uint32_t cell = terrain_index(&terrain, cell_under(field->timber[i]));
        terrain_count_claim(&terrain, cell, 0, CINDER_WALKABLE | CINDER_BUILDABLE, 1);
    }
    return terrain;
}

static bool hero_reaches(const Map *map, Reach *reach, const Terrain *terrain, CinderVec at) {
    return terrain_is_open(terrain, cell_under(at)) &&
           reach_joins(reach, terrain, map->battlefield->hero_start, at);
}

static void assert_is_road(const Map *map, Reach *reach, const Terrain *terrain, CinderVec from,
                           CinderVec to) {
    for (int step = 0; (float)step * LANE_STEP < cinder_distance(from, to); step++) {
        CinderVec at = cinder_toward(from, to, (float)step * LANE_STEP);
        require_at(hero_reaches(map, reach, terrain, at), map, at, "a lane is out of reach");
        require_at(!(terrain_ground(terrain, cell_under(at)) & CINDER_BUILDABLE), map, at,
                   "a lane can be built on");
    }
}

static void the_hero_can_walk_every_lane_and_build_on_none(void **state) {
    (void)state;
    for (uint32_t i = 0; i < maps.count; i++) {
        const Battlefield *field = maps.items[i].battlefield;
        Terrain terrain = wooded_terrain(field);
        Reach reach = {0};
        for (uint32_t lane = 0; lane < field->lane_count; lane++) {
            const CinderVec *points = &field->points[field->lanes[lane].first_point];
            for (uint32_t k = 1; k < field->lanes[lane].point_count; k++) {
                assert_is_road(&maps.items[i], &reach, &terrain, points[k - 1], points[k]);
            }
        }
        reach_destroy(&reach);
        terrain_destroy(&terrain);
    }
}

static void the_hero_can_stand_beside_all_timber(void **state) {
    (void)state;
    static const CinderVec sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (uint32_t i = 0; i < maps.count; i++) {
        const Map *map = &maps.items[i];
        const Battlefield *field = map->battlefield;
        assert_true(field->timber_count >= 5);
        Terrain terrain = wooded_terrain(field);
        Reach reach = {0};
        for (uint32_t tree = 0; tree < field->timber_count; tree++) {
            bool is_reached = false;
            for (size_t side = 0; side < COUNT_OF(sides); side++) {
                CinderVec beside =
                    cinder_add(field->timber[tree], cinder_scale(sides[side], CINDER_CELL_SIZE));
                is_reached |= hero_reaches(map, &reach, &terrain, beside);
            }
            require_at(is_reached, map, field->timber[tree], "timber is out of reach");
        }
        reach_destroy(&reach);
        terrain_destroy(&terrain);
    }
}

static bool lane_passes(const Battlefield *field, uint32_t lane, CinderVec at, float within) {
    const CinderVec *points = &field->points[field->lanes[lane].first_point];
    for (uint32_t i = 1; i < field->lanes[lane].point_count; i++) {
        if (cinder_distance(at, nearest_on_segment(at, points[i - 1], points[i])) < within) {
            return true;
        }
    }
    return false;
}

static bool all_lanes_pass(const Battlefield *field, CinderVec at, float within) {
    bool all = true;
    for (uint32_t lane = 0; lane < field->lane_count; lane++) {
        all = all && lane_passes(field, lane, at, within);
    }
    return all;
}

/* Or one hero on foot could not hold them. */
static void the_lanes_meet_well_before_the_tree_beside_ground_for_towers(void **state) {
    (void)state;
    for (uint32_t i = 0; i < maps.count; i++) {
        const Battlefield *field = maps.items[i].battlefield;
        float furthest_meeting = 0;
        int sites = 0;
        for (int32_t cell = 0; cell < field->width * field->height; cell++) {
            CinderVec at = cell_centre((Cell){cell % field->width, cell / field->width});
            if (all_lanes_pass(field, at, CINDER_CELL_SIZE)) {
                furthest_meeting =
                    max_float(furthest_meeting, cinder_distance(at, field->objective));
            }
            sites +=
                (field->ground[cell] & CINDER_BUILDABLE) && all_lanes_pass(field, at, TOWER_REACH);
        }
        assert_true(furthest_meeting >= LEAST_SHARED_ROAD);
        assert_true(sites >= LEAST_TOWER_SITES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(each_is_playable_with_no_warning),
        e2e_test(each_has_12_to_15_waves_and_one_boss_in_the_last),
        cmocka_unit_test(the_hero_can_walk_every_lane_and_build_on_none),
        cmocka_unit_test(the_hero_can_stand_beside_all_timber),
        cmocka_unit_test(the_lanes_meet_well_before_the_tree_beside_ground_for_towers),
    };
    return cmocka_run_group_tests(tests, read_maps, free_maps);
}
