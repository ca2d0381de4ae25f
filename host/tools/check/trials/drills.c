/* Every skill is cast at every kind of target, in a match of its own. One that is refused at all of
 * them is tried again after a killing, and after each other skill, since it may need what those
 * leave behind. */
#include "tools/check/trials/exercise.h"

#define CPU_FOR_A_SKILL 1.0 /* seconds; it usually takes a hundredth of that */
#define MOST_LEADS 3        /* in a chain */
#define MOST_GUESSES 600    /* at what refused skills need, over all of them */
#define VOLLEY 6            /* more casts, for what happens only every so often */
#define FLIGHT_TICKS 45
#define LINGER_TICKS 180
#define LONGEST_WAIT 1800

static const char *const target_names[DRILL_TARGET_COUNT] = {
    [AT_FOE] = "a foe",
    [AT_FLYER] = "a flyer",
    [AT_BOSS] = "a boss",
    [AT_STRUCTURE] = "a structure",
    [AT_TOUCHING_FOE] = "a foe at zero distance",
    [AT_ALLY] = "an ally",
    [AT_SUMMONS] = "its own summons",
    [AT_SELF] = "itself",
    [AT_BARE_GROUND] = "bare ground",
    [AT_BLOCKED_GROUND] = "blocked ground",
    [AT_OFF_THE_MAP] = "a point off the map",
};

typedef struct Drills {
    Trial *trial;
    Scenario scenario;
    Description *description;
    uint16_t plugin;
    Exercise *exercises;
    uint16_t summoner; /* a skill that has been seen to leave a summons; or 0 */
    uint32_t done, total, guesses;
} Drills;

static const DefinitionInfo *info_of(const Drills *drills, const Exercise *exercise) {
    return &drills->description->definitions[exercise->drill.subject];
}

static int32_t wait_of(int64_t ticks) {
    return ticks < LONGEST_WAIT ? (int32_t)ticks : LONGEST_WAIT;
}

static int32_t ticks_after_effect(const DefinitionInfo *skill) {
    return wait_of((int64_t)skill->channel + skill->recovery + FLIGHT_TICKS);
}

static Run start(Drills *drills, bool *has_failed) {
    Run run = {.trial = drills->trial,
               .scenario = &drills->scenario,
               .doing = {"starting a match"},
               .cpu_allowance = CPU_FOR_A_SKILL,
               .is_rehearsal = true};
    run_start(&run);
    run_wait(&run, 1);
    *has_failed = run.has_failed;
    return run;
}

static void say_doing(Run *run, const DefinitionInfo *skill, const char *target) {
    bool is_passive = skill->targeting == CINDER_TARGET_PASSIVE;
    error_set(&run->doing, is_passive ? "bearing %s beside %s" : "casting %s at %s", skill->id,
              target);
}

static bool is_held(const Drills *drills, const Run *run, const Exercise *exercise) {
    return run_goes_on(run) && exercise_is_held(exercise, drills->description, run_snapshot(run));
}

static void bring_about(Drills *drills, Run *run, const Exercise *exercise, int32_t depth);

static void cast_first(Drills *drills, Run *run, uint16_t skill, int32_t depth) {
    const Exercise *lead = &drills->exercises[skill];
    const DefinitionInfo *info = info_of(drills, lead);
    bring_about(drills, run, lead, depth + 1);
    say_doing(run, info, target_names[lead->drill.target]);
    run_drill(run, lead->drill, wait_of((int64_t)info->windup + ticks_after_effect(info)));
}

/* Does what has been learnt to come before the skill. */
static void bring_about(Drills *drills, Run *run, const Exercise *exercise, int32_t depth) {
    if (exercise->lead && depth < MOST_LEADS &&
        (exercise->needs_lead || !is_held(drills, run, exercise))) {
        cast_first(drills, run, exercise->lead, depth);
    }
    if (exercise->needs_corpses) {
        Drill among_foes = exercise->drill;
        among_foes.target = AT_FOE;
        say_doing(run, info_of(drills, exercise), "a foe");
        run_drill(run, among_foes, 0);
        run_drill(run, (Drill){.kind = DRILL_KILL_DUMMIES}, 1);
    }
}

/* Notes whom the cast has brought onto the field, and what they hold. */
static void learn_from(Drills *drills, const Run *run, const Exercise *cast) {
    const Snapshot *snapshot = run_snapshot(run);
    for (uint32_t id = 1; id < drills->description->definition_count; id++) {
        Exercise *other = &drills->exercises[id];
        if (other->is_own && !other->is_offered && !other->lead && !other->was_cast &&
            other->base != cast->base && is_held(drills, run, other)) {
            other->lead = cast->drill.subject;
        }
    }
    for (uint32_t i = 0; i < snapshot->unit_count && !drills->summoner && cast->is_offered; i++) {
        const UnitView *unit = &snapshot->units[i];
        if (cinder_is_unit(unit->owner) &&
            drills->description->definitions[unit->definition].plugin == drills->plugin) {
            drills->summoner = cast->drill.subject;
        }
    }
}

/* Returns whether the cast began. `ticks` then pass. */
static bool attempt(Drills *drills, Run *run, Exercise *exercise, Drill drill, const char *target,
                    int32_t ticks) {
    if (drill.target == AT_SUMMONS && drills->summoner && exercise->is_offered) {
        cast_first(drills, run, drills->summoner, 0);
    }
    bring_about(drills, run, exercise, 0);
    if (!run_goes_on(run)) {
        return false;
    }
    say_doing(run, info_of(drills, exercise), target);
    run_drill(run, drill, ticks);
    bool began = run->refusal[0] == '\0';
    if (!began && exercise->refusal[0] == '\0') {
        text_copy(exercise->refusal, sizeof exercise->refusal, run->refusal);
    }
    drills->trial->casts += began;
    exercise->was_cast |= began;
    return began;
}

/* A restart falls just after the skill has taken effect, while what it began is in the air. */
static bool cast_through(Drills *drills, Run *run, Exercise *exercise, Drill drill, bool restarts) {
    const DefinitionInfo *skill = info_of(drills, exercise);
    if (!attempt(drills, run, exercise, drill, target_names[drill.target],
                 wait_of((int64_t)skill->windup + 1))) {
        return false;
    }
    if (restarts) {
        run_mark_restart(run);
    }
    run_wait(run, ticks_after_effect(skill));
    if (run_goes_on(run)) {
        learn_from(drills, run, exercise);
    }
    return true;
}

static void cast_at_everything(Drills *drills, Run *run, Exercise *exercise) {
    Drill drill = exercise->drill;
    bool has_begun = cast_through(drills, run, exercise, drill, true);
    int32_t lasts = wait_of((int64_t)info_of(drills, exercise)->duration + LINGER_TICKS);
    run_wait(run, has_begun ? lasts : 0);
    for (drill.target = 0; drill.target < DRILL_TARGET_COUNT; drill.target++) {
        if (cast_through(drills, run, exercise, drill, !has_begun) && !has_begun) {
            exercise->drill.target = drill.target;
            has_begun = true;
        }
    }
    drill = exercise->drill;
    for (int32_t i = 0; i < VOLLEY; i++) {
        drill.is_hard_pressed = i % 2 == 1;
        cast_through(drills, run, exercise, drill, i == 0);
    }
}

static void cast_amid_deaths(Drills *drills, Run *run, Exercise *exercise) {
    const DefinitionInfo *skill = info_of(drills, exercise);
    int32_t windup = wait_of(skill->windup);
    int32_t lasts = wait_of((int64_t)windup + skill->channel + skill->duration + LINGER_TICKS);
    Drill drill = exercise->drill;
    const Drill kill = {.kind = DRILL_KILL_DUMMIES};
    attempt(drills, run, exercise, drill, "a unit that dies during the wind-up", 0);
    run_drill(run, kill, windup + ticks_after_effect(skill));
    attempt(drills, run, exercise, drill, "a unit that dies just afterwards", windup);
    run_drill(run, kill, lasts);
    attempt(drills, run, exercise, drill, "a foe, and dying at once", windup);
    run_drill(run, (Drill){.kind = DRILL_KILL_CASTER, .subject = drill.subject}, lasts);
}

static void finish(Drills *drills, Run *run, const char *id) {
    drills->trial->is_slow |= run_was_cut_short(run);
    error_set(&run->doing, "trying %s", id);
    run_again(run);
    run_end(run);
}

static bool may_go_on(const Drills *drills) {
    return trial_goes_on(drills->trial) && !drills->trial->is_slow;
}

static void drill_skill(Drills *drills, Exercise *exercise) {
    const char *id = info_of(drills, exercise)->id;
    check_progress(drills->trial->options, "Casting %s (%u of %u)", id, drills->done,
                   drills->total);
    Run run = start(drills, &exercise->has_failed);
    cast_at_everything(drills, &run, exercise);
    if (exercise->was_cast) {
        cast_amid_deaths(drills, &run, exercise);
    }
    exercise->has_failed = run.has_failed;
    finish(drills, &run, id);
}

/* Whether it is cast with what it is now thought to need. */
static bool try_once(Drills *drills, Exercise *exercise) {
    if (drills->guesses++ >= MOST_GUESSES) {
        return false;
    }
    Run run = start(drills, &exercise->has_failed);
    Drill drill = exercise->drill;
    if (!attempt(drills, &run, exercise, drill, target_names[drill.target], 0)) {
        drill.target = AT_SELF;
        attempt(drills, &run, exercise, drill, target_names[drill.target], 0);
    }
    exercise->has_failed = run.has_failed;
    run_end(&run);
    return exercise->was_cast;
}

static bool find_need(Drills *drills, Exercise *exercise) {
    exercise->needs_corpses = true;
    if (try_once(drills, exercise)) {
        return true;
    }
    exercise->needs_corpses = false;
    uint16_t lead = exercise->lead;
    exercise->needs_lead = true;
    for (uint32_t id = 1; id < drills->description->definition_count; id++) {
        const Exercise *other = &drills->exercises[id];
        exercise->lead = (uint16_t)id;
        bool can_lead =
            other->is_own ? other->was_cast && !other->has_failed : other->drill.kind == DRILL_CAST;
        if (can_lead && !exercise->has_failed && may_go_on(drills) && try_once(drills, exercise)) {
            return true;
        }
    }
    exercise->lead = lead;
    exercise->needs_lead = false;
    return false;
}

/* Those that others may lead to, or that are aimed at what others summon, come later. */
static int32_t round_of(const Exercise *exercise) {
    if (!exercise->is_offered) {
        return 2;
    }
    return exercise->drill.target == AT_SUMMONS || exercise->drill.target == AT_ALLY;
}

static void drill_skills(Drills *drills) {
    uint32_t count = drills->description->definition_count;
    Exercise *end = drills->exercises + count;
    int32_t *rounds = memory_new(count, sizeof *rounds);
    for (uint32_t id = 0; id < count; id++) {
        bool is_skill = drills->exercises[id].is_own;
        rounds[id] = is_skill ? round_of(&drills->exercises[id]) : -1;
        drills->total += is_skill;
    }
    for (int32_t round = 0; round <= 2; round++) {
        for (uint32_t id = 0; id < count && may_go_on(drills); id++) {
            if (rounds[id] == round) {
                drills->done++;
                drill_skill(drills, &drills->exercises[id]);
            }
        }
    }
    free(rounds);
    for (bool has_learnt = true; has_learnt;) {
        has_learnt = false;
        for (Exercise *exercise = drills->exercises; exercise < end; exercise++) {
            if (exercise->is_own && !exercise->was_cast && !exercise->has_failed &&
                may_go_on(drills) && find_need(drills, exercise)) {
                drill_skill(drills, exercise);
                has_learnt = true;
            }
        }
    }
    drills->trial->skills = (int32_t)drills->done;
}

static void drill_item(Drills *drills, uint16_t id) {
    const DefinitionInfo *item = &drills->description->definitions[id];
    check_progress(drills->trial->options, "Using %s", item->id);
    bool has_failed = false;
    Run run = start(drills, &has_failed);
    error_set(&run.doing, "using %s", item->id);
    run_drill(&run, (Drill){.kind = DRILL_BUY, .subject = id}, LINGER_TICKS);
    run_mark_restart(&run);
    run_wait(&run, wait_of((int64_t)item->duration + LONGEST_WAIT / 2));
    run_drill(&run, (Drill){.kind = DRILL_KILL_DUMMIES}, LINGER_TICKS);
    run_drill(&run, (Drill){.kind = DRILL_SELL, .subject = id}, LINGER_TICKS);
    finish(drills, &run, item->id);
}

static void drill_items(Drills *drills) {
    for (uint16_t id = 1; id < drills->description->definition_count && may_go_on(drills); id++) {
        const DefinitionInfo *info = &drills->description->definitions[id];
        if (info->kind == CINDER_DEF_ITEM && info->plugin == drills->plugin && info->is_offered) {
            drill_item(drills, id);
        }
    }
}

static void judge_use(const Drills *drills, const Exercise *exercise) {
    Trial *trial = drills->trial;
    const char *skill = info_of(drills, exercise)->id;
    if (exercise->has_failed || trial_has_seen(trial, TOPIC_CAST_IN_SIEGE, skill)) {
        return;
    }
    if (!exercise->was_cast && !trial_has_seen(trial, TOPIC_CAST, skill)) {
        findings_add(&trial->judgement->verdict.warnings,
                     "%s could never be cast, at any target or in a whole siege: \"%s\". Look at "
                     "its cost, its resource and its `refuse`",
                     skill, exercise->refusal);
    } else if (!exercise->is_listed && !exercise->lead) {
        /* No warning, since code may equip it at a turn that no trial took. */
        findings_add(
            &trial->judgement->notes,
            "%s is in the `skills` of no unit or category, and nothing was seen to equip it",
            skill);
    }
}

static void judge_uses(const Drills *drills) {
    for (uint32_t id = 1; id < drills->description->definition_count && may_go_on(drills); id++) {
        if (drills->exercises[id].is_own) {
            judge_use(drills, &drills->exercises[id]);
        }
    }
}

/* Learns the match's definitions, and has the worker look over the plugin's state. */
static bool open_drills(Drills *drills) {
    const Roster *roster = drills->scenario.roster;
    const Manifest *manifest = &drills->trial->plugin->manifest;
    bool has_failed = false;
    Run run = start(drills, &has_failed);
    run_drill(&run, (Drill){.kind = DRILL_AUDIT}, 0);
    if (!run.has_failed) {
        const Description *description = worker_description(run.worker);
        drills->description =
            memory_copy(description, description_size(description->definition_count));
        drills->plugin = (uint16_t)(roster_find(roster, manifest->id) - roster->files);
        const Offer *hero =
            &description->offers[roster_find(roster, roster->setup.hero) - roster->files];
        drills->exercises =
            exercises_plan(drills->description, drills->plugin, manifest->kind, hero->unit);
    }
    run_end(&run);
    return drills->exercises != NULL;
}

void drill_everything(Trial *trial) {
    Drills drills = {.trial = trial};
    if (!scenario_drills(trial, &drills.scenario)) {
        return;
    }
    if (open_drills(&drills)) {
        drill_skills(&drills);
        drill_items(&drills);
        rehearse_sieges(trial);
        judge_uses(&drills);
    }
    if (trial->is_slow) {
        findings_add(
            &trial->judgement->verdict.warnings,
            "it takes so much time that some trials were cut short or left out; look for a callback that does too much");
    }
    free(drills.exercises);
    free(drills.description);
    scenario_free(&drills.scenario);
}
