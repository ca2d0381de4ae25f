/* What the player is pointing at, in a battle. */
#include "front/render/sites.h"
#include "front/scenes/battle.h"

#define CLICK_SLACK 7
#define AIM_SLACK 30
#define SHORTEST_LINE 16.0f
#define USUAL_LINE 120.0f

bool battle_is_landmark(const Battle *battle, const Actor *actor) {
    return cinder_same_unit(actor->unit, battle->view.snapshot->objective.unit) ||
           text_equal(view_definition(&battle->view, actor->definition)->id, GAME_ID "/" TIMBER_ID);
}

static Quarry quarry_of(const Aiming *aiming) {
    switch (aiming->on ? aiming->targeting : CINDER_TARGET_FOE) {
    case CINDER_TARGET_FOE:
        return QUARRY_FOE;
    case CINDER_TARGET_ALLY:
        return QUARRY_ALLY;
    case CINDER_TARGET_OWNED:
        return QUARRY_OWNED;
    default:
        return QUARRY_NONE;
    }
}

static SDL_Point pointer_on_stage(const Battle *battle, const Ui *ui) {
    int zoom = battle->view.stage->camera.zoom;
    SDL_Point at = ui->input.pointer;
    if (battle->pad.reads) {
        at = (SDL_Point){to_pixel(battle->pad.pointer.x), to_pixel(battle->pad.pointer.y)};
    }
    return (SDL_Point){at.x / zoom, at.y / zoom};
}

static const Actor *actor_pointed_at(const Battle *battle, const Ui *ui, Quarry quarry, int slack) {
    return actors_pick(&battle->actors, battle->view.snapshot->hero.body.unit, quarry,
                       pointer_on_stage(battle, ui), slack);
}

static CinderUnit landmark_pointed_at(const Battle *battle, const Ui *ui) {
    const Actor *actor = actor_pointed_at(battle, ui, QUARRY_ANY, 0);
    if (!actor || battle->aiming.on || cinder_is_unit(battle->pointing.unit) ||
        cinder_is_unit(battle->own_pointed)) {
        return (CinderUnit){0};
    }
    return battle_is_landmark(battle, actor) ? actor->unit : (CinderUnit){0};
}

static CinderVec ground_pointed_at(const Battle *battle, const Ui *ui) {
    const View *view = &battle->view;
    CinderVec at = camera_to_world(&view->stage->camera, pointer_on_stage(battle, ui));
    if (!battle_is_siting(battle)) {
        return at;
    }
    const DefinitionInfo *skill =
        view_definition(view, view->snapshot->hero.slots[battle->aiming.slot].skill);
    Sites sites = sites_survey(match_map(battle->match)->battlefield, view->snapshot,
                               view_definition(view, skill->summons));
    return sites_fit(&sites, at);
}

static void point_by_pointer(Battle *battle, const Ui *ui) {
    const Actor *actor = actor_pointed_at(battle, ui, quarry_of(&battle->aiming),
                                          battle->aiming.on ? AIM_SLACK : CLICK_SLACK);
    battle->pointing =
        (Pointing){ground_pointed_at(battle, ui), actor ? actor->unit : (CinderUnit){0}};
    actor = actor_pointed_at(battle, ui, QUARRY_OWNED, 0);
    battle->own_pointed = actor ? actor->unit : (CinderUnit){0};
    battle->landmark = landmark_pointed_at(battle, ui);
    actor = battle->inspector.open ? actor_pointed_at(battle, ui, QUARRY_ANY, CLICK_SLACK) : NULL;
    battle->under_pointer = actor ? actor->unit : (CinderUnit){0};
}

void battle_point(Battle *battle, const Ui *ui, float seconds) {
    if (!battle_aims_by_stick(battle, ui)) {
        point_by_pointer(battle, ui);
    } else if (battle->playback) {
        battle->pointing.unit = battle->own_pointed = battle->landmark = (CinderUnit){0};
    } else {
        pad_point(battle, ui, seconds);
    }
    /* A line that is not drawn out runs on, away from the hero. */
    const Aiming *aiming = &battle->aiming;
    if (aiming->is_held && aiming->has_start &&
        cinder_distance(aiming->start, battle->pointing.ground) < SHORTEST_LINE) {
        CinderVec way = cinder_direction(battle->view.snapshot->hero.body.at, aiming->start);
        battle->pointing.ground = cinder_add(aiming->start, cinder_scale(way, USUAL_LINE));
    }
}
