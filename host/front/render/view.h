/* A match as the parts that draw it see it. */
#ifndef FRONT_RENDER_VIEW_H
#define FRONT_RENDER_VIEW_H

#include "front/render/stage.h"
#include "match/match.h"

#define FLIGHT_HEIGHT 14 /* of missiles and beams, in pixels */

/* What one definition wears. There is always an icon; the others may be NULL. */
typedef struct Outfit {
    Look *look, *form, *icon;
    Plume *plume;
    Guise impact;
} Outfit;

typedef struct View {
    const Match *match;
    const Snapshot *snapshot;
    const Description *description;
    uint32_t revision; /* of the match, when that and the outfits were taken */
    Art *art;
    Outfit *outfits; /* by definition */
    Stage *stage;    /* whose clock runs at the game's speed */
    float tick_share;
} View;

/* Loads all that the match's definitions name. The match must outlive the result. */
View view_new(SDL_Renderer *renderer, const char *assets_folder, const Match *match);
void view_free(View *view);
/* Takes the match's Description afresh, and loads whatever art has changed. If the scenery's has,
 * the stage is a new one with the old one's camera and clock. */
void view_revise(View *view);

static inline const DefinitionInfo *view_definition(const View *view, uint16_t index) {
    return &view->description->definitions[index];
}

/* The sheet that a unit is drawn from just now. */
static inline const Look *view_unit_look(const View *view, const UnitView *unit) {
    const Look *form = view->outfits[unit->form].form;
    return form ? form : view->outfits[unit->definition].look;
}

/* NULL if there is none, or it is invisible. */
static inline const UnitView *view_seen_boss(const View *view) {
    const UnitView *boss = &view->snapshot->boss;
    return cinder_is_unit(boss->unit) && !(boss->flags & CINDER_INVISIBLE) ? boss : NULL;
}

/* Where something that moves is by now, between two ticks. */
static inline CinderVec view_position(const View *view, CinderVec at, CinderVec velocity) {
    return cinder_add(at, cinder_scale(velocity, view->tick_share));
}

static inline CinderVec view_unit_position(const View *view, const UnitView *unit) {
    return view_position(view, unit->at, unit->velocity);
}

static inline Weather view_weather(const View *view) {
    return weather_of(&match_map(view->match)->battlefield->climate,
                      match_setup(view->match)->difficulty);
}

/* What the weather leaves of a defender's range. */
static inline float view_range(const View *view, float range) {
    Weather weather = view_weather(view);
    return range_in_sight(range, weather_sight(&weather, view->snapshot->is_night));
}

static inline float ticks_to_seconds(int32_t ticks) {
    return (float)ticks / CINDER_TICKS_PER_SECOND;
}

#endif
