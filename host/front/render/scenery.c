#include "front/render/scenery.h"

#include "front/render/groves.h"

#define MAX_BEACONS 512
#define MAX_LAMP_REACH 360.0f
#define LAMP_STRENGTH 1.3f
#define LAMP_PALLOR 0.14f /* a pure colour would leave green grass black */
#define PROP_BRIGHTNESS 1.12f
#define PROP_VARIETY 0.26f /* in brightness, from one to the next */
#define PROP_LAMPLIGHT 0.7f

static const Rgb moonlight = {0.66f, 0.76f, 0.95f};

Sprite standing_sprite(const Look *look, CinderVec at, float seconds) {
    SDL_Point foot = map_pixel(at);
    float head_start = noise_white(foot.x, foot.y, 0) * clip_seconds(&look->idle, DIRECTION_SOUTH);
    Sprite sprite = sprite_looped(look, &look->idle, DIRECTION_SOUTH, seconds + head_start);
    sprite.at = sprite.foot = foot;
    sprite.depth = at.y;
    sprite.stands = true;
    sprite.yields = true;
    sprite.blooms = true;
    return sprite;
}

const PropKind *scenery_kind(Scenery *scenery, Art *art, const char *name) {
    for (uint32_t i = 0; i < scenery->kinds.count; i++) {
        if (text_equal(scenery->kinds.items[i]->name, name)) {
            return scenery->kinds.items[i];
        }
    }
    const Look *look = art_look(art, NULL, name);
    PropKind *kind = memory_new(1, sizeof *kind);
    text_copy(kind->name, sizeof kind->name, name);
    kind->look = look;
    Sprite sprite = standing_sprite(look, cinder_vec(0, 0), 0);
    SDL_Point pivot = sprite_pivot(&sprite);
    kind->shadow = imprint_shadow(look, sprite.frame, pivot);
    kind->shadow.offset.x -= pivot.x;
    kind->shadow.offset.y -= pivot.y;
    LIST_PUSH(scenery->kinds, kind);
    return kind;
}

static void add_beacon(Scenery *scenery, const Look *look, CinderVec at) {
    if (look && look->glow_reach > 0 && scenery->beacons.count < MAX_BEACONS) {
        Lamp lamp = {at, min_float(look->glow_reach, MAX_LAMP_REACH),
                     rgb_mix(colour_to_rgb(look->glow), (Rgb){1, 1, 1}, LAMP_PALLOR),
                     LAMP_STRENGTH};
        LIST_PUSH(scenery->beacons, (Beacon){lamp, look});
    }
}

static Rgb light_on_prop(const Scenery *scenery, const Fixture *fixture) {
    CinderVec at = fixture->at;
    Rgb light = scenery->sky;
    for (uint32_t i = 0; i < scenery->beacons.count; i++) {
        light = lamp_shine(&scenery->beacons.items[i].lamp, at, light);
    }
    /* What gives the light is not bleached by it. */
    light = rgb_mix(scenery->sky, light,
                    fixture->kind->look->glow_reach > 0 ? PROP_LAMPLIGHT / 2 : PROP_LAMPLIGHT);
    Survey survey = land_survey(scenery->land, at);
    survey.woods *= survey.woods * survey.woods; /* the moon still finds the trees at the edge */
    float variety = PROP_VARIETY * (noise_white(to_pixel(at.x), to_pixel(at.y), 1) - 0.5f);
    return rgb_scale(rgb_multiply(light, land_gloom(scenery->land, &survey, at)),
                     PROP_BRIGHTNESS + variety);
}

Scenery scenery_new(const Map *map, Art *art, const Look *objective, uint64_t seed) {
    const Battlefield *field = map->battlefield;
    Scenery scenery = {.extent = cinder_scale(cinder_vec((float)field->width, (float)field->height),
                                              CINDER_CELL_SIZE),
                       .land = land_new(map, seed),
                       .sky = moonlight,
                       .objective = objective};
    for (uint32_t i = 0; i < map->props.count; i++) {
        const Prop *prop = &map->props.items[i];
        const PropKind *kind = scenery_kind(&scenery, art, prop->look);
        LIST_PUSH(scenery.fixtures, (Fixture){.kind = kind, .at = prop->at});
    }
    groves_grow(&scenery, map, art);
    add_beacon(&scenery, objective, field->objective);
    for (uint32_t i = 0; i < scenery.fixtures.count; i++) {
        add_beacon(&scenery, scenery.fixtures.items[i].kind->look, scenery.fixtures.items[i].at);
    }
    for (uint32_t i = 0; i < scenery.fixtures.count; i++) {
        scenery.fixtures.items[i].light = light_on_prop(&scenery, &scenery.fixtures.items[i]);
    }
    return scenery;
}

void scenery_free(Scenery *scenery) {
    for (uint32_t i = 0; i < scenery->kinds.count; i++) {
        SDL_FreeSurface(scenery->kinds.items[i]->shadow.pixels);
        free(scenery->kinds.items[i]);
    }
    free(scenery->kinds.items);
    free(scenery->fixtures.items);
    free(scenery->beacons.items);
    land_free(scenery->land);
}

bool scenery_is_current(const Scenery *scenery, Art *art, const Look *objective) {
    for (uint32_t i = 0; i < scenery->kinds.count; i++) {
        if (scenery->kinds.items[i]->look != art_look(art, NULL, scenery->kinds.items[i]->name)) {
            return false;
        }
    }
    return scenery->objective == objective;
}
