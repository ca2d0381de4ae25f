#include "world/omen.h"

#include "base/language.h"
#include "world/buff.h"

#define NO_PLACE (-1)

const CinderBuffDef omen_mark = {
    CINDER_BUFF("omen-mark"),
    .name = TR_LATER("Under an omen"),
    .flags = CINDER_BUFF_UNLISTED,
};

static DefId mark_type(const World *world) {
    return registry_find_any(world->registry, &omen_mark);
}

static float marked_wave(const World *world, const Unit *foe) {
    const Buff *mark = buff_find(world, foe, mark_type(world));
    return mark ? mark->magnitude : 0;
}

static int running_place(const Omens *omens, float wave) {
    for (int place = 0; place < MAX_RUNNING_OMENS; place++) {
        if (omens->running[place] && (float)omens->waves[place] == wave) {
            return place;
        }
    }
    return NO_PLACE;
}

void omen_befall(World *world, Unit *foe) {
    const Omens *omens = &world->now.omens;
    const Unit *owner = unit_find(world, foe->owner);
    float wave = owner ? marked_wave(world, owner) : (float)omens->latest_wave;
    int place = running_place(omens, wave);
    if (place != NO_PLACE) {
        DefId buff = world->definitions[omens->running[place]].omen.buff;
        buff_apply(world, foe, mark_type(world), &(CinderBuffOptions){.magnitude = wave});
        buff_apply(world, foe, buff, &(CinderBuffOptions){0});
    }
}

void omen_note_leak(World *world, const Unit *foe) {
    Omens *omens = &world->now.omens;
    int place = running_place(omens, marked_wave(world, foe));
    if (place == NO_PLACE || omens->lost[place] ||
        world->definitions[omens->running[place]].omen.def.kind != CINDER_DARE) {
        return;
    }
    omens->lost[place] = true;
    const Unit *hero = unit_find(world, world->now.hero);
    Cue *cue = hero ? unit_cue(world, CUE_DARE_LOST, hero) : NULL;
    if (cue) {
        cue->definition = omens->running[place];
    }
}

bool omen_has_foes(const World *world, int32_t wave) {
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        const Unit *unit = &world->units[index];
        if (!unit_is_dead(unit) && unit_counts_as_foe(unit) &&
            marked_wave(world, unit) == (float)wave) {
            return true;
        }
    }
    return false;
}

int32_t omen_boon_strength(const World *world, DefId buff) {
    const Omens *omens = &world->now.omens;
    int32_t strength = 0;
    for (int place = 0; place < MAX_OMENS && omens->won[place]; place++) {
        strength += omens->boons[place] == buff ? omens->wins[place] : 0;
    }
    return strength;
}
