#include "plugins/heroes.h"

#include "world/world.h"

CinderGame *start_as(const char *category) {
    char hero[ID_SIZE];
    text_format(hero, sizeof hero, "%.*s", (int)strcspn(category, "/"), category);
    ArenaOptions options = yard_options(hero);
    options.category = category;
    CinderGame *game = arena_start(&options);
    set_resource(CINDER_MAX_NUMBER / 2);
    return game;
}

CinderGame *start_to_try(const char *category, CinderSlot slot, bool upgraded) {
    CinderGame *game = start_as(category);
    if (slot != CINDER_SLOT_ATTACK) {
        hold_fire();
    }
    if (upgraded) {
        upgrade(slot);
    }
    return game;
}

void upgrade(CinderSlot slot) {
    buy_upgrade(slot, arena.game->skills->equipped(arena.game, arena.hero, slot)->upgrade_price);
}

void take_from(const char *category, CinderSlot slot) {
    CinderGame *game = arena.game;
    CinderVec was_at = game->units->position(game, arena.hero);
    game->motion->teleport(game, arena.hero, cinder_add(ARENA_OBJECTIVE, cinder_vec(0, 100)));
    Command command = {.kind = COMMAND_EQUIP, .slot = slot};
    text_copy(command.name, sizeof command.name, category);
    assert_string_equal(arena_command(command), "");
    game->motion->teleport(game, arena.hero, was_at);
}

void cast_on(CinderSlot slot, CinderUnit target) {
    Command command = {.kind = COMMAND_CAST, .slot = slot, .aim.target = target};
    assert_string_equal(arena_command(command), "");
}

const char *try_casting(CinderSlot slot) {
    return arena_command((Command){.kind = COMMAND_CAST, .slot = slot});
}

int32_t cooldown_of(CinderSlot slot) {
    return arena.game->skills->cooldown(arena.game, arena.hero, slot);
}

bool has_buff(CinderUnit unit, const char *buff) {
    return arena.game->buffs->has(arena.game, unit, arena_find(CINDER_DEF_BUFF, buff));
}

void give_buff(CinderUnit unit, const char *buff) {
    assert_true(
        arena.game->buffs->apply(arena.game, unit, arena_find(CINDER_DEF_BUFF, buff), NULL));
}

const char *hero_form(void) {
    arena_run(0);
    uint16_t buff = arena.snapshot->hero.body.form;
    return buff ? arena.world->definitions[buff].buff.def.form : "";
}
