#include "front/render/scenery.h"

#include "front/render/groves.h"

#define MAX_LAMPS 512
#define MAX_LAMP_REACH 360.0f
#define FULL_LAMP_REACH 130.0f /* a smaller one is also fainter */
#define LAMP_STRENGTH 1.4f
#define LAMP_PALLOR 0.2f /* a pure colour would leave green grass black */
#define COLD_GREEN 0.62f /* on grass, a blue light would look green */
#define PROP_BRIGHTNESS 1.06f
#define PROP_VARIETY 0.26f   /* in brightness, from one to the next */
#define PROP_LAMPLIGHT 0.55f /* of what the ground takes, since a prop is paler */

static const Rgb withered = {0.86f, 0.62f, 0.64f};

Sprite standing_sprite(const Look *look, CinderVec at, float seconds) {
    SDL_Point foot = map_pixel(at);
    float head_start = noise_white(foot.x, foot.y, 0) * clip_seconds(&look->idle, DIRECTION_SOUTH);
    Sprite sprite = sprite_looped(look, &look->idle, DIRECTION_SOUTH, seconds + head_start);
    sprite.at = sprite.foot = foot;
    sprite.depth = at.y;
    sprite.stands = true;
    sprite.blooms = true;
    return sprite;
}

const PropKind *scenery_kind(Scenery *scenery, Art *art, const char *name) {
    for (uint32_t i = 0; i < scenery->kind_count; i++) {
        if (text_equal(scenery->kinds[i].name, name)) {
            return &scenery->kinds[i];
        }
    }
    if (scenery->kind_count == MAX_PROP_KINDS) {
        return &scenery->kinds[MAX_PROP_KINDS - 1];
    }
    PropKind *kind = &scenery->kinds[scenery->kind_count++];
    text_copy(kind->name, sizeof kind->name, name);
    kind->look = art_guise(art, map_prop_folder(&scenery->home, name), name).look;
    return kind;
}

static Rgb lamp_colour(const Look *look) {
    Rgb glow = colour_to_rgb(look->glow);
    glow.g *= glow.b > glow.r ? COLD_GREEN : 1;
    return rgb_mix(glow, (Rgb){1, 1, 1}, LAMP_PALLOR);
}

static void add_lamp(Scenery *scenery, const Look *look, CinderVec at) {
    if (look && look->glow_reach > 0 && scenery->lamps.count < MAX_LAMPS) {
        float reach = min_float(look->glow_reach, MAX_LAMP_REACH);
        Lamp lamp = {at, reach, lamp_colour(look),
                     LAMP_STRENGTH * min_float(reach / FULL_LAMP_REACH, 1), look->glow_height};
        LIST_PUSH(scenery->lamps, lamp);
    }
}

static Rgb light_on_prop(const Scenery *scenery, const Fixture *fixture) {
    CinderVec at = fixture->at;
    Rgb light = scenery->sky;
    for (uint32_t i = 0; i < scenery->lamps.count; i++) {
        light = lamp_shine(&scenery->lamps.items[i], at, light);
    }
    const Look *look = fixture->kind->look;
    bool is_lamp = look && look->glow_reach > 0; /* whose own light falls on little of it */
    light = rgb_mix(scenery->sky, light, is_lamp ? PROP_LAMPLIGHT / 2 : PROP_LAMPLIGHT);
    Survey survey = land_survey(scenery->land, at);
    survey.woods *= survey.woods * survey.woods; /* the moon still finds the trees at the edge */
    light = rgb_mix(light, rgb_multiply(light, withered),
                    is_lamp ? 0 : min_float(2.5f * survey.blight, 1));
    survey.blight = 0; /* the ground's own stain would turn bone pink */
    float variety = PROP_VARIETY * (noise_white(to_pixel(at.x), to_pixel(at.y), 1) - 0.5f);
    return rgb_scale(rgb_multiply(light, land_gloom(scenery->land, &survey, at)),
                     PROP_BRIGHTNESS + variety);
}

Scenery scenery_new(const Map *map, Art *art, const Look *objective, uint64_t seed) {
    const Battlefield *field = map->battlefield;
    Scenery scenery = {.extent = cinder_scale(cinder_vec((float)field->width, (float)field->height),
                                              CINDER_CELL_SIZE),
                       .home = map->home,
                       .land = land_new(map, seed),
                       .sky = colour_to_rgb(map->ambient),
                       .kinds = memory_new(MAX_PROP_KINDS, sizeof(PropKind)),
                       .objective = objective};
    for (uint32_t i = 0; i < map->props.count; i++) {
        const Prop *prop = &map->props.items[i];
        const PropKind *kind = scenery_kind(&scenery, art, prop->look);
        LIST_PUSH(scenery.fixtures, (Fixture){.kind = kind, .at = prop->at});
    }
    groves_grow(&scenery, map, art);
    add_lamp(&scenery, objective, field->objective);
    for (uint32_t i = 0; i < scenery.fixtures.count; i++) {
        add_lamp(&scenery, scenery.fixtures.items[i].kind->look, scenery.fixtures.items[i].at);
    }
    for (uint32_t i = 0; i < scenery.fixtures.count; i++) {
        scenery.fixtures.items[i].light = light_on_prop(&scenery, &scenery.fixtures.items[i]);
    }
    return scenery;
}

void scenery_free(Scenery *scenery) {
    free(scenery->kinds);
    free(scenery->fixtures.items);
    free(scenery->lamps.items);
    land_free(scenery->land);
}

bool scenery_is_current(const Scenery *scenery, Art *art, const Look *objective) {
    for (uint32_t i = 0; i < scenery->kind_count; i++) {
        const PropKind *kind = &scenery->kinds[i];
        if (kind->look !=
            art_guise(art, map_prop_folder(&scenery->home, kind->name), kind->name).look) {
            return false;
        }
    }
    return scenery->objective == objective;
}
