#include "front/tutorial/lesson_parts.h"

#include "front/input/aiming.h"

#define GOAL_TICKS (9 * CINDER_TICKS_PER_SECOND)
#define LEAK_AFTER (3 * CINDER_TICKS_PER_SECOND)
#define GOAL_RUN 130.0f      /* far enough that the runner is seen */
#define POST_DISTANCE 210.0f /* from the objective, on the road */
#define POST_RADIUS 34.0f
#define FAR 280.0f /* in sight, and beyond what most heroes attack unbidden */
#define NEAR 170.0f
#define AT_HAND 34.0f
#define TARGETS 3
#define SITE_RADIUS 22.0f
#define ESCAPE 90.0f

Task teach_goal(const Situation *now) {
    const Snapshot *snapshot = now->snapshot;
    if (now->age >= GOAL_TICKS) {
        return TASK_DONE;
    }
    Task task = task_at(ASK_WATCH, COMMAND_STOP, &snapshot->objective);
    if (now->age >= LEAK_AFTER && snapshot->tally.leaks + snapshot->tally.kills == 0) {
        task.needs = needs_leak(now);
        task.needs.foes = TARGETS; /* a hero may shoot one down */
        task.needs.foes_at = survey_road(now, snapshot->objective.at, GOAL_RUN);
    }
    return task;
}

Task teach_walking(const Situation *now) {
    CinderVec post = survey_road(now, now->snapshot->objective.at, POST_DISTANCE);
    if (cinder_distance(now->snapshot->hero.body.at, post) <= POST_RADIUS) {
        return TASK_DONE;
    }
    return (Task){ASK_WALK, {.kind = COMMAND_MOVE, .aim.point = post}, .mark_radius = POST_RADIUS};
}

Task teach_attacking(const Situation *now) {
    const SlotView *attack = &now->snapshot->hero.slots[CINDER_SLOT_ATTACK];
    if (now->doings->has_struck_down) {
        return TASK_DONE;
    }
    Task task = task_of_fighting(now, ASK_ATTACK, ROLE_FIGHTER, 1, FAR);
    task.is_out_of_hand = now->doings->obeyed[COMMAND_ATTACK] || attack->refusal[0];
    return attack->skill ? task : NO_TASK;
}

/* Turns a task that uses a slot into what must come first, if anything must. */
static Task once_usable(const Situation *now, Task task, CinderSlot slot) {
    const SlotView *held = &now->snapshot->hero.slots[slot];
    const DefinitionInfo *skill = survey_skill(now, slot);
    const ResourceView *resource = survey_resource(now, skill);
    const UnitView *hero = &now->snapshot->hero.body;
    if (hero->pose == POSE_WINDUP && hero->skill == held->skill) {
        task.needs = (Needs){0}; /* it is paid for, and about to be done */
    } else if (held->cooldown_left > 0) {
        task = (Task){.ask = ASK_AWAIT_COOLDOWN};
    } else if (resource->amount < skill->cost && resource->regen > 0) {
        task = (Task){.ask = ASK_AWAIT_RESOURCE};
    } else if (resource->amount < skill->cost) {
        task = task_of_fighting(now, ASK_EARN_RESOURCE, ROLE_FIGHTER, TARGETS, NEAR);
    }
    task.command.slot = slot;
    task.subject = held->skill;
    task.needs.gold = skill->gold;
    task.needs.wood = skill->wood;
    task.is_out_of_hand = held->refusal[0] || now->doings->obeyed[COMMAND_CAST];
    return task;
}

Task teach_building(const Situation *now) {
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill = survey_skill(now, slot);
        if (skill->targeting != CINDER_TARGET_SITE || now->snapshot->hero.slots[slot].is_locked) {
            continue;
        }
        if (survey_building(now) || now->doings->cast[slot]) {
            return TASK_DONE;
        }
        CinderVec site = survey_site(now, survey_definition(now, skill->summons));
        Task task = {
            ASK_BUILD, {.kind = COMMAND_CAST, .aim.point = site}, .mark_radius = SITE_RADIUS};
        return once_usable(now, task, slot);
    }
    return NO_TASK;
}

static Task teach_slot(const Situation *now, Ask ask, CinderSlot slot) {
    if (slot == CINDER_SLOT_COUNT) {
        return NO_TASK;
    }
    if (now->doings->cast[slot]) {
        return (Task){.ask = ASK_DONE, .command.slot = slot};
    }
    const DefinitionInfo *skill = survey_skill(now, slot);
    Task task = task_of_fighting(now, ask, ROLE_FIGHTER, TARGETS, FAR);
    if (skill->targeting == CINDER_TARGET_OWNED) {
        task = task_at(ask, COMMAND_CAST, survey_building(now));
    } else if (skill->targeting == CINDER_TARGET_ALLY) {
        task = task_at(ask, COMMAND_CAST, &now->snapshot->hero.body);
    } else if (!aiming_is_needed(skill->targeting)) {
        task.mark_radius = 0;
    }
    task.command.kind = COMMAND_CAST;
    return once_usable(now, task, slot);
}

Task teach_skill(const Situation *now) {
    return teach_slot(now, ASK_CAST, survey_first_skill(now, false));
}

Task teach_cooldown(const Situation *now) {
    return teach_slot(now, ASK_CAST_AGAIN, survey_first_skill(now, false));
}

/* For a hero whose first skill needs no aim. */
Task teach_aiming(const Situation *now) {
    Task task = teach_slot(now, ASK_CAST, survey_first_skill(now, true));
    return now->knows.aims && task.ask != ASK_DONE ? NO_TASK : task;
}

Task teach_dodging(const Situation *now) {
    const Doings *doings = now->doings;
    const EffectView *threat = survey_threat(now);
    CinderVec hero = now->snapshot->hero.body.at;
    if (doings->has_dodged) {
        return TASK_DONE;
    }
    if (!threat && !doings->is_threatened) {
        Task task = task_of_fighting(now, ASK_PROVOKE, ROLE_BOMBER, 1, AT_HAND);
        task.needs.foes = survey_has_warning(now) ? 0 : 1;
        task.needs.foes_at = cinder_add(
            hero, cinder_scale(cinder_direction(now->snapshot->objective.at, hero), AT_HAND));
        task.is_out_of_hand = true;
        return task;
    }
    CinderVec away = threat ? cinder_direction(threat->at, hero) : (CinderVec){0};
    return (Task){ASK_DODGE,
                  {.kind = COMMAND_MOVE, .aim.point = cinder_add(hero, cinder_scale(away, ESCAPE))},
                  .stops_time = threat && !doings->has_reacted};
}

Task teach_dashing(const Situation *now) {
    if (now->doings->obeyed[COMMAND_DASH]) {
        return TASK_DONE;
    }
    Task task = {.ask = ASK_DASH,
                 .command = {.kind = COMMAND_DASH, .aim.point = now->snapshot->objective.at}};
    return now->knows.dashes ? NO_TASK : task;
}
