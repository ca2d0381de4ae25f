#include "base/text.h"
#include "front/tutorial/lesson_parts.h"

#define BRUISERS 2
#define MOST_BRUISERS 5
#define PACK_GROWTH (5 * CINDER_TICKS_PER_SECOND) /* for a hero who kills them all unhurt */
#define CLEAR_OF_OBJECTIVE 150.0f                 /* nearer, foes are gone before they strike */
#define BRUISERS_FROM 56.0f
#define DOORSTEP 100.0f
#define DOORSTEP_RADIUS 30.0f
#define SLOTS_WITH_UPGRADES (CINDER_SLOT_PASSIVE + 1)

static Task naming(const Situation *now, Task task, uint16_t definition) {
    task.subject = definition;
    text_copy(task.command.name, sizeof task.command.name, survey_definition(now, definition)->id);
    return task;
}

/* To a place beside the objective: a click on its picture would lead behind it. */
static Task going_home(const Situation *now, Ask ask) {
    CinderVec doorstep = survey_road(now, now->snapshot->objective.at, DOORSTEP);
    return (Task){
        ask, {.kind = COMMAND_MOVE, .aim.point = doorstep}, .mark_radius = DOORSTEP_RADIUS};
}

Task teach_improving(const Situation *now) {
    const BuildingView *selected = &now->snapshot->building;
    bool is_selected = cinder_is_unit(selected->body.unit);
    const UnitView *building = is_selected ? &selected->body : survey_building(now);
    if (now->doings->obeyed[COMMAND_IMPROVE]) {
        return TASK_DONE;
    }
    const ImprovementInfo *next =
        survey_definition(now, building ? building->definition : 0)->improvements;
    if (!next->into) {
        return NO_TASK;
    }
    Task task = task_at(is_selected ? ASK_IMPROVE : ASK_SELECT, COMMAND_IMPROVE, building);
    task.needs = (Needs){.gold = next->gold, .wood = next->wood};
    task.mark_radius = is_selected ? 0 : task.mark_radius;
    task.is_out_of_hand = is_selected && selected->refusals[0][0];
    return task;
}

/* Each level still to come gives one. */
static bool can_have_points(const Situation *now, int32_t points) {
    const HeroView *hero = &now->snapshot->hero;
    return hero->points + MAX_LEVEL - hero->level >= points;
}

Task teach_opening(const Situation *now) {
    if (now->doings->obeyed[COMMAND_OPEN]) {
        return TASK_DONE;
    }
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        const SlotView *held = &now->snapshot->hero.slots[slot];
        const LockView *lock = &now->snapshot->book.locks[slot];
        if (held->is_locked && can_have_points(now, lock->points)) {
            return (Task){lock->gold > 0 ? ASK_BLUEPRINT : ASK_OPEN,
                          {.kind = COMMAND_OPEN, .slot = slot},
                          held->skill,
                          .needs = {.gold = lock->gold, .points = lock->points}};
        }
    }
    return NO_TASK;
}

/* For a hero whose slots take no points. */
Task teach_training(const Situation *now) {
    const BookView *book = &now->snapshot->book;
    if (now->doings->obeyed[COMMAND_TRAIN]) {
        return TASK_DONE;
    }
    if (now->knows.spends_points || book->training_count == 0 || !can_have_points(now, 1)) {
        return NO_TASK;
    }
    Task task = {ASK_TRAIN, {.kind = COMMAND_TRAIN}, .needs.points = 1};
    return naming(now, task, book->trainings[0].stat);
}

Task teach_upgrading(const Situation *now) {
    if (now->doings->obeyed[COMMAND_UPGRADE]) {
        return TASK_DONE;
    }
    /* The basic attack comes last: a skill's upgrade is more plainly seen. */
    for (int i = 1; i <= SLOTS_WITH_UPGRADES; i++) {
        CinderSlot slot = (CinderSlot)(i % SLOTS_WITH_UPGRADES);
        const SlotView *held = &now->snapshot->hero.slots[slot];
        const DefinitionInfo *skill = survey_skill(now, slot);
        if (skill->upgrade && !held->is_locked && skill->targeting != CINDER_TARGET_PASSIVE) {
            return (Task){ASK_UPGRADE,
                          {.kind = COMMAND_UPGRADE, .slot = slot},
                          held->skill,
                          .needs.gold = skill->upgrade_price};
        }
    }
    return NO_TASK;
}

/* Its place on the belt, or -1. */
static int healing_potion(const Situation *now) {
    for (int place = 0; place < CINDER_BELT_PLACES; place++) {
        const PotionView *potion = &now->snapshot->hero.belt[place];
        if (potion->count > 0 && survey_definition(now, potion->item)->heals > 0) {
            return place;
        }
    }
    return -1;
}

Task teach_buying(const Situation *now) {
    const Snapshot *snapshot = now->snapshot;
    if (healing_potion(now) >= 0) {
        return TASK_DONE;
    }
    for (uint32_t i = 0; i < snapshot->book.ware_count; i++) {
        const WareView *ware = &snapshot->book.wares[i];
        const DefinitionInfo *item = survey_definition(now, ware->item);
        if (item->item_kind != CINDER_POTION || item->heals <= 0) {
            continue;
        }
        if (!snapshot->hero.is_at_objective) {
            return going_home(now, ASK_GO_TO_SHOP);
        }
        Task task = {ASK_BUY, {.kind = COMMAND_BUY}, .needs.gold = ware->price};
        task.is_out_of_hand = ware->buy_refusal[0];
        return naming(now, task, ware->item);
    }
    return NO_TASK;
}

Task teach_drinking(const Situation *now) {
    int place = healing_potion(now);
    if (now->doings->obeyed[COMMAND_DRINK]) {
        return TASK_DONE;
    }
    if (place < 0) {
        return NO_TASK;
    }
    const PotionView *potion = &now->snapshot->hero.belt[place];
    float gap = cinder_distance(now->snapshot->hero.body.at, now->snapshot->objective.at);
    if (potion->refusal[0] && gap < CLEAR_OF_OBJECTIVE) {
        return teach_walking(now);
    }
    if (potion->refusal[0]) {
        int32_t pack = min_int(BRUISERS + now->age / PACK_GROWTH, MOST_BRUISERS);
        Task task = task_of_fighting(now, ASK_GET_HURT, ROLE_BRUISER, pack, BRUISERS_FROM);
        task.is_out_of_hand = true;
        return task;
    }
    /* Or the wound would close before the words were read. */
    Task task = {ASK_DRINK, {.kind = COMMAND_DRINK}, .place = place, .stops_time = true};
    return naming(now, task, potion->item);
}

Task teach_felling(const Situation *now) {
    const UnitView *timber = survey_timber(now);
    if (now->doings->has_felled) {
        return TASK_DONE;
    }
    return timber ? task_at(ASK_FELL, COMMAND_FELL, timber) : NO_TASK;
}

Task teach_repairing(const Situation *now) {
    const Snapshot *snapshot = now->snapshot;
    if (now->doings->obeyed[COMMAND_REPAIR]) {
        return TASK_DONE;
    }
    Task task = snapshot->hero.is_at_objective ? task_at(ASK_REPAIR, COMMAND_REPAIR, NULL)
                                               : going_home(now, ASK_GO_TO_REPAIR);
    if (snapshot->objective.health >= snapshot->objective.max_health) {
        task.needs = needs_leak(now);
        task.is_out_of_hand = true;
    }
    task.needs.wood = 1;
    return task;
}
