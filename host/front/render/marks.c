#include "front/render/marks.h"

#include <cinder/maths.h>

#include "front/render/shapes.h"
#include "front/render/sites.h"

#define RING_GAP 6.0f
#define HERO_RING 0x52c8f8
#define HERO_RING_GAP 11.0f
#define DESTINATION_SECONDS 0.5f
#define DESTINATION_RADIUS 22.0f
#define LEAST_MARK 10.0f
#define RUNES_FROM 40.0f /* the radius of the smallest mark that has room for them */
#define DASH_GAP 20.0f
#define DRIFT 8.0f /* pixels a second, along a rim */
#define LONGEST_ARROW 1500.0f
#define WIDEST_ARROW 200.0f
#define CHEVRON_GAP 26.0f
#define CHEVRON_SPEED 60.0f
#define GHOST_OPACITY 0.7f
#define GHOST_TINT 0.6f
#define SITES_FADE 260.0f   /* free ground is marked most strongly within this of the pointer */
#define SITE_GREEN 0x10d880 /* deep and cool, to show on snow and on dry grass */
#define SITE_EDGE 0xd0ffc0  /* pale, to show on grass */
#define SITE_CLOSED 0x28040c
#define CORNER 3

void mark_hero(const Stage *stage, const Actor *hero) {
    float radius = hero->radius + HERO_RING_GAP;
    float turn = stage->seconds * DRIFT / radius;
    Chalk chalk;
    chalk_take_up(&chalk, stage, hero->at);
    chalk_dip(&chalk, COLOUR_BLUE, 0.4f);
    chalk_ring(&chalk, radius + 1, 6);
    chalk_dip(&chalk, HERO_RING, 0.95f);
    chalk_ring(&chalk, radius, 1);
    chalk_dashes(&chalk, (Round){radius - 6, 4, -turn}, 1, 0.75f);
    chalk_dip(&chalk, 0xd8f8ff, 0.9f);
    chalk_teeth(&chalk, (Round){radius - 1, 8, turn}, 5, 3);
    chalk_put_down(&chalk);
}

void mark_actor(const Stage *stage, const Actor *actor, Colour colour) {
    float radius = actor->radius + RING_GAP + 1;
    Round quarters = {radius, 4, stage->seconds * 2 * DRIFT / radius};
    Chalk chalk;
    chalk_take_up(&chalk, stage, actor->at);
    chalk_dip(&chalk, COLOUR_BLACK, 0.5f);
    chalk_dashes(&chalk, (Round){radius + 1, 4, quarters.turn}, 4, 0.66f);
    chalk_dip(&chalk, colour, 1);
    chalk_dashes(&chalk, quarters, 1.6f, 0.6f);
    chalk_teeth(&chalk, (Round){radius + 6, 4, quarters.turn + CINDER_PI / 4}, 7, 6);
    chalk_put_down(&chalk);
}

void mark_destination(const Stage *stage, CinderVec at, float age) {
    float left = 1 - age / DESTINATION_SECONDS;
    if (left <= 0) {
        return;
    }
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    chalk_dip(&chalk, COLOUR_GOOD, left * 0.8f);
    chalk_ring(&chalk, DESTINATION_RADIUS * 0.7f * (1 - left * left), 1);
    chalk_dip(&chalk, colour_mix(COLOUR_GOOD, COLOUR_WHITE, left * 0.5f), min_float(left * 3, 1));
    chalk_teeth(&chalk, (Round){10 + (DESTINATION_RADIUS - 6) * left * left, 4, CINDER_PI / 4}, 9,
                8);
    chalk_put_down(&chalk);
}

static void mark_range(const Stage *stage, CinderVec at, float radius, Colour colour) {
    if (radius < LEAST_MARK) {
        return;
    }
    Round dashes = round_of(radius, DASH_GAP, stage->seconds * DRIFT / radius);
    Round points = {radius, max_int(dashes.count / 4, 4), dashes.turn};
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    chalk_dip(&chalk, colour, 0.07f);
    chalk_ring(&chalk, radius, 12);
    chalk_ring(&chalk, radius, 5);
    chalk_dip(&chalk, colour, 0.8f);
    chalk_dashes(&chalk, dashes, 1.1f, 0.65f);
    chalk_dip(&chalk, colour_mix(colour, COLOUR_WHITE, 0.4f), 1);
    chalk_teeth(&chalk, points, 4, 6);
    chalk_teeth(&chalk, points, -4, 6);
    chalk_put_down(&chalk);
}

void mark_reach(const View *view, uint16_t definition, CinderVec at) {
    float reach = 0;
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill =
            view_definition(view, view_definition(view, definition)->skills[slot]);
        reach = max_float(reach, skill->range > 0 ? view_range(view, skill->range) : skill->radius);
    }
    mark_range(view->stage, at, reach, COLOUR_LIGHT_GOLD);
}

static Colour colour_of_aim(bool refused) {
    return refused ? COLOUR_DANGER : COLOUR_GOOD;
}

void mark_boons(const View *view, const Actors *actors, const Actor *selected) {
    for (int i = 0; i < MAX_BOON_VIEWS; i++) {
        const BoonView *boon = &view->snapshot->building.boons[i];
        const Actor *source = actors_find(actors, boon->source);
        if (source && source != selected) {
            bool harms = view_definition(view, boon->definition)->flags & CINDER_BUFF_HARMFUL;
            mark_actor(view->stage, source, colour_of_aim(harms));
        }
    }
}

/* One that would be refused is crossed out. */
static void mark_circle(const Stage *stage, CinderVec at, float radius, bool refused) {
    radius = max_float(radius, LEAST_MARK);
    float turn = stage->seconds * DRIFT / radius;
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    chalk_dip(&chalk, colour_shade(colour_of_aim(refused), 0.3f), 0.3f);
    chalk_disc(&chalk, radius);
    chalk_dip(&chalk, COLOUR_BLACK, 0.5f);
    chalk_ring(&chalk, radius + 1.5f, 4);
    chalk_dip(&chalk, colour_of_aim(refused), 1);
    chalk_ring(&chalk, radius, 1.6f);
    chalk_teeth(&chalk, (Round){radius, 4, 0}, -6, 7);
    if (refused) {
        chalk_ticks(&chalk, (Round){radius, 4, CINDER_PI / 4}, radius);
    } else {
        chalk_ticks(&chalk, (Round){7, 4, 0}, 4);
    }
    if (radius >= RUNES_FROM) {
        chalk_dip(&chalk, colour_of_aim(refused), 0.8f);
        chalk_runes(&chalk, round_of(radius - 9, DASH_GAP, turn));
        chalk_dashes(&chalk, round_of(radius - 17, 2 * DASH_GAP, -turn), 1, 0.8f);
    }
    chalk_put_down(&chalk);
}

/* A lane, with chevrons that run along it. */
static void mark_lane(const Stage *stage, CinderVec from, CinderVec to, float half_width,
                      bool refused) {
    half_width = min_float(half_width, WIDEST_ARROW);
    float length = min_float(cinder_distance(from, to), LONGEST_ARROW);
    CinderVec way = cinder_direction(from, to);
    CinderVec side = cinder_scale(cinder_vec(-way.y, way.x), half_width);
    CinderVec neck = cinder_scale(way, max_float(length - half_width * 0.7f, 0));
    Chalk chalk;
    chalk_take_up(&chalk, stage, from);
    const CinderVec outline[] = {
        chalk_point(&chalk, side), chalk_point(&chalk, cinder_add(neck, side)),
        chalk_point(&chalk, cinder_scale(way, length)), chalk_point(&chalk, cinder_sub(neck, side)),
        chalk_point(&chalk, cinder_scale(side, -1))};
    chalk_dip(&chalk, colour_shade(colour_of_aim(refused), 0.3f), 0.3f);
    brush_polygon(&chalk.brush, outline, COUNT_OF(outline));
    chalk_dip(&chalk, colour_of_aim(refused), 0.9f);
    brush_line(&chalk.brush, outline[0], outline[1]);
    brush_line(&chalk.brush, outline[4], outline[3]);
    chalk_chevron(&chalk, cinder_scale(way, length), way, half_width);
    float first = refused ? 0 : fraction(stage->seconds * CHEVRON_SPEED / CHEVRON_GAP);
    for (int i = 1; (first + (float)i) * CHEVRON_GAP < length; i++) {
        float along = (first + (float)i) * CHEVRON_GAP;
        chalk_dip(&chalk, colour_of_aim(refused), 0.4f + 0.5f * along / length);
        chalk_chevron(&chalk, cinder_scale(way, along), way, half_width / 2);
    }
    chalk_put_down(&chalk);
}

static void mark_closed_cell(Brush *brush, SDL_Rect cell) {
    brush_dip(brush, SITE_CLOSED, 0.42f, false);
    brush_rect(brush, cell.x, cell.y, cell.w, cell.h);
}

static void mark_open_cell(Brush *brush, SDL_Rect cell, float strength) {
    cell = (SDL_Rect){cell.x + 1, cell.y + 1, cell.w - 2, cell.h - 2};
    brush_dip(brush, SITE_GREEN, 0.22f + 0.18f * strength, false);
    brush_rect(brush, cell.x, cell.y, cell.w, cell.h);
    brush_dip(brush, SITE_EDGE, 0.35f + 0.5f * strength, false);
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner & 1;
        bool lower = corner & 2;
        int x = right ? cell.x + cell.w - 1 : cell.x;
        int y = lower ? cell.y + cell.h - 1 : cell.y;
        brush_rect(brush, right ? x - CORNER + 1 : x, y, CORNER, 1);
        brush_rect(brush, x, lower ? y - 1 : y + 1, 1, 1);
    }
}

static void mark_buildable_ground(const View *view, uint16_t building, CinderVec pointer) {
    const Battlefield *field = match_map(view->match)->battlefield;
    const Camera *camera = &view->stage->camera;
    CinderVec first =
        cinder_scale(camera_to_world(camera, (SDL_Point){0}), 1.0f / CINDER_CELL_SIZE);
    CinderVec last = cinder_scale(camera_to_world(camera, camera->size), 1.0f / CINDER_CELL_SIZE);
    SDL_Point size = map_pixel(cinder_vec(CINDER_CELL_SIZE, CINDER_CELL_SIZE));
    int right = min_int(to_pixel(last.x), field->width - 1);
    int bottom = min_int(to_pixel(last.y), field->height - 1);
    Sites sites = sites_survey(field, view->snapshot, view_definition(view, building));
    Brush brush;
    brush_take_up_on(&brush, view->stage->canvas);
    for (int y = max_int(to_pixel(first.y), 0); y <= bottom; y++) {
        for (int x = max_int(to_pixel(first.x), 0); x <= right; x++) {
            CinderVec middle =
                cinder_scale(cinder_vec((float)x + 0.5f, (float)y + 0.5f), CINDER_CELL_SIZE);
            SDL_Rect cell = {x * size.x - camera->corner.x, y * size.y - camera->corner.y, size.x,
                             size.y};
            if (sites_is_open(&sites, middle)) {
                mark_open_cell(&brush, cell,
                               max_float(1 - cinder_distance(middle, pointer) / SITES_FADE, 0));
            } else {
                mark_closed_cell(&brush, cell);
            }
        }
    }
    brush_put_down(&brush);
}

static void mark_building(const View *view, uint16_t summons, CinderVec at, bool refused) {
    mark_circle(view->stage, at, view_definition(view, summons)->radius + RING_GAP, refused);
    const Look *look = view->outfits[summons].look;
    if (look) {
        Sprite ghost = sprite_posed(look, &look->idle, DIRECTION_SOUTH, 0);
        stage_place(view->stage, &ghost, at, 0);
        ghost.stands = true;
        ghost.opacity = GHOST_OPACITY;
        ghost.tint = colour_mix(COLOUR_WHITE, colour_of_aim(refused), GHOST_TINT);
        stage_queue(view->stage, &ghost);
    }
}

void mark_plan(const View *view, uint16_t building, CinderVec at) {
    mark_building(view, building, at, false);
}

void mark_aim(const View *view, const Watch *watch, const Actor *target) {
    const Stage *stage = view->stage;
    const HeroView *hero = &view->snapshot->hero;
    const DefinitionInfo *skill = view_definition(view, hero->slots[watch->slot].skill);
    CinderVec origin = view_unit_position(view, &hero->body);
    CinderVec point = watch->aim.point;
    bool refused = view->snapshot->aim_refusal[0];
    float half_width = max_float(skill->radius, LEAST_MARK);

    mark_range(stage, origin, view_range(view, skill->range), COLOUR_SKY);
    switch (skill->targeting) {
    case CINDER_TARGET_SITE:
        mark_buildable_ground(view, skill->summons, point);
        mark_reach(view, skill->summons, point);
        mark_building(view, skill->summons, point, refused);
        break;
    case CINDER_TARGET_DIRECTION:
        mark_lane(stage, origin, cinder_toward(origin, point, skill->range), half_width, refused);
        break;
    case CINDER_TARGET_VECTOR:
        mark_circle(stage, point, skill->radius, refused);
        if (cinder_distance(point, watch->aim.end) > LEAST_MARK) {
            mark_lane(stage, point, watch->aim.end, half_width, refused);
        }
        break;
    default:
        mark_circle(stage, target ? target->at : point,
                    max_float(skill->radius, target ? target->radius + RING_GAP : 0), refused);
        break;
    }
}
