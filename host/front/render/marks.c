#include "front/render/marks.h"

#include "front/render/shapes.h"

#define RING_GAP 6.0f
#define DESTINATION_SECONDS 0.45f
#define DESTINATION_RADIUS 16.0f
#define LEAST_MARK 10.0f
#define FILL_OPACITY 0.22f
#define ARROW_OPACITY 0.35f
#define RANGE_OPACITY 0.6f
#define REACH_OPACITY 0.08f
#define GHOST_OPACITY 0.7f
#define GHOST_TINT 0.6f
#define BUILDABLE_OPACITY 0.13f

void mark_actor(const Stage *stage, const Actor *actor, Colour colour) {
    draw_ring(stage, actor->at, actor->radius + RING_GAP, 1, (Ink){colour, 1});
}

void mark_destination(const Stage *stage, CinderVec at, float age) {
    float left = 1 - age / DESTINATION_SECONDS;
    if (left > 0) {
        draw_ring(stage, at, DESTINATION_RADIUS * left, 2, (Ink){COLOUR_GOOD, sqrtf(left)});
    }
}

void mark_reach(const View *view, uint16_t definition, CinderVec at) {
    float reach = 0;
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill =
            view_definition(view, view_definition(view, definition)->skills[slot]);
        reach = max_float(reach, skill->range > 0 ? skill->range : skill->radius);
    }
    draw_disc(view->stage, at, reach, (Ink){COLOUR_LIGHT_GOLD, REACH_OPACITY});
    draw_ring(view->stage, at, reach, 1, (Ink){COLOUR_LIGHT_GOLD, RANGE_OPACITY});
}

static void mark_circle(const Stage *stage, CinderVec at, float radius, Colour colour) {
    radius = max_float(radius, LEAST_MARK);
    draw_disc(stage, at, radius, (Ink){colour, FILL_OPACITY});
    draw_ring(stage, at, radius, 1, (Ink){colour, 1});
}

static void mark_buildable_ground(const View *view) {
    const Battlefield *field = match_map(view->match)->battlefield;
    const Camera *camera = &view->stage->camera;
    CinderVec first =
        cinder_scale(camera_to_world(camera, (SDL_Point){0}), 1.0f / CINDER_CELL_SIZE);
    CinderVec last = cinder_scale(camera_to_world(camera, camera->size), 1.0f / CINDER_CELL_SIZE);
    SDL_Point size = map_pixel(cinder_vec(CINDER_CELL_SIZE, CINDER_CELL_SIZE));
    int right = min_int(to_pixel(last.x), field->width - 1);
    int bottom = min_int(to_pixel(last.y), field->height - 1);
    for (int y = max_int(to_pixel(first.y), 0); y <= bottom; y++) {
        for (int x = max_int(to_pixel(first.x), 0); x <= right; x++) {
            if (field->ground[y * field->width + x] & CINDER_BUILDABLE) {
                SDL_Rect cell = {x * size.x - camera->corner.x, y * size.y - camera->corner.y,
                                 size.x - 1, size.y - 1};
                fill_rect(view->stage->renderer, cell, (Ink){COLOUR_GOOD, BUILDABLE_OPACITY});
            }
        }
    }
}

static void mark_site(const View *view, uint16_t summons, CinderVec at, Colour colour) {
    mark_buildable_ground(view);
    mark_reach(view, summons, at);
    mark_circle(view->stage, at, view_definition(view, summons)->radius, colour);
    const Look *look = view->outfits[summons].look;
    if (look) {
        Sprite ghost = sprite_posed(look, &look->idle, DIRECTION_SOUTH, 0);
        stage_place(view->stage, &ghost, at, 0);
        ghost.stands = true;
        ghost.opacity = GHOST_OPACITY;
        ghost.tint = colour_mix(COLOUR_WHITE, colour, GHOST_TINT);
        stage_queue(view->stage, &ghost);
    }
}

void mark_aim(const View *view, const Watch *watch, const Actor *target) {
    const Stage *stage = view->stage;
    const HeroView *hero = &view->snapshot->hero;
    const DefinitionInfo *skill = view_definition(view, hero->slots[watch->slot].skill);
    CinderVec origin = view_unit_position(view, &hero->body);
    CinderVec point = watch->aim.point;
    Colour colour = view->snapshot->aim_refusal[0] ? COLOUR_DANGER : COLOUR_GOOD;
    float half_width = max_float(skill->radius, LEAST_MARK / 2);

    draw_ring(stage, origin, skill->range, 1, (Ink){COLOUR_SKY, RANGE_OPACITY});
    switch (skill->targeting) {
    case CINDER_TARGET_SITE:
        mark_site(view, skill->summons, point, colour);
        break;
    case CINDER_TARGET_DIRECTION:
        draw_arrow(stage, origin, cinder_toward(origin, point, skill->range), half_width,
                   (Ink){colour, ARROW_OPACITY});
        break;
    case CINDER_TARGET_VECTOR:
        mark_circle(stage, point, skill->radius, colour);
        if (cinder_distance(point, watch->aim.end) > LEAST_MARK) {
            draw_arrow(stage, point, watch->aim.end, half_width, (Ink){colour, ARROW_OPACITY});
        }
        break;
    default:
        mark_circle(stage, target ? target->at : point,
                    max_float(skill->radius, target ? target->radius + RING_GAP : 0), colour);
        break;
    }
}
