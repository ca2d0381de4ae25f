#include "front/audio/soundtrack.h"

#include "front/audio/channels.h"
#include "front/audio/conductor.h"
#include "front/audio/repertoire.h"

#define STALE_TICKS 45 /* a cue that is older would only confuse */

/* The last that was seen of a unit's wind-up. */
typedef struct Windup {
    uint16_t skill; /* 0 for none */
    float progress;
} Windup;

struct Soundtrack {
    Audio *audio;
    const Match *match;
    const Snapshot *snapshot;
    uint32_t revision;
    Bank *bank;
    Repertoire *repertoires; /* by definition */
    Conductor conductor;

    int32_t tick;      /* of the last update */
    int32_t jumped_to; /* a tick */
    Windup hero_windup, boss_windup;
};

static void load(Soundtrack *soundtrack) {
    free(soundtrack->repertoires);
    bank_empty(soundtrack->bank);
    soundtrack->repertoires = repertoires_load(soundtrack->bank, soundtrack->match);
    soundtrack->revision = match_revision(soundtrack->match);
    soundtrack->conductor.boss = 0;
    soundtrack->conductor.knows_map = false;
}

static void keep_current(Soundtrack *soundtrack) {
    if (soundtrack->revision != match_revision(soundtrack->match)) {
        load(soundtrack);
        audio_review(soundtrack->audio);
    }
}

Soundtrack *soundtrack_new(Audio *audio, const Match *match) {
    if (!audio) {
        return NULL;
    }
    Soundtrack *soundtrack = memory_new(1, sizeof *soundtrack);
    *soundtrack = (Soundtrack){.audio = audio,
                               .match = match,
                               .snapshot = match_snapshot(match),
                               .bank = bank_new(match_plugin_folder(match, GAME_PLUGIN))};
    load(soundtrack);
    soundtrack_forget(soundtrack);
    jukebox_forget_places(audio_jukebox(audio));
    return soundtrack;
}

void soundtrack_free(Soundtrack *soundtrack) {
    if (soundtrack) {
        channels_drop_held(audio_channels(soundtrack->audio));
        free(soundtrack->repertoires);
        bank_free(soundtrack->bank);
        free(soundtrack);
    }
}

static void play(Soundtrack *soundtrack, Sound *sound, Placement placement) {
    if (sound && sound->patch.priority == PRIORITY_ALARM) {
        placement = placement_of_alarm(placement);
    }
    channels_play(audio_channels(soundtrack->audio), soundtrack->bank, sound, placement);
}

static bool is_hero(const Soundtrack *soundtrack, CinderUnit unit) {
    return cinder_is_unit(unit) && cinder_same_unit(unit, soundtrack->snapshot->hero.body.unit);
}

/* SOUND_PLAY for a cue that is not about its definition. */
static SoundOccasion occasion_of(const Cue *cue) {
    static const SoundOccasion occasions[CUE_KIND_COUNT] = {
        [CUE_SPAWN] = SOUND_SPAWN,    [CUE_DAMAGE] = SOUND_HURT, [CUE_DEATH] = SOUND_DIE,
        [CUE_REVIVAL] = SOUND_REVIVE, [CUE_LEAK] = SOUND_LEAK,   [CUE_CAST] = SOUND_CAST,
        [CUE_IMPACT] = SOUND_IMPACT,  [CUE_PULSE] = SOUND_PULSE, [CUE_CHOP] = SOUND_HURT};
    return occasions[cue->kind];
}

static const char *omen_sound(const Soundtrack *soundtrack, uint16_t omen) {
    if (!omen) {
        return "back";
    }
    return match_description(soundtrack->match)->definitions[omen].omen_kind == CINDER_DARE
               ? "dare"
               : "ward";
}

static void hear_other(Soundtrack *soundtrack, const Cue *cue, Placement placement) {
    static const char *const heros_sounds[CUE_KIND_COUNT] = {
        [CUE_LEVEL] = "level",        [CUE_WOOD] = "wood", [CUE_DRINK] = "drink",
        [CUE_REPAIR] = "repair",      [CUE_DASH] = "dash", [CUE_DARE_WON] = "dare-won",
        [CUE_DARE_LOST] = "dare-lost"};
    bool is_last_wave = cue->detail == soundtrack->snapshot->wave_count;
    if (cue->kind == CUE_SOUND) {
        const char *folder = match_plugin_folder(soundtrack->match, cue->detail);
        play(soundtrack, bank_named_sound(soundtrack->bank, folder, cue->text), placement);
    } else if (cue->kind == CUE_GOLD) {
        play(soundtrack, bank_named_sound(soundtrack->bank, NULL, "gold"), placement);
    } else if (heros_sounds[cue->kind]) {
        audio_play(soundtrack->audio, heros_sounds[cue->kind]);
    } else if (cue->kind == CUE_HEAL && is_hero(soundtrack, cue->unit)) {
        audio_play(soundtrack->audio, "heal");
    } else if (cue->kind == CUE_REFUSAL && is_hero(soundtrack, cue->unit)) {
        audio_play(soundtrack->audio, "refusal");
    } else if (cue->kind == CUE_OMEN) {
        audio_play(soundtrack->audio, omen_sound(soundtrack, cue->definition));
    } else if (cue->kind == CUE_WAVE_START) {
        audio_play(soundtrack->audio, is_last_wave ? "last-wave" : "wave");
    } else if (cue->kind == CUE_WAVE_END && !is_last_wave) {
        audio_play(soundtrack->audio, "wave-cleared");
    }
}

void soundtrack_hear(Soundtrack *soundtrack, const Camera *camera, const Cue *cue) {
    if (!soundtrack || cue->tick < soundtrack->jumped_to ||
        cue->tick < soundtrack->snapshot->tick - STALE_TICKS) {
        return;
    }
    keep_current(soundtrack);
    Placement placement = placement_of(camera, cue->at);
    placement.urgent = is_hero(soundtrack, cue->unit);
    soundtrack->conductor.mourning |= cue->kind == CUE_DEATH && is_hero(soundtrack, cue->unit);
    if (occasion_of(cue) == SOUND_PLAY) {
        hear_other(soundtrack, cue, placement);
    } else {
        play(soundtrack, soundtrack->repertoires[cue->definition].on[occasion_of(cue)], placement);
    }
}

void soundtrack_hear_reply(Soundtrack *soundtrack, const Reply *reply) {
    static const char *const sounds[COMMAND_KIND_COUNT] = {
        [COMMAND_UPGRADE] = "upgrade", [COMMAND_OPEN] = "upgrade",      [COMMAND_TRAIN] = "upgrade",
        [COMMAND_EQUIP] = "select",    [COMMAND_BUY] = "purchase",      [COMMAND_SELL] = "purchase",
        [COMMAND_IMPROVE] = "upgrade", [COMMAND_DISMANTLE] = "purchase"};
    const char *sound = reply->refusal[0] ? "refusal" : sounds[reply->command.kind];
    if (soundtrack && sound) {
        audio_play(soundtrack->audio, sound);
    }
}

static Windup windup_of(const UnitView *unit) {
    return unit->pose == POSE_WINDUP ? (Windup){unit->skill, unit->pose_progress} : (Windup){0};
}

static void hear_windup(Soundtrack *soundtrack, const Camera *camera, const UnitView *unit,
                        Windup *last) {
    Windup now = windup_of(unit);
    if (now.skill != last->skill || now.progress < last->progress) {
        Placement placement = placement_of(camera, unit->at);
        placement.urgent = true;
        play(soundtrack, soundtrack->repertoires[now.skill].on[SOUND_WINDUP], placement);
    }
    *last = now;
}

/* An effect's start has no cue, but each is one tick old just once. */
static void hear_new_effects(Soundtrack *soundtrack, const Camera *camera) {
    const Snapshot *snapshot = soundtrack->snapshot;
    int32_t passed = min_int(snapshot->tick - soundtrack->tick, STALE_TICKS);
    for (uint32_t i = 0; i < snapshot->effect_count; i++) {
        const EffectView *effect = &snapshot->effects[i];
        if (effect->age >= 1 && effect->age <= passed) {
            play(soundtrack, soundtrack->repertoires[effect->definition].on[SOUND_SPAWN],
                 placement_of(camera, effect->at));
        }
    }
}

void soundtrack_update(Soundtrack *soundtrack, const Camera *camera, int32_t speed) {
    if (!soundtrack) {
        return;
    }
    const Snapshot *snapshot = soundtrack->snapshot;
    keep_current(soundtrack);
    bank_set_speed(soundtrack->bank, speed);
    hear_windup(soundtrack, camera, &snapshot->hero.body, &soundtrack->hero_windup);
    hear_windup(soundtrack, camera, &snapshot->boss, &soundtrack->boss_windup);
    hear_new_effects(soundtrack, camera);
    soundtrack->tick = snapshot->tick;

    Audio *audio = soundtrack->audio;
    audio_ask(audio,
              conductor_choose(&soundtrack->conductor, soundtrack->match, audio_jukebox(audio)));
    if (snapshot->outcome == OUTCOME_HALTED ||
        (speed == 0 && snapshot->outcome == OUTCOME_RUNNING)) {
        audio_hush(audio);
    }
}

void soundtrack_forget(Soundtrack *soundtrack) {
    if (soundtrack) {
        soundtrack->tick = soundtrack->jumped_to = soundtrack->snapshot->tick;
        soundtrack->hero_windup = windup_of(&soundtrack->snapshot->hero.body);
        soundtrack->boss_windup = windup_of(&soundtrack->snapshot->boss);
        soundtrack->conductor.mourning = false;
        channels_drop_held(audio_channels(soundtrack->audio));
    }
}
