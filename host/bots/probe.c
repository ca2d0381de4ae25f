/* Hunting a foe that is only a shimmer. Like a player, the bot can only guess where it stands. */
#include "bots/view.h"

#include "world/order.h"
#include "world/slot.h"
#include "world/weather.h"

#define NOTICED_WITHIN 300.0f
#define GUESSWORK 35.0f /* each way */
#define SHADOWS_AT 70.0f

static bool could_reach(const BotView *view, DefId id, CinderVec point) {
    const CinderSkillDef *def = &skill_type(view->world, id)->def;
    float distance = cinder_distance(view->at, point);
    if (def->targeting == CINDER_TARGET_SELF) {
        return distance < skill_radius(view->world->definitions, id);
    }
    return (def->targeting == CINDER_TARGET_POINT || def->targeting == CINDER_TARGET_DIRECTION) &&
           distance < weather_range(view->world, view->hero, def->range);
}

static bool strike_blind(BotView *view, CinderVec point, Command *command) {
    CinderAim aim = {.point = point, .end = point};
    for (CinderSlot slot = CINDER_SLOT_ATTACK; slot < CINDER_SLOT_R; slot++) {
        DefId id = slot_skill(view->world, view->hero, slot);
        if (id && skill_type(view->world, id)->def.hint == CINDER_HINT_HARM &&
            could_reach(view, id, point) &&
            !order_cast_refusal(view->world, view->hero, slot, aim)) {
            *command = (Command){.kind = COMMAND_CAST, .slot = slot, .aim = aim};
            return true;
        }
    }
    return false;
}

bool bot_probe(BotView *view, Command *command) {
    Query unseen = foes_near(view, view->at, NOTICED_WITHIN);
    unseen.with_flags = CINDER_INVISIBLE;
    unseen.without_flags = CINDER_UNTARGETABLE | CINDER_HIDDEN;
    const Unit *foe = view->is_expert ? query_best(view->world, &unseen, CINDER_NEAREST) : NULL;
    if (!foe) {
        return false;
    }
    CinderVec guess = unit_position(view->world, foe);
    guess.x += random_between(&view->random, -GUESSWORK, GUESSWORK);
    guess.y += random_between(&view->random, -GUESSWORK, GUESSWORK);
    if (strike_blind(view, guess, command)) {
        return true;
    }
    if (view->is_penned || view->nearest_gap < NOTICED_WITHIN) {
        return false;
    }
    *command =
        (Command){.kind = COMMAND_MOVE, .aim.point = cinder_toward(guess, view->at, SHADOWS_AT)};
    return true;
}
