#include "front/render/flourishes.h"

#include "front/render/effects.h"
#include "front/render/shapes.h"

#define CORPSE_LIES_SECONDS 1.6f
#define CORPSE_FADES_SECONDS 0.7f
#define CORPSE_SINKS 24.0f /* in depth, so that the living walk over it */
#define RIPPLE_SECONDS 0.45f
#define RIPPLE_RADIUS 60.0f

static void add(Flourishes *flourishes, Flourish flourish) {
    flourishes->items[flourishes->added++ % MAX_FLOURISHES] = flourish;
}

static void add_look(Flourishes *flourishes, Flourish flourish, FlourishKind kind,
                     const Look *look) {
    if (look) {
        flourish.kind = kind;
        flourish.look = look;
        flourish.lasts = clip_seconds(&look->idle, flourish.direction);
        add(flourishes, flourish);
    }
}

static void add_corpse(Flourishes *flourishes, Flourish flourish, const Look *look) {
    if (look) {
        const Clip *die = look_find_clip(look, "die");
        flourish.kind = FLOURISH_CORPSE;
        flourish.look = look;
        flourish.lasts = CORPSE_FADES_SECONDS +
                         (die ? clip_seconds(die, flourish.direction) + CORPSE_LIES_SECONDS : 0);
        add(flourishes, flourish);
    }
}

static void add_ripple(Flourishes *flourishes, Flourish flourish, Colour colour) {
    flourish.kind = FLOURISH_RIPPLE;
    flourish.colour = colour;
    flourish.radius = RIPPLE_RADIUS;
    flourish.lasts = RIPPLE_SECONDS;
    add(flourishes, flourish);
}

static bool stays_when_dead(const Snapshot *snapshot, CinderUnit unit) {
    return cinder_same_unit(unit, snapshot->hero.body.unit) ||
           cinder_same_unit(unit, snapshot->objective.unit);
}

void flourishes_hear(Flourishes *flourishes, const View *view, const Cue *cue, float at) {
    const Outfit *outfit = &view->outfits[cue->definition];
    const DefinitionInfo *definition = view_definition(view, cue->definition);
    Flourish flourish = {.at = cue->at,
                         .to = cue->to,
                         .direction = direction_of(cinder_sub(cue->to, cue->at)),
                         .born = at};
    switch (cue->kind) {
    case CUE_DEATH:
        if (!stays_when_dead(view->snapshot, cue->unit)) {
            add_corpse(flourishes, flourish, outfit->look);
        }
        break;
    case CUE_CAST:
        flourish.at = cue->to;
        add_look(flourishes, flourish, FLOURISH_LOOK, outfit->look);
        break;
    case CUE_IMPACT:
        flourish.lift = FLIGHT_HEIGHT;
        add_look(flourishes, flourish, FLOURISH_LOOK, outfit->impact.look);
        break;
    case CUE_PULSE:
        /* A circle that pulses once is gone before any snapshot can show it. */
        if (definition->duration == 0 && !(definition->flags & CINDER_EFFECT_ENDLESS)) {
            flourish.radius = cue->amount;
            add_look(flourishes, flourish, FLOURISH_CIRCLE, outfit->look);
        }
        break;
    case CUE_LOOK:
    case CUE_LINE:
        add_look(flourishes, flourish, cue->kind == CUE_LINE ? FLOURISH_LINE : FLOURISH_LOOK,
                 art_look(view->art, match_plugin_folder(view->match, cue->detail), cue->text));
        break;
    case CUE_LEAK:
        add_ripple(flourishes, flourish, COLOUR_DANGER);
        break;
    case CUE_REVIVAL:
        add_ripple(flourishes, flourish, COLOUR_LIGHT_GOLD);
        break;
    default:
        break;
    }
}

static void stage_corpse(Stage *stage, const Flourish *corpse, float age) {
    const Clip *die = look_clip(corpse->look, "die");
    float fallen = age / clip_seconds(die, corpse->direction);
    Sprite sprite = sprite_posed(corpse->look, die, corpse->direction, fallen);
    stage_place(stage, &sprite, corpse->at, 0);
    sprite.stands = true;
    sprite.depth -= CORPSE_SINKS * min_float(fallen, 1);
    sprite.opacity = (corpse->lasts - age) / CORPSE_FADES_SECONDS;
    stage_queue(stage, &sprite);
}

static void stage_flourish(Stage *stage, const Flourish *flourish, float age) {
    float share = age / flourish->lasts;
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
        stage_corpse(stage, flourish, age);
        break;
    case FLOURISH_RIPPLE:
        draw_ring(stage, flourish->at, flourish->radius * sqrtf(share), 2,
                  (Ink){flourish->colour, 1 - share});
        break;
    }
}

void flourishes_stage(const Flourishes *flourishes, Stage *stage) {
    for (int i = 0; i < MAX_FLOURISHES; i++) {
        const Flourish *flourish = &flourishes->items[i];
        float age = max_float(stage->seconds - flourish->born, 0);
        if (age < flourish->lasts) {
            stage_flourish(stage, flourish, age);
        }
    }
}
