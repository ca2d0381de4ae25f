#include "modes/waves.h"

#include "base/language.h"
#include "modes/omens.h"
#include "world/buff.h"
#include "world/event.h"
#include "world/stat.h"

#define CALM_FOR_A_COIN (CINDER_TICKS_PER_SECOND / 2) /* when a wave is called early */
#define ON_CALL (NEVER - 1)                           /* a tick that no match reaches */

const CinderBuffDef wave_toughness = {
    CINDER_BUFF("wave-toughness"),
    .name = TR_LATER("Toughness of the wave"),
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_HEALTH, CINDER_PERCENT, 1}},
};

const CinderBuffDef wave_haste = {
    CINDER_BUFF("wave-haste"),
    .name = TR_LATER("Haste of the wave"),
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 1}},
};

bool wave_is_on(const Siege *siege) {
    return siege->now.wave > 0 && siege->now.next_wave_at == NEVER;
}

bool wave_waits(const Siege *siege) {
    return siege->now.next_wave_at == ON_CALL;
}

static const Wave *wave_numbered(const Siege *siege, int32_t number) {
    return &siege->battlefield->waves[wave_index(number, (int32_t)siege->battlefield->wave_count)];
}

static const Wave *latest_wave(const Siege *siege) {
    return wave_numbered(siege, siege->now.wave);
}

static int32_t next_calm(const Siege *siege) {
    float lead_in = (float)wave_numbered(siege, siege->now.wave + 1)->lead_in;
    return max_int(whole_ticks(lead_in * siege_hardship(siege)->calm), 1);
}

static void await_next_wave(Siege *siege) {
    siege->now.next_wave_at =
        siege->battlefield->is_rehearsal ? ON_CALL : ticks_from_now(siege->world, next_calm(siege));
}

/* What multiplies the health of a group's units, in that wave. */
static float strength_of(const Siege *siege, const WaveGroup *group, int32_t number) {
    const Hardship *hardship = siege_hardship(siege);
    int32_t count = (int32_t)siege->battlefield->wave_count;
    float progress = min_float((float)(number - 1) / (float)max_int(count - 1, 1), 1);
    float more = hardship->health + (hardship->last_health - hardship->health) * progress;
    return group->strength * (1 + more) * wave_growth(number, count);
}

static bool find_wave_units(Siege *siege, Error *error) {
    const Battlefield *battlefield = siege->battlefield;
    for (uint32_t i = 0; i < battlefield->group_count; i++) {
        const char *name = battlefield->groups[i].unit;
        siege->group_types[i] =
            registry_find_name(siege->world->registry, CINDER_DEF_UNIT, GAME_PLUGIN, name);
        if (!siege->group_types[i]) {
            return fail(error, "the map's waves send \"%s\", and there is no such unit", name);
        }
    }
    return true;
}

static void turn_to_wave(Siege *siege, int32_t number) {
    int32_t nightfall = siege->battlefield->climate.nightfall;
    siege->now.wave = number;
    siege->world->is_night = nightfall > 0 && number >= nightfall;
}

static void count_waves(Siege *siege, bool endless) {
    int32_t count = (int32_t)siege->battlefield->wave_count;
    siege->wave_count = endless && count > 0 ? ENDLESS_WAVES : count;
}

bool waves_set_up(Siege *siege, bool endless, Error *error) {
    count_waves(siege, endless);
    siege->toughness = registry_find_any(siege->world->registry, &wave_toughness);
    siege->haste = registry_find_any(siege->world->registry, &wave_haste);
    return find_wave_units(siege, error);
}

void waves_start(Siege *siege) {
    if (siege->wave_count > 0) {
        await_next_wave(siege);
    }
}

void waves_resume(Siege *siege) {
    if (siege->now.fights_on) {
        count_waves(siege, true);
    }
    turn_to_wave(siege, min_int(siege->now.wave, siege->wave_count));
    if (siege->now.wave == siege->wave_count) {
        siege->now.next_wave_at = NEVER;
    } else if (wave_waits(siege)) {
        await_next_wave(siege); /* the waves may be a rehearsal no longer */
    }
}

void waves_call(Siege *siege, int32_t wave) {
    turn_to_wave(siege, wave - 1);
    siege->now.next_wave_at = ticks_from_now(siege->world, 1);
}

static void announce(Siege *siege, DefId event, CueKind kind) {
    Cue *cue = world_cue(siege->world, kind);
    if (cue) {
        cue->detail = (uint16_t)siege->now.wave;
    }
    event_send(siege->world, event, &(CinderEvent){.amount = (float)siege->now.wave});
}

static void strengthen(World *world, Unit *unit, DefId buff, float share) {
    if (share != 0) {
        buff_apply(world, unit, buff, &(CinderBuffOptions){.magnitude = share});
    }
}

static void send_one(Siege *siege, uint32_t group_index) {
    World *world = siege->world;
    const WaveGroup *group = &siege->battlefield->groups[group_index];
    const Hardship *hardship = siege_hardship(siege);
    Birth birth = {.type = siege->group_types[group_index],
                   .team = CINDER_ATTACKERS,
                   .walks_lane = true,
                   .lane = (int32_t)group->lane};
    Unit *unit = unit_spawn(world, &birth);
    if (!unit) {
        return;
    }
    strengthen(world, unit, siege->toughness, strength_of(siege, group, siege->now.wave) - 1);
    strengthen(world, unit, siege->haste, hardship->speed);
}

/* How many of a group have set out when its wave is so many ticks old. */
static int32_t sent_by(const WaveGroup *group, int32_t age) {
    if (age < group->delay) {
        return 0;
    }
    return group->gap == 0 ? group->count
                           : min_int((age - group->delay) / group->gap + 1, group->count);
}

static int32_t wave_age(const Siege *siege) {
    return siege->world->now.tick - siege->now.wave_began_at;
}

static int32_t still_to_come(const Siege *siege) {
    const Wave *wave = latest_wave(siege);
    int32_t count = 0;
    for (uint32_t i = wave->first_group; i < wave->first_group + wave->group_count; i++) {
        const WaveGroup *group = &siege->battlefield->groups[i];
        count += group->count - sent_by(group, wave_age(siege));
    }
    return count;
}

static void send_those_due(Siege *siege) {
    const Wave *wave = latest_wave(siege);
    for (uint32_t i = wave->first_group; i < wave->first_group + wave->group_count; i++) {
        const WaveGroup *group = &siege->battlefield->groups[i];
        int32_t due = sent_by(group, wave_age(siege)) - sent_by(group, wave_age(siege) - 1);
        for (; due > 0; due--) {
            send_one(siege, i);
        }
    }
}

void waves_step(Siege *siege) {
    if (siege->now.next_wave_at <= siege->world->now.tick) {
        turn_to_wave(siege, siege->now.wave + 1);
        siege->now.wave_began_at = siege->world->now.tick;
        siege->now.next_wave_at = NEVER;
        omens_start_wave(siege);
        announce(siege, EVENT_WAVE_START, CUE_WAVE_START);
    }
    if (!wave_is_on(siege)) {
        return;
    }
    send_those_due(siege);
    if (siege->world->now.omens.running[0]) {
        omens_judge(siege, still_to_come(siege) > 0);
    }
    if (siege->world->now.foes > 0 || still_to_come(siege) > 0) {
        return;
    }
    announce(siege, EVENT_WAVE_END, CUE_WAVE_END);
    if (siege->now.wave == siege->wave_count && siege->is_practice) {
        turn_to_wave(siege, 0);
        await_next_wave(siege);
    } else if (siege->now.wave == siege->wave_count) {
        siege->now.outcome = OUTCOME_VICTORY;
    } else {
        await_next_wave(siege);
    }
}

static const char *call_refusal(const Siege *siege) {
    if (siege->now.wave == siege->wave_count) {
        return TR_LATER("This is the last wave");
    }
    return wave_is_on(siege) && still_to_come(siege) > 0 ? TR_LATER("This wave is still coming")
                                                         : NULL;
}

static int32_t call_reward(const Siege *siege) {
    if (siege->battlefield->is_rehearsal) {
        return 0;
    }
    if (wave_is_on(siege)) {
        return next_calm(siege) / CALM_FOR_A_COIN + siege->world->now.foes;
    }
    return (ticks_until(siege->world, siege->now.next_wave_at) - 1) / CALM_FOR_A_COIN;
}

const char *waves_call_early(Siege *siege) {
    if (call_refusal(siege)) {
        return call_refusal(siege);
    }
    world_add_gold(siege->world, call_reward(siege));
    if (wave_is_on(siege)) {
        event_send(siege->world, EVENT_WAVE_END, &(CinderEvent){.amount = (float)siege->now.wave});
    }
    waves_call(siege, siege->now.wave + 1);
    return NULL;
}

const char *waves_fight_on(Siege *siege) {
    if (siege->now.outcome != OUTCOME_VICTORY) {
        return TR_LATER("Only a siege that is won can go on");
    }
    if (siege->battlefield->wave_count == 0 || siege->now.wave >= ENDLESS_WAVES) {
        return TR_LATER("No wave is left");
    }
    siege->now.outcome = OUTCOME_RUNNING;
    siege->now.fights_on = 1;
    count_waves(siege, true);
    await_next_wave(siege);
    return NULL;
}

static void view_coming(const Siege *siege, ComingView *kinds) {
    int32_t number = siege->now.wave + 1;
    const Wave *wave = wave_numbered(siege, number);
    for (uint32_t i = wave->first_group; i < wave->first_group + wave->group_count; i++) {
        const WaveGroup *group = &siege->battlefield->groups[i];
        DefId type = siege->group_types[i];
        uint32_t place = 0;
        while (place < MAX_COMING_VIEWS && kinds[place].definition &&
               kinds[place].definition != type) {
            place++;
        }
        if (place < MAX_COMING_VIEWS) {
            float health = stat_when_bare(siege->world->definitions, type, STAT_HEALTH) *
                           strength_of(siege, group, number);
            kinds[place] =
                (ComingView){type, kinds[place].count + group->count,
                             clamp_float(health, kinds[place].health, CINDER_MAX_NUMBER)};
        }
    }
}

void waves_view(const Siege *siege, Snapshot *snapshot) {
    snapshot->is_night = siege->world->is_night;
    snapshot->wave_waits = wave_waits(siege);
    snapshot->wave = siege->now.wave;
    snapshot->wave_count = siege->wave_count;
    snapshot->next_wave_in = ticks_until(siege->world, siege->now.next_wave_at);
    snapshot->foes_left += wave_is_on(siege) ? still_to_come(siege) : 0;
    if (!call_refusal(siege)) {
        view_coming(siege, snapshot->coming);
        snapshot->call_reward = call_reward(siege);
    }
}
