#include "front/tutorial/tutor.h"

#include "content/fields.h"
#include "content/json_file.h"
#include "front/input/aiming.h"
#include "front/tutorial/survey.h"

#define FOLDER "maps/tutorial"
#define CAST_VERSION 1
#define MAX_CAST_BYTES 4096
#define BREATH_SECONDS 3.0f
#define REACTION_SECONDS 0.5f /* an order that comes sooner was meant for the foe */
#define PATIENCE (25 * CINDER_TICKS_PER_SECOND)
#define LULL CINDER_TICKS_PER_SECOND /* between the last foe and the next */

static bool read_cast(Tutor *tutor, const char *path, Error *error) {
    static const char *const roles[ROLE_COUNT] = {"fighter", "runner", "bomber", "bruiser"};
    json_t *root = json_file_read(path, MAX_CAST_BYTES, error);
    if (!root) {
        return false;
    }
    int32_t version = 0;
    bool read =
        field_int(root, "version", FIELD_REQUIRED, CAST_VERSION, CAST_VERSION, &version, error);
    for (int role = 0; read && role < ROLE_COUNT; role++) {
        const char *unit = "";
        read = field_text(root, roles[role], FIELD_REQUIRED, &unit, error);
        text_copy(tutor->cast[role], sizeof tutor->cast[role], unit);
    }
    json_decref(root);
    return read || fail_in(error, "%s", path);
}

bool tutor_start(Tutor *tutor, const Catalogue *catalogue, MatchOptions options, Error *error) {
    Path map = path_join(catalogue->places.assets.text, FOLDER "/glade.tmj");
    Path cast = path_join(catalogue->places.assets.text, FOLDER "/cast.json");
    *tutor = (Tutor){0};
    if (!read_cast(tutor, cast.text, error)) {
        return false;
    }
    /* Endless, so that calling waves too soon cannot use them up. */
    MatchOptions lesson = {.hero = options.hero,
                           .category = options.category,
                           .map = map.text,
                           .difficulty = CINDER_EASY,
                           .endless = true,
                           .seed = options.seed};
    tutor->match = match_start(catalogue, &lesson, error);
    if (tutor->match && match_fault(tutor->match)) {
        error_set(error, "%s", match_fault(tutor->match)->summary.text);
        match_end(tutor->match);
        tutor->match = NULL;
    }
    return tutor->match;
}

Situation tutor_situation(const Tutor *tutor) {
    const Snapshot *snapshot = match_snapshot(tutor->match);
    return (Situation){snapshot,
                       match_description(tutor->match),
                       match_map(tutor->match)->battlefield,
                       &tutor->doings,
                       tutor->knows,
                       snapshot->tick - tutor->began_at};
}

void tutor_hear_reply(void *self, const Reply *reply) {
    Tutor *tutor = self;
    const Command *command = &reply->command;
    Doings *doings = &tutor->doings;
    tutor->gift = command->id == tutor->gift ? 0 : tutor->gift;
    if (reply->refusal[0]) {
        return;
    }
    Situation now = tutor_situation(tutor);
    CommandKind kind = command->kind;
    doings->obeyed[kind] = true;
    doings->obeyed[COMMAND_ATTACK] |= kind == COMMAND_CAST && command->slot == CINDER_SLOT_ATTACK;
    bool is_meant = tutor->is_steered || doings->threatened_for >= REACTION_SECONDS;
    doings->has_reacted |= doings->is_threatened && is_meant &&
                           (kind == COMMAND_MOVE || kind == COMMAND_DASH || kind == COMMAND_FELL);
    tutor->knows.dashes |= kind == COMMAND_DASH;
    tutor->knows.spends_points |=
        kind == COMMAND_TRAIN ||
        (kind == COMMAND_OPEN && survey_skill(&now, command->slot)->price == 0);
}

static void hear_cast(Tutor *tutor, const Situation *now, uint16_t skill) {
    for (CinderSlot slot = CINDER_SLOT_Q; slot < CINDER_SLOT_COUNT; slot++) {
        if (now->snapshot->hero.slots[slot].skill == skill) {
            tutor->doings.cast[slot] = true;
            tutor->knows.aims |= aiming_is_needed(survey_definition(now, skill)->targeting);
        }
    }
}

void tutor_hear_cue(void *self, const Cue *cue) {
    Tutor *tutor = self;
    Situation now = tutor_situation(tutor);
    bool is_hero = cinder_same_unit(cue->unit, now.snapshot->hero.body.unit);
    if (cue->kind == CUE_CAST && is_hero) {
        hear_cast(tutor, &now, cue->definition);
    } else if (cue->kind == CUE_DEATH && !is_hero) {
        bool is_timber =
            text_equal(survey_definition(&now, cue->definition)->id, GAME_ID "/" TIMBER_ID);
        tutor->doings.has_felled |= is_timber;
        tutor->doings.has_struck_down |= !is_timber && tutor->doings.obeyed[COMMAND_ATTACK];
    }
}

/* A dodge is to be out of a warning while it still fills. */
static void follow_threat(Doings *doings, const Situation *now, float seconds) {
    if (survey_threat(now)) {
        doings->is_threatened = true;
        doings->threatened_for += seconds;
    } else if (doings->is_threatened) {
        doings->has_dodged |= survey_has_warning(now);
        doings->is_threatened = doings->has_reacted = false;
        doings->threatened_for = 0;
    }
}

static void give(Tutor *tutor, Command command) {
    tutor->gift = match_command(tutor->match, command);
}

/* One thing at a time, each seen to have come before the next is judged to be lacking. */
static void provide(Tutor *tutor, const Snapshot *snapshot) {
    const Needs *needs = &tutor->task.needs;
    if (tutor->gift) {
        return;
    }
    if (snapshot->gold < needs->gold) {
        give(tutor, (Command){.kind = COMMAND_GOLD, .amount = needs->gold - snapshot->gold});
    } else if (snapshot->wood < needs->wood) {
        give(tutor, (Command){.kind = COMMAND_WOOD, .amount = needs->wood - snapshot->wood});
    } else if (snapshot->hero.points < needs->points) {
        give(tutor, (Command){.kind = COMMAND_LEVEL, .amount = snapshot->hero.level + 1});
    } else if (needs->foes > 0 && snapshot->tick - tutor->foes_at >= LULL) {
        Command spawn = {.kind = COMMAND_SPAWN, .amount = needs->foes, .aim.point = needs->foes_at};
        text_copy(spawn.name, sizeof spawn.name, tutor->cast[needs->role]);
        give(tutor, spawn);
        tutor->foes_at = snapshot->tick;
    }
}

static void begin_next(Tutor *tutor) {
    tutor->lesson++;
    tutor->task = (Task){0};
    tutor->began_at = match_snapshot(tutor->match)->tick;
    tutor->waited = 0;
}

void tutor_skip(Tutor *tutor) {
    if (tutor->lesson < LESSON_COUNT) {
        tutor->doings = (Doings){0};
        begin_next(tutor);
    }
}

/* Passes over the lessons that have nothing to ask. */
static void find_task(Tutor *tutor) {
    while (tutor->lesson < LESSON_COUNT) {
        Situation now = tutor_situation(tutor);
        tutor->task = lesson_task(tutor->lesson, &now);
        if (tutor->task.ask != ASK_NOTHING) {
            return;
        }
        begin_next(tutor);
    }
}

bool tutor_counts_seconds(const Tutor *tutor) {
    return tutor->task.ask == ASK_DONE ||
           (tutor->doings.is_threatened && tutor->doings.threatened_for < REACTION_SECONDS);
}

bool tutor_update(Tutor *tutor, float seconds) {
    Situation now = tutor_situation(tutor);
    const Snapshot *snapshot = now.snapshot;
    int32_t ticks = max_int(snapshot->tick - tutor->seen_at, 0);
    tutor->seen_at = snapshot->tick;
    tutor->foes_at = survey_foe(&now) ? snapshot->tick : min_int(tutor->foes_at, snapshot->tick);
    if (!snapshot->has_book || tutor->lesson == LESSON_COUNT) {
        return false;
    }
    if (tutor->task.ask == ASK_DONE) {
        tutor->breath -= seconds;
        if (tutor->breath > 0) {
            return false;
        }
        begin_next(tutor);
    }
    tutor->waited += tutor->task.is_out_of_hand ? ticks : 0;
    if (tutor->waited > PATIENCE) {
        tutor_skip(tutor);
    }
    follow_threat(&tutor->doings, &now, seconds);
    tutor->doings.has_reacted |=
        tutor->doings.is_threatened && tutor->is_steered && snapshot->hero.body.pose == POSE_WALK;
    find_task(tutor);
    if (tutor->task.ask == ASK_DONE) {
        tutor->doings = (Doings){0}; /* now, so that what is done in the breath counts */
        tutor->breath = BREATH_SECONDS;
        return true;
    }
    provide(tutor, snapshot);
    return false;
}
