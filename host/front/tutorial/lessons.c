#include "base/text.h"
#include "front/tutorial/lesson_parts.h"

#define RING_GAP 12.0f
#define LEAK_RUN 30.0f /* from the objective's edge */

Task task_at(Ask ask, CommandKind kind, const UnitView *unit) {
    Task task = {.ask = ask, .command.kind = kind};
    if (unit) {
        task.command.aim = (CinderAim){.target = unit->unit, .point = unit->at, .end = unit->at};
        task.subject = unit->definition;
        task.mark_radius = unit->radius + RING_GAP;
    }
    return task;
}

Task task_of_fighting(const Situation *now, Ask ask, Role role, int32_t count, float distance) {
    Task task = task_at(ask, COMMAND_ATTACK, survey_foe(now));
    task.needs = (Needs){.foes = count,
                         .role = role,
                         .foes_at = survey_road(now, now->snapshot->hero.body.at, distance)};
    return task;
}

Needs needs_leak(const Situation *now) {
    const UnitView *objective = &now->snapshot->objective;
    return (Needs){.foes = 1,
                   .role = ROLE_RUNNER,
                   .foes_at = survey_road(now, objective->at, objective->radius + LEAK_RUN)};
}

static Task teach_omens(const Situation *now) {
    const OmensView *omens = &now->snapshot->omens;
    const OmenOfferView *offer = &omens->offers[0];
    if (omens->taken) {
        return TASK_DONE;
    }
    if (!offer->omen) {
        return NO_TASK;
    }
    Task task = {ASK_OMEN, {.kind = COMMAND_OMEN}, offer->omen, .needs.gold = offer->price};
    text_copy(task.command.name, sizeof task.command.name, survey_definition(now, offer->omen)->id);
    return task;
}

static Task teach_calling(const Situation *now) {
    return now->snapshot->wave_waits ? task_at(ASK_CALL, COMMAND_CALL_WAVE, NULL) : TASK_DONE;
}

static Task teach_holding(const Situation *now) {
    if (now->snapshot->wave_waits) {
        return now->snapshot->wave > 0 ? TASK_DONE : NO_TASK;
    }
    Task task = task_at(ASK_HOLD, COMMAND_ATTACK, survey_foe(now));
    task.mark_radius = 0;
    return task;
}

static Task teach_help(const Situation *now) {
    return now->doings->has_seen_help ? TASK_DONE : (Task){.ask = ASK_HELP};
}

Task lesson_task(Lesson lesson, const Situation *now) {
    static Task (*const teach[LESSON_COUNT])(const Situation *) = {
        [LESSON_GOAL] = teach_goal,         [LESSON_WALK] = teach_walking,
        [LESSON_ATTACK] = teach_attacking,  [LESSON_BUILD] = teach_building,
        [LESSON_IMPROVE] = teach_improving, [LESSON_SKILL] = teach_skill,
        [LESSON_COOLDOWN] = teach_cooldown, [LESSON_DODGE] = teach_dodging,
        [LESSON_DASH] = teach_dashing,      [LESSON_OPEN] = teach_opening,
        [LESSON_TRAIN] = teach_training,    [LESSON_AIM] = teach_aiming,
        [LESSON_UPGRADE] = teach_upgrading, [LESSON_BUY] = teach_buying,
        [LESSON_DRINK] = teach_drinking,    [LESSON_FELL] = teach_felling,
        [LESSON_REPAIR] = teach_repairing,  [LESSON_OMEN] = teach_omens,
        [LESSON_CALL] = teach_calling,      [LESSON_HOLD] = teach_holding,
        [LESSON_HELP] = teach_help};
    Task task = teach[lesson](now);
    bool is_dead = now->snapshot->hero.body.pose == POSE_DEAD;
    return is_dead && task.ask > ASK_DONE ? (Task){.ask = ASK_AWAIT_REVIVAL} : task;
}
