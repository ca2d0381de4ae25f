#include "front/render/marks.h"

#include <cinder/maths.h>

#include "front/render/shapes.h"
#include "front/render/sites.h"

#define RING_GAP 6.0f
#define HERO_RING 0x52c8f8
#define HERO_RING_GAP 11.0f
#define DESTINATION_SECONDS 0.5f
#define DESTINATION_RADIUS 22.0f
#define POINT_MARK 10.0f /* for what has no radius */
#define THINNEST_LANE 2.0f
#define CROSS_ARM 5.0f
#define RUNES_FROM 40.0f /* the radius of the smallest mark that has room for them */
#define DASH_GAP 20.0f
#define DRIFT 8.0f /* pixels a second, along a rim */
#define MOST_CHEVRONS 60
#define CHEVRON_GAP 26.0f
#define CHEVRON_SPEED 60.0f
#define GHOST_OPACITY 0.7f
#define GHOST_TINT 0.6f
#define SITES_FADE 260.0f /* free ground is marked most strongly within this of the pointer */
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
    chalk_dashes(&chalk, (Round){hero->radius, 4, -turn}, 1, 0.75f);
    chalk_dip(&chalk, 0xd8f8ff, 0.9f);
    chalk_teeth(&chalk, (Round){radius - 1, 8, turn}, 5, 3);
    chalk_put_down(&chalk);
}

static void ring_foe(Chalk *chalk, Round quarters, Colour colour) {
    chalk_dip(chalk, COLOUR_BLACK, 0.7f);
    chalk_dashes(chalk, (Round){quarters.radius + 1, 4, quarters.turn}, 4, 0.66f);
    chalk_teeth(chalk, (Round){quarters.radius + 7, 4, quarters.turn + CINDER_PI / 4}, 10, 9);
    chalk_dip(chalk, colour, 1);
    chalk_dashes(chalk, quarters, 1.6f, 0.6f);
    chalk_teeth(chalk, (Round){quarters.radius + 6, 4, quarters.turn + CINDER_PI / 4}, 7, 6);
}

static void ring_friend(Chalk *chalk, float radius, Colour colour) {
    chalk_dip(chalk, COLOUR_BLACK, 0.5f);
    chalk_ring(chalk, radius + 1, 4);
    chalk_dip(chalk, colour, 1);
    chalk_ring(chalk, radius, 1.6f);
}

void mark_actor(const Stage *stage, const Actor *actor, Colour colour) {
    float radius = actor->radius + RING_GAP + 1;
    Chalk chalk;
    chalk_take_up(&chalk, stage, actor->at);
    if (actor->team == CINDER_ATTACKERS) {
        ring_foe(&chalk, (Round){radius, 4, stage->seconds * 2 * DRIFT / radius}, colour);
    } else {
        ring_friend(&chalk, radius, colour);
    }
    chalk_put_down(&chalk);
}

void mark_destination(const Stage *stage, CinderVec at, float age) {
    float left = 1 - age / DESTINATION_SECONDS;
    if (left <= 0) {
        return;
    }
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    chalk_dip(&chalk, stage_colour(stage, MEANING_VALID), left * 0.8f);
    chalk_ring(&chalk, DESTINATION_RADIUS * 0.7f * (1 - left * left), 1);
    chalk_dip(&chalk, colour_mix(stage_colour(stage, MEANING_VALID), COLOUR_WHITE, left * 0.5f),
              min_float(left * 3, 1));
    chalk_teeth(&chalk, (Round){10 + (DESTINATION_RADIUS - 6) * left * left, 4, CINDER_PI / 4}, 9,
                8);
    chalk_put_down(&chalk);
}

static Colour colour_of_aim(const Stage *stage, bool refused) {
    return stage_colour(stage, refused ? MEANING_INVALID : MEANING_VALID);
}

void mark_boons(const View *view, const Actors *actors, const Actor *selected) {
    for (int i = 0; i < MAX_BOON_VIEWS; i++) {
        const BoonView *boon = &view->snapshot->building.boons[i];
        const Actor *source = actors_find(actors, boon->source);
        if (source && source != selected) {
            bool harms = view_definition(view, boon->definition)->flags & CINDER_BUFF_HARMFUL;
            mark_actor(view->stage, source,
                       stage_colour(view->stage, harms ? MEANING_BAD : MEANING_GOOD));
        }
    }
}

/* One that would be refused is broken and crossed out. */
static void mark_circle(const Stage *stage, CinderVec at, float radius, bool refused) {
    radius = radius > 0 ? radius : POINT_MARK;
    float turn = stage->seconds * DRIFT / radius;
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    chalk_dip(&chalk, colour_shade(colour_of_aim(stage, refused), 0.3f), 0.3f);
    chalk_disc(&chalk, radius);
    chalk_dip(&chalk, COLOUR_BLACK, 0.5f);
    chalk_ring(&chalk, radius, 3.5f);
    chalk_dip(&chalk, colour_of_aim(stage, refused), 1);
    if (refused) {
        chalk_dashes(&chalk, round_of(radius, DASH_GAP, 0), 1.6f, 0.5f);
        chalk_ticks(&chalk, (Round){radius, 4, CINDER_PI / 4}, radius);
    } else {
        chalk_ring(&chalk, radius, 1.6f);
        chalk_ticks(&chalk, (Round){7, 4, 0}, 4);
    }
    if (radius >= RUNES_FROM) {
        chalk_dip(&chalk, colour_of_aim(stage, refused), 0.8f);
        chalk_runes(&chalk, round_of(radius - 9, DASH_GAP, turn));
        chalk_dashes(&chalk, round_of(radius - 17, 2 * DASH_GAP, -turn), 1, 0.8f);
    }
    chalk_put_down(&chalk);
}

/* Chevrons run along it; or if it would be refused, crosses stand in it. */
static void mark_lane(const Stage *stage, Swathe lane, bool refused) {
    Colour colour = colour_of_aim(stage, refused);
    float radius = max_float(lane.radius, THINNEST_LANE);
    CinderVec end = cinder_sub(lane.to, lane.from);
    float length = cinder_length(end);
    CinderVec way = cinder_direction(lane.from, lane.to);
    Chalk chalk;
    chalk_take_up(&chalk, stage, lane.from);
    chalk_dip(&chalk, colour_shade(colour, 0.3f), 0.3f);
    chalk_strip(&chalk, end, radius);
    chalk_dip(&chalk, COLOUR_BLACK, 0.5f);
    chalk_strip_edge(&chalk, end, radius, 4);
    chalk_dip(&chalk, colour_mix(colour, COLOUR_WHITE, 0.45f), 1); /* to show on grass */
    chalk_strip_edge(&chalk, end, radius, 1.8f);
    float first = refused ? 0 : fraction(stage->seconds * CHEVRON_SPEED / CHEVRON_GAP);
    for (int i = 1; i <= MOST_CHEVRONS && (first + (float)i) * CHEVRON_GAP < length; i++) {
        float along = (first + (float)i) * CHEVRON_GAP;
        chalk_dip(&chalk, colour, 0.4f + 0.5f * along / length);
        if (refused) {
            chalk_cross(&chalk, cinder_scale(way, along), CROSS_ARM, 2);
        } else {
            chalk_chevron(&chalk, cinder_scale(way, along), way,
                          min_float(radius / 2, CHEVRON_GAP));
        }
    }
    chalk_put_down(&chalk);
}

static void mark_closed_cell(Brush *brush, SDL_Rect cell, float strength) {
    brush_dip(brush, SITE_CLOSED, 0.42f, false);
    brush_rect(brush, cell.x, cell.y, cell.w, cell.h);
    brush_dip(brush, COLOUR_PARCHMENT, 0.14f + 0.4f * strength, false);
    brush_line(brush, cinder_vec((float)cell.x, (float)(cell.y + cell.h)),
               cinder_vec((float)(cell.x + cell.w), (float)cell.y));
}

static void mark_open_cell(Brush *brush, SDL_Rect cell, Colour colour, float strength) {
    cell = (SDL_Rect){cell.x + 1, cell.y + 1, cell.w - 2, cell.h - 2};
    brush_dip(brush, colour_shade(colour, 0.85f), 0.22f + 0.18f * strength, false);
    brush_rect(brush, cell.x, cell.y, cell.w, cell.h);
    brush_dip(brush, colour_mix(colour, COLOUR_WHITE, 0.7f), 0.35f + 0.5f * strength, false);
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
            float strength = max_float(1 - cinder_distance(middle, pointer) / SITES_FADE, 0);
            if (sites_is_open(&sites, middle)) {
                mark_open_cell(&brush, cell, colour_of_aim(view->stage, false), strength);
            } else {
                mark_closed_cell(&brush, cell, strength);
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
        ghost.tint = colour_mix(COLOUR_WHITE, colour_of_aim(view->stage, refused), GHOST_TINT);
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

    /* A direction can be given from any distance, and its lane shows how far it goes. */
    if (skill->targeting != CINDER_TARGET_DIRECTION) {
        mark_range(stage, origin, view_range(view, skill->range),
                   stage_colour(stage, MEANING_RANGE));
    }
    switch (skill->targeting) {
    case CINDER_TARGET_SITE:
        mark_buildable_ground(view, skill->summons, point);
        mark_reach(view, skill->summons, point);
        mark_building(view, skill->summons, point, refused);
        break;
    case CINDER_TARGET_DIRECTION:
        mark_lane(stage, skill_swathe(view, skill, origin, watch->aim), refused);
        break;
    case CINDER_TARGET_VECTOR:
        mark_circle(stage, point, skill->radius, refused);
        if (cinder_distance(point, watch->aim.end) > POINT_MARK) {
            mark_lane(stage, skill_swathe(view, skill, origin, watch->aim), refused);
        }
        break;
    default:
        /* With no area, it is the target's body that has to touch the range. */
        mark_circle(stage, target ? target->at : point,
                    target && skill->radius <= 0 ? target->radius : skill_cover(view, skill),
                    refused);
        break;
    }
}

void mark_refusal(const View *view, const Watch *watch) {
    const Snapshot *snapshot = view->snapshot;
    const DefinitionInfo *skill = view_definition(view, snapshot->hero.slots[watch->slot].skill);
    if (!snapshot->aim_refusal[0] || skill->targeting != CINDER_TARGET_SITE) {
        return;
    }
    const Look *ghost = view->outfits[skill->summons].look;
    CinderVec up = {0, ghost ? (float)-ghost->height / 2 / GROUND_SLANT : 0};
    Chalk chalk;
    chalk_take_up(&chalk, view->stage, watch->aim.point);
    chalk_dip(&chalk, COLOUR_BLACK, 1);
    chalk_cross(&chalk, up, 2 * CROSS_ARM + 1, 7);
    chalk_dip(&chalk, colour_mix(colour_of_aim(view->stage, true), COLOUR_WHITE, 0.4f), 1);
    chalk_cross(&chalk, up, 2 * CROSS_ARM, 3.5f);
    chalk_put_down(&chalk);
}
