#include "front/render/unit_plumes.h"

#include <string.h>

Source unit_source(const View *view, uint16_t definition, CinderVec at, uint32_t seed) {
    const Look *look = view->outfits[definition].look;
    return (Source){.spot.at = at,
                    .radius = view_definition(view, definition)->radius,
                    .tall = look ? (float)look->height : 0,
                    .seed = seed};
}

/* MAX_WORN_LOOKS if it is not among them. */
static int place_among(const uint16_t *worn, uint16_t buff) {
    int place = 0;
    while (place < MAX_WORN_LOOKS && worn[place] != buff) {
        place++;
    }
    return place;
}

static void notice_buffs(const View *view, const UnitView *unit, const Source *source,
                         Recollection *recollection, bool is_new) {
    Particles *particles = view->stage->particles;
    float now = view->stage->seconds;
    float since[MAX_WORN_LOOKS];
    for (int i = 0; i < MAX_WORN_LOOKS; i++) {
        int place = place_among(recollection->worn, unit->worn[i]);
        bool is_kept = place < MAX_WORN_LOOKS;
        since[i] = is_kept ? recollection->worn_at[place] : (is_new ? 0 : now);
        if (!is_new && !is_kept) {
            particles_play(particles, view->outfits[unit->worn[i]].plume, OCCASION_SPAWN, source,
                           now);
        }
        if (!is_new && place_among(unit->worn, recollection->worn[i]) == MAX_WORN_LOOKS) {
            particles_play(particles, view->outfits[recollection->worn[i]].plume, OCCASION_DIE,
                           source, now);
        }
    }
    memcpy(recollection->worn, unit->worn, sizeof recollection->worn);
    memcpy(recollection->worn_at, since, sizeof since);
}

static void run_body(const View *view, const UnitView *unit, uint16_t definition,
                     const Source *source, const Wake *wake) {
    Plume *plume = view->outfits[definition].plume;
    particles_run(view->stage->particles, plume, OCCASION_ALWAYS, source, wake);
    if (unit->pose == POSE_WALK) {
        particles_run(view->stage->particles, plume, OCCASION_WALK, source, wake);
    }
}

static void run_cast(const View *view, const UnitView *unit, Source source, const Wake *wake) {
    const DefinitionInfo *skill = view_definition(view, unit->skill);
    bool winds_up = unit->pose == POSE_WINDUP;
    float ticks = winds_up ? unit->pose_progress * (float)skill->windup
                           : (float)skill->windup + unit->pose_progress * (float)skill->channel;
    source.age = ticks / CINDER_TICKS_PER_SECOND;
    source.end.at = unit->aim;
    source.has_end = true;
    Particles *particles = view->stage->particles;
    particles_run(particles, view->outfits[unit->definition].plume, OCCASION_WINDUP, &source, wake);
    source.radius = skill->radius;
    particles_run(particles, view->outfits[unit->skill].plume, OCCASION_WINDUP, &source, wake);
}

void unit_plumes_run(const View *view, const UnitView *unit, Spot spot, Recollection *recollection,
                     bool is_new) {
    float now = view->stage->seconds;
    Source source = unit_source(view, unit->definition, spot.at, unit->unit.index);
    source.spot = spot;
    source.heading = unit->facing;
    source.age = now - recollection->spawned_at;
    notice_buffs(view, unit, &source, recollection, is_new);

    bool is_unseen = unit->flags & CINDER_INVISIBLE && unit->team != CINDER_DEFENDERS;
    if (unit->pose != POSE_DEAD && !is_unseen) {
        run_body(view, unit, unit->definition, &source, &recollection->wake);
        if (unit->pose == POSE_WINDUP || unit->pose == POSE_CHANNEL || unit->pose == POSE_LEAP) {
            run_cast(view, unit, source, &recollection->wake);
        }
        for (int i = 0; i < MAX_WORN_LOOKS; i++) {
            source.age = now - recollection->worn_at[i];
            run_body(view, unit, unit->worn[i], &source, &recollection->wake);
        }
    }
    wake_follow(&recollection->wake, spot);
}
