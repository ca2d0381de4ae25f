#include "front/render/scenery.h"

#define MAX_BEACONS 512
#define MAX_LAMP_REACH 340.0f
#define LAMP_STRENGTH 1.25f

static const Rgb moonlight = {0.72f, 0.77f, 0.9f};

static const Look *named_look(Scenery *scenery, Art *art, const char *name) {
    for (uint32_t i = 0; i < scenery->looks.count; i++) {
        if (text_equal(scenery->looks.items[i].name, name)) {
            return scenery->looks.items[i].look;
        }
    }
    NamedLook named = {.look = art_look(art, NULL, name)};
    text_copy(named.name, sizeof named.name, name);
    LIST_PUSH(scenery->looks, named);
    return named.look;
}

static void add_beacon(Scenery *scenery, const Fixture *fixture) {
    const Look *look = fixture->look;
    if (look && look->glow_reach > 0 && scenery->beacons.count < MAX_BEACONS) {
        Lamp lamp = {fixture->at, min_float(look->glow_reach, MAX_LAMP_REACH),
                     colour_to_rgb(look->glow), LAMP_STRENGTH};
        LIST_PUSH(scenery->beacons, (Beacon){lamp, look});
    }
}

static Rgb light_at(const Scenery *scenery, CinderVec at) {
    Rgb light = scenery->sky;
    for (uint32_t i = 0; i < scenery->beacons.count; i++) {
        light = lamp_shine(&scenery->beacons.items[i].lamp, at, light);
    }
    return light;
}

Scenery scenery_new(const Map *map, Art *art, const Look *objective, uint64_t seed) {
    const Battlefield *field = map->battlefield;
    Scenery scenery = {.extent = cinder_scale(cinder_vec((float)field->width, (float)field->height),
                                              CINDER_CELL_SIZE),
                       .seed = seed,
                       .sky = moonlight,
                       .objective = {.look = objective, .at = field->objective}};
    add_beacon(&scenery, &scenery.objective);
    for (uint32_t i = 0; i < map->props.count; i++) {
        const Prop *prop = &map->props.items[i];
        Fixture fixture = {.look = named_look(&scenery, art, prop->look), .at = prop->at};
        LIST_PUSH(scenery.fixtures, fixture);
        add_beacon(&scenery, &fixture);
    }
    for (uint32_t i = 0; i < scenery.fixtures.count; i++) {
        scenery.fixtures.items[i].light = light_at(&scenery, scenery.fixtures.items[i].at);
    }
    return scenery;
}

void scenery_free(Scenery *scenery) {
    free(scenery->fixtures.items);
    free(scenery->beacons.items);
    free(scenery->looks.items);
}

bool scenery_is_current(const Scenery *scenery, Art *art, const Look *objective) {
    for (uint32_t i = 0; i < scenery->looks.count; i++) {
        if (scenery->looks.items[i].look != art_look(art, NULL, scenery->looks.items[i].name)) {
            return false;
        }
    }
    return scenery->objective.look == objective;
}

Sprite fixture_sprite(const Fixture *fixture, float seconds) {
    SDL_Point at = map_pixel(fixture->at);
    const Clip *idle = &fixture->look->idle;
    float head_start = noise_white(at.x, at.y, 0) * clip_seconds(idle, DIRECTION_SOUTH);
    Sprite sprite = sprite_looped(fixture->look, idle, DIRECTION_SOUTH, seconds + head_start);
    sprite.at = sprite.foot = at;
    sprite.depth = fixture->at.y;
    sprite.stands = true;
    sprite.yields = true;
    sprite.blooms = true;
    return sprite;
}
