#include "session/call.h"

#include "modes/skill_book.h"
#include "world/cast.h"

static bool deliver(CinderGame *game, const CinderCast *given) {
    Call call = call_to_change(game, "skills->deliver");
    check_given(&call, "cast", given);
    if (!call.ok) {
        return false;
    }
    CinderCast cast = *given;
    DefId skill = take_definition(&call, CINDER_DEF_SKILL, cast.skill);
    Unit *caster = take_unit(&call, cast.caster);
    check_vec(&call, "origin", cast.origin);
    check_vec(&call, "point", cast.point);
    check_vec(&call, "end", cast.end);
    check_amount(&call, "damage", cast.damage);
    if (call.ok) {
        cast_deliver(call.world, caster, skill, &cast);
    }
    return call.ok;
}

static Unit *take_slot(Call *call, CinderUnit handle, CinderSlot slot) {
    check_choice(call, "slot", slot, CINDER_SLOT_COUNT);
    return take_unit(call, handle);
}

static bool equip(CinderGame *game, CinderUnit handle, CinderSlot slot, const CinderSkillDef *def) {
    Call call = call_to_change(game, "skills->equip");
    DefId skill = take_optional_definition(&call, CINDER_DEF_SKILL, def);
    Unit *unit = take_slot(&call, handle, slot);
    if (call.ok) {
        slot_equip(call.world, unit, slot, skill);
    }
    return call.ok;
}

static const CinderSkillDef *equipped(CinderGame *game, CinderUnit handle, CinderSlot slot) {
    Call call = call_to_read(game, "skills->equipped");
    const Unit *unit = take_slot(&call, handle, slot);
    DefId skill = call.ok ? slot_skill(call.world, unit, slot) : 0;
    return (const CinderSkillDef *)call.world->definitions[skill].origin;
}

static int32_t cooldown(CinderGame *game, CinderUnit handle, CinderSlot slot) {
    Call call = call_to_read(game, "skills->cooldown");
    const Unit *unit = take_slot(&call, handle, slot);
    return call.ok ? slot_cooldown_left(call.world, unit, slot) : 0;
}

static bool set_cooldown(CinderGame *game, CinderUnit handle, CinderSlot slot, int32_t ticks) {
    Call call = call_to_change(game, "skills->set_cooldown");
    check_ticks(&call, "ticks", ticks);
    Unit *unit = take_slot(&call, handle, slot);
    if (call.ok) {
        slot_set_cooldown(call.world, unit, slot, ticks);
    }
    return call.ok;
}

static bool equip_category(CinderGame *game, const CinderCategoryDef *def) {
    Call call = call_to_change(game, "skills->equip_category");
    DefId page = take_definition(&call, CINDER_DEF_CATEGORY, def);
    Unit *hero = unit_find(call.world, call.world->now.hero);
    REQUIRE(&call, hero && book_has_page(call.world, page),
            "the category is not one of the hero's `categories`");
    if (call.ok) {
        book_equip_page(call.world, hero, page);
    }
    return call.ok;
}

const CinderSkillsApi skills_api = {
    .size = sizeof skills_api,
    .deliver = deliver,
    .equip = equip,
    .equipped = equipped,
    .cooldown = cooldown,
    .set_cooldown = set_cooldown,
    .equip_category = equip_category,
};
