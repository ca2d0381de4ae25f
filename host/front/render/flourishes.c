#include "front/render/flourishes.h"

#include "front/render/effects.h"
#include "front/render/unit_plumes.h"

#define CORPSE_LIES_SECONDS 2.4f
#define CORPSE_FADES_SECONDS 0.8f
#define CORPSE_FADE_STEPS 4
#define CORPSE_SINKS 24.0f   /* in depth, so that the living walk over it */
#define CORPSE_TINT 0x9094a4 /* so that the living stand out */
#define MOST_CORPSES 60      /* past this, the oldest are not drawn */
#define FEW_CORPSES 16
#define DEATH_FLASH_SECONDS 0.1f
#define GHOST_SECONDS 0.3f
#define BODY_HEIGHT 0.5f /* of a unit's, where blows land */
#define HIGHEST_BLOW 40.0f
#define GOLD_PER_COIN 3
#define MOST_COINS 8
#define COIN_GAP 0.04f
#define LEAK_SHAKE 0.4f
#define FALL_SHAKE 1.0f /* of the hero, a boss or the objective */

/* A cue, and all that is needed to show it. */
typedef struct Showing {
    Flourishes *flourishes;
    const View *view;
    const Cue *cue;
    float at;
    Source source;
} Showing;

static void add(const Showing *showing, FlourishKind kind, const Look *look, float extra_seconds) {
    const Source *source = &showing->source;
    Flourish flourish = {.kind = kind,
                         .look = look,
                         .at = source->spot.at,
                         .to = source->end.at,
                         .direction = direction_of(source->heading),
                         .lift = source->spot.lift,
                         .radius = source->radius,
                         .born = showing->at};
    const Clip *clip = kind == FLOURISH_CORPSE ? look_find_clip(look, "die") : &look->idle;
    bool plays = clip && kind != FLOURISH_GHOST;
    flourish.lasts = (plays ? clip_seconds(clip, flourish.direction) : 0) + extra_seconds;
    Flourishes *flourishes = showing->flourishes;
    flourishes->items[flourishes->added++ % MAX_FLOURISHES] = flourish;
}

static void jolt(const Showing *showing, float strength) {
    const Camera *camera = &showing->view->stage->camera;
    SDL_Point at = camera_to_stage(camera, showing->source.spot.at);
    if (camera_sees(camera, (SDL_Rect){at.x, at.y, 1, 1})) {
        shake_jolt(&showing->flourishes->shake, strength, showing->at);
    }
}

static void play(const Showing *showing, Plume *plume, Occasion occasion) {
    particles_play(showing->view->stage->particles, plume, occasion, &showing->source, showing->at);
}

static Plume *stock_plume(const Showing *showing, const char *name) {
    return particles_find(showing->view->stage->particles, NULL, name);
}

static void show_once(const Showing *showing, FlourishKind kind, Guise guise) {
    if (guise.look) {
        add(showing, kind, guise.look, 0);
    }
    if (plume_has(guise.plume, OCCASION_ALWAYS)) {
        play(showing, guise.plume, OCCASION_ALWAYS);
        jolt(showing, guise.plume->emitters.shake);
    }
}

static Guise guise_of(const Showing *showing) {
    const Outfit *outfit = &showing->view->outfits[showing->cue->definition];
    return (Guise){outfit->look, outfit->plume};
}

/* A unit with nothing of its own for an occasion has the game's. */
static void play_unit(const Showing *showing, Occasion occasion) {
    Plume *own = guise_of(showing).plume;
    uint32_t flags = view_definition(showing->view, showing->cue->definition)->flags;
    if (plume_has(own, occasion)) {
        play(showing, own, occasion);
    } else if (!(flags & CINDER_HIDDEN)) {
        play(showing, stock_plume(showing, flags & CINDER_STRUCTURE ? "building" : "unit"),
             occasion);
    }
}

static void show_damage(Showing *showing) {
    static const char *const sparks[CINDER_DAMAGE_TYPE_COUNT] = {[CINDER_PHYSICAL] = "hit-physical",
                                                                 [CINDER_FIRE] = "hit-fire",
                                                                 [CINDER_ICE] = "hit-ice",
                                                                 [CINDER_POISON] = "hit-poison",
                                                                 [CINDER_LIGHTNING] =
                                                                     "hit-lightning",
                                                                 [CINDER_ARCANE] = "hit-arcane"};
    play(showing, guise_of(showing).plume, OCCASION_HURT);
    showing->source.spot.lift = min_float(showing->source.tall * BODY_HEIGHT, HIGHEST_BLOW);
    play(showing, stock_plume(showing, sparks[showing->cue->detail % CINDER_DAMAGE_TYPE_COUNT]),
         OCCASION_ALWAYS);
}

static void show_death(const Showing *showing) {
    const Snapshot *snapshot = showing->view->snapshot;
    const Cue *cue = showing->cue;
    const Look *look = guise_of(showing).look;
    bool is_hero = cinder_same_unit(cue->unit, snapshot->hero.body.unit);
    bool stays = is_hero || cinder_same_unit(cue->unit, snapshot->objective.unit);
    if (is_hero) {
        play(showing, stock_plume(showing, "hero"), OCCASION_DIE);
    }
    play_unit(showing, OCCASION_DIE);
    if (look && !stays) {
        bool lies = look_find_clip(look, "die");
        add(showing, FLOURISH_CORPSE, look,
            CORPSE_FADES_SECONDS + (lies ? CORPSE_LIES_SECONDS : 0));
    }
    if (stays || view_definition(showing->view, cue->definition)->flags & CINDER_BOSS) {
        jolt(showing, FALL_SHAKE);
    }
}

static void show_leak(Showing *showing) {
    CinderVec goal = showing->view->snapshot->objective.at;
    showing->source.end = (Spot){goal, HIGHEST_BLOW};
    showing->source.has_end = true;
    showing->source.heading = cinder_sub(goal, showing->cue->at);
    if (guise_of(showing).look) {
        add(showing, FLOURISH_GHOST, guise_of(showing).look, GHOST_SECONDS);
    }
    play(showing, stock_plume(showing, "leak"), OCCASION_ALWAYS);
    jolt(showing, LEAK_SHAKE);
}

/* What is collected flies to where the hero will be by the time that it comes down. */
static void aim_at_hero(Showing *showing) {
    const UnitView *hero = &showing->view->snapshot->hero.body;
    CinderVec lead = cinder_scale(hero->velocity, COIN_FLIGHT_SECONDS * CINDER_TICKS_PER_SECOND);
    showing->source.end = (Spot){cinder_add(hero->at, lead), FLIGHT_HEIGHT};
    showing->source.has_end = true;
}

static void show_gold(Showing *showing) {
    aim_at_hero(showing);
    int coins = clamp_int(to_pixel(showing->cue->amount) / GOLD_PER_COIN, 1, MOST_COINS);
    for (int i = 0; i < coins; i++) {
        play(showing, stock_plume(showing, "coin"), OCCASION_ALWAYS);
        showing->source.seed = showing->flourishes->heard++;
        showing->at += COIN_GAP;
    }
}

static void show_dash(Showing *showing) {
    showing->source.end.at = showing->cue->to;
    showing->source.has_end = true;
    showing->source.heading = cinder_sub(showing->cue->to, showing->cue->at);
    play(showing, stock_plume(showing, "dash"), OCCASION_ALWAYS);
}

static void show_unit_cue(Showing *showing) {
    const Cue *cue = showing->cue;
    showing->source = unit_source(showing->view, cue->definition, cue->at, showing->source.seed);
    switch (cue->kind) {
    case CUE_SPAWN:
        /* What is there from the start makes no entrance. */
        if (cue->tick > 0) {
            play_unit(showing, OCCASION_SPAWN);
        }
        break;
    case CUE_REVIVAL:
        play(showing, stock_plume(showing, "hero"), OCCASION_SPAWN);
        play(showing, guise_of(showing).plume, OCCASION_SPAWN);
        break;
    case CUE_DAMAGE:
        show_damage(showing);
        break;
    case CUE_HEAL:
        play(showing, stock_plume(showing, "heal"), OCCASION_ALWAYS);
        break;
    case CUE_DEATH:
        showing->source.heading = cinder_sub(cue->to, cue->at);
        show_death(showing);
        break;
    case CUE_LEAK:
        show_leak(showing);
        break;
    case CUE_GOLD:
        show_gold(showing);
        break;
    case CUE_WOOD:
        aim_at_hero(showing);
        play(showing, stock_plume(showing, "wood"), OCCASION_ALWAYS);
        break;
    case CUE_CHOP:
        play(showing, guise_of(showing).plume, OCCASION_HURT);
        break;
    case CUE_LEVEL:
        play(showing, stock_plume(showing, "level"), OCCASION_ALWAYS);
        break;
    case CUE_DASH:
        show_dash(showing);
        break;
    case CUE_REPAIR:
        play(showing, stock_plume(showing, "repair"), OCCASION_ALWAYS);
        break;
    default:
        break;
    }
}

static const UnitView *find_unit(const Snapshot *snapshot, CinderUnit unit) {
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        if (cinder_same_unit(snapshot->units[i].unit, unit)) {
            return &snapshot->units[i];
        }
    }
    return NULL;
}

static void show_cast(Showing *showing) {
    const View *view = showing->view;
    const Cue *cue = showing->cue;
    const UnitView *caster = find_unit(view->snapshot, cue->unit);
    uint16_t kind = caster ? caster->definition : 0;
    Source *source = &showing->source;
    *source = unit_source(view, kind, cue->at, source->seed);
    source->end.at = cue->to;
    source->has_end = true;
    bool aims = cinder_distance(cue->at, cue->to) > 1;
    source->heading = aims || !caster ? cinder_sub(cue->to, cue->at) : caster->facing;
    play(showing, view->outfits[kind].plume, OCCASION_ATTACK);
    source->radius = view_definition(view, cue->definition)->radius;
    play(showing, guise_of(showing).plume, OCCASION_ATTACK);
    source->spot.at = cue->to;
    source->end.at = cue->at;
    show_once(showing, FLOURISH_LOOK, guise_of(showing));
}

static void show_pulse(Showing *showing) {
    const DefinitionInfo *definition = view_definition(showing->view, showing->cue->definition);
    showing->source.radius = showing->cue->amount;
    /* A circle that pulses once is gone before any snapshot can show it. */
    if (definition->duration == 0 && !(definition->flags & CINDER_EFFECT_ENDLESS)) {
        show_once(showing, FLOURISH_CIRCLE, guise_of(showing));
    }
    play(showing, guise_of(showing).plume, OCCASION_PULSE);
    show_once(showing, FLOURISH_CIRCLE, showing->view->outfits[showing->cue->definition].impact);
}

static void show_named_look(Showing *showing) {
    const View *view = showing->view;
    const Cue *cue = showing->cue;
    if (cue->kind == CUE_LINE) {
        showing->source.spot.lift = FLIGHT_HEIGHT;
        showing->source.end = (Spot){cue->to, FLIGHT_HEIGHT};
        showing->source.has_end = true;
        showing->source.heading = cinder_sub(cue->to, cue->at);
    }
    show_once(showing, cue->kind == CUE_LINE ? FLOURISH_LINE : FLOURISH_LOOK,
              art_guise(view->art, match_plugin_folder(view->match, cue->detail), cue->text));
}

void flourishes_hear(Flourishes *flourishes, const View *view, const Cue *cue, float at) {
    Showing showing = {
        flourishes, view, cue, at, {.spot.at = cue->at, .seed = flourishes->heard++}};
    switch (cue->kind) {
    case CUE_CAST:
        show_cast(&showing);
        break;
    case CUE_IMPACT:
        showing.source.spot.lift = FLIGHT_HEIGHT;
        showing.source.radius = cue->amount;
        show_once(&showing, FLOURISH_LOOK, view->outfits[cue->definition].impact);
        break;
    case CUE_PULSE:
        show_pulse(&showing);
        break;
    case CUE_PURCHASE:
        play(&showing, stock_plume(&showing, "purchase"), OCCASION_ALWAYS);
        break;
    case CUE_DRINK:
        show_once(&showing, FLOURISH_LOOK, guise_of(&showing));
        break;
    case CUE_LOOK:
    case CUE_LINE:
        show_named_look(&showing);
        break;
    default:
        show_unit_cue(&showing);
        break;
    }
}

static void stage_body(Stage *stage, const Flourish *body, float age) {
    bool is_ghost = body->kind == FLOURISH_GHOST;
    const Clip *clip = look_clip(body->look, is_ghost ? "attack" : "die");
    float fallen =
        min_float(age / (is_ghost ? body->lasts : clip_seconds(clip, body->direction)), 1);
    float left = (body->lasts - age) / (is_ghost ? body->lasts : CORPSE_FADES_SECONDS);
    Sprite sprite = sprite_posed(body->look, clip, body->direction, fallen);
    stage_place(stage, &sprite, body->at, 0);
    sprite.stands = true;
    sprite.depth -= CORPSE_SINKS * fallen;
    sprite.lit = LIT_UNIT;
    sprite.tint = colour_mix(COLOUR_WHITE, CORPSE_TINT, fallen * fallen);
    sprite.flash = age < DEATH_FLASH_SECONDS ? 0.75f : 0;
    sprite.opacity = ceilf(min_float(left, 1) * CORPSE_FADE_STEPS) / CORPSE_FADE_STEPS;
    stage_queue(stage, &sprite);
}

static void stage_flourish(Stage *stage, const Flourish *flourish, float age) {
    switch (flourish->kind) {
    case FLOURISH_LOOK:
        stage_look(stage, flourish->look, flourish->at, flourish->lift, flourish->direction, age);
        break;
    case FLOURISH_CIRCLE:
        stage_look_over_circle(stage, flourish->look, flourish->at, flourish->radius, age, false);
        break;
    case FLOURISH_LINE:
        stage_look_along_line(stage, flourish->look, flourish->at, FLIGHT_HEIGHT, flourish->to,
                              age);
        break;
    case FLOURISH_CORPSE:
    case FLOURISH_GHOST:
        stage_body(stage, flourish, age);
        break;
    }
}

void flourishes_stage(const Flourishes *flourishes, Stage *stage) {
    int most_corpses = stage->settings->effects_quality == EFFECTS_LOW ? FEW_CORPSES : MOST_CORPSES;
    int corpses = 0;
    for (uint32_t back = 1; back <= MAX_FLOURISHES; back++) {
        const Flourish *flourish = &flourishes->items[(flourishes->added - back) % MAX_FLOURISHES];
        float age = max_float(stage->seconds - flourish->born, 0);
        if (age < flourish->lasts &&
            (flourish->kind != FLOURISH_CORPSE || ++corpses <= most_corpses)) {
            stage_flourish(stage, flourish, age);
        }
    }
}
