#include "front/render/scenery.h"

#include "front/render/camera.h"

#define MAX_LAMPS 512
#define MAX_LAMP_REACH 340.0f
#define LAMP_STRENGTH 1.0f
#define LAMP_DROWNING 0.4f     /* of the light that was there, so that a lamp's own colour shows */
#define MOONLIGHT_PATCH 190.0f /* the size of its brighter and darker patches */
#define MOONLIGHT_VARIETY 0.34f
#define FADE_PAST_EDGE 150.0f

static const Rgb moonlight = {0.72f, 0.77f, 0.9f};

float lamp_falloff(float share_squared) {
    float left = max_float(1 - share_squared, 0);
    return left * left * left;
}

static float distance_past(float value, float end) {
    return max_float(max_float(-value, value - end), 0);
}

Rgb scenery_light(const Scenery *scenery, const Lamps *lamps, CinderVec at) {
    float patch = noise_smooth(at.x / MOONLIGHT_PATCH, at.y / MOONLIGHT_PATCH, 0);
    Rgb light = rgb_scale(moonlight, 1 + MOONLIGHT_VARIETY * (patch - 0.5f));
    for (uint32_t i = 0; i < lamps->count; i++) {
        const Lamp *lamp = &lamps->items[i];
        float share = lamp_falloff(distance_squared(at, lamp->at) / (lamp->reach * lamp->reach));
        light = rgb_add(rgb_scale(light, 1 - share * LAMP_DROWNING),
                        rgb_scale(colour_to_rgb(lamp->colour), share * LAMP_STRENGTH));
    }
    float past =
        max_float(distance_past(at.x, scenery->extent.x), distance_past(at.y, scenery->extent.y));
    return rgb_scale(light, max_float(1 - past / FADE_PAST_EDGE, 0));
}

static void add_lamp(Scenery *scenery, const Look *look, CinderVec at) {
    if (look && look->glow_reach > 0 && scenery->lamps.count < MAX_LAMPS) {
        float reach = min_float(look->glow_reach, MAX_LAMP_REACH);
        LIST_PUSH(scenery->lamps, (Lamp){at, reach, look->glow, look});
    }
}

Scenery scenery_new(SDL_Renderer *renderer, const Map *map, Art *art, const Look *objective) {
    const Battlefield *field = map->battlefield;
    Scenery scenery = {.extent = cinder_scale(cinder_vec((float)field->width, (float)field->height),
                                              CINDER_CELL_SIZE),
                       .objective = objective};
    add_lamp(&scenery, objective, field->objective);
    for (uint32_t i = 0; i < map->props.count; i++) {
        const Prop *prop = &map->props.items[i];
        Look *look = art_look(art, NULL, prop->look);
        LIST_PUSH(scenery.fixtures, (Fixture){look, prop->at, COLOUR_WHITE, NULL});
        add_lamp(&scenery, look, prop->at);
    }
    for (uint32_t i = 0; i < scenery.fixtures.count; i++) {
        Fixture *fixture = &scenery.fixtures.items[i];
        if (fixture->look->glow_reach == 0) {
            fixture->tint = rgb_to_colour(scenery_light(&scenery, &scenery.lamps, fixture->at));
            fixture->tinted = look_tinted(fixture->look, renderer, fixture->tint);
        }
    }
    return scenery;
}

void scenery_free(Scenery *scenery) {
    free(scenery->fixtures.items);
    free(scenery->lamps.items);
}

bool scenery_is_current(const Scenery *scenery, const Map *map, Art *art, const Look *objective) {
    for (uint32_t i = 0; i < scenery->fixtures.count; i++) {
        if (scenery->fixtures.items[i].look != art_look(art, NULL, map->props.items[i].look)) {
            return false;
        }
    }
    return scenery->objective == objective;
}

Sprite fixture_sprite(const Fixture *fixture, float seconds) {
    SDL_Point at = map_pixel(fixture->at);
    const Clip *idle = &fixture->look->idle;
    float head_start = noise_white(at.x, at.y, 0) * clip_seconds(idle, DIRECTION_SOUTH);
    Sprite sprite = sprite_looped(fixture->look, idle, DIRECTION_SOUTH, seconds + head_start);
    sprite.at = at;
    sprite.depth = fixture->at.y;
    sprite.stands = true;
    sprite.yields = true;
    if (fixture->tinted) {
        sprite.texture = fixture->tinted;
    } else {
        sprite.tint = fixture->tint;
    }
    return sprite;
}
