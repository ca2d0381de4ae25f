#include "support/squire.h"

#include "world/world.h"

#define BUFF(id, stat, value)                                                                      \
    {                                                                                              \
        CINDER_BUFF(id), .modifiers = { {stat, CINDER_ADD, value} }                                \
    }
#define STRIKE(id, amount)                                                                         \
    CINDER_SKILL(id), .targeting = CINDER_TARGET_FOE, .range = 60, .damage = (amount)

static const CinderBuffDef guarded = BUFF("guarded", CINDER_ARMOUR, 10);
static const CinderBuffDef warded = BUFF("warded", CINDER_ARMOUR, 4);
static const CinderBuffDef vigorous = BUFF("vigorous", CINDER_SPEED, 2);
static const CinderBuffDef focused = BUFF("focused", CINDER_POWER, 1);

static const CinderSkillDef cut = {STRIKE("cut", 10), .attack_share = 1, .cooldown = 30};
static const CinderSkillDef zap = {STRIKE("zap", 7), .attack_share = 1, .cooldown = 30};
static const CinderSkillDef deep_lunge = {STRIKE("deep-lunge", 45), .cost = 10, .cooldown = 600};
static const CinderSkillDef lunge = {STRIKE("lunge", 30), .cost = 10, .cooldown = 600,
                                     .upgrade = &deep_lunge, .upgrade_price = 100};
static const CinderSkillDef great_bolt = {STRIKE("great-bolt", 50), .cooldown = 600};
static const CinderSkillDef bolt = {STRIKE("bolt", 20), .cooldown = 600, .upgrade = &great_bolt,
                                    .upgrade_price = 200};
static const CinderSkillDef guard = {CINDER_SKILL("guard"), .targeting = CINDER_TARGET_TOGGLE,
                                     .hint = CINDER_HINT_NEVER, .buff = &guarded};
static const CinderSkillDef ward = {CINDER_SKILL("ward"), .targeting = CINDER_TARGET_PASSIVE,
                                    .buff = &warded};
static const CinderSkillDef shout = {CINDER_SKILL("shout"), .hint = CINDER_HINT_NEVER, .windup = 20,
                                     .gold = 5, .wood = 2};
static const CinderSkillDef doom = {STRIKE("doom", 100), .cooldown = 600};
static const CinderSkillDef vigour = {CINDER_SKILL("vigour"), .targeting = CINDER_TARGET_PASSIVE,
                                      .buff = &vigorous};
static const CinderSkillDef focus = {CINDER_SKILL("focus"), .targeting = CINDER_TARGET_PASSIVE,
                                     .buff = &focused};

static const CinderCategoryDef sword = {CINDER_CATEGORY("sword"),
                                        .skills = {&cut, &lunge, &guard, &shout, &doom, &vigour}};
static const CinderCategoryDef wand = {CINDER_CATEGORY("wand"),
                                       .skills = {&zap, &bolt, &ward, NULL, NULL, &focus}};

static const CinderUnitDef squire = {
    CINDER_UNIT("squire"),
    .health = 100,
    .speed = 2,
    .radius = 10,
    .stats = {{CINDER_MANA, 50}},
    .conversions = {{CINDER_STRENGTH, CINDER_HEALTH, 10}},
    .resources = {{CINDER_MANA, .starts_at = 1}},
};

static const CinderHero table = {
    sizeof table,
    .categories = (const CinderCategoryDef *const[]){&sword, &wand, NULL},
    .per_point = {{CINDER_STRENGTH, 2}, {CINDER_ATTACK, 5}},
    .per_level = {{CINDER_ATTACK, 1}},
};

static const CinderBuffDef keen = BUFF("keen", CINDER_ATTACK, 3);
static const CinderBuffDef keener = BUFF("keener", CINDER_ATTACK, 10);
static const CinderBuffDef mailed = BUFF("mailed", CINDER_HEALTH, 50);
static const CinderBuffDef charmed = BUFF("charmed", CINDER_MANA, 50);
static const CinderBuffDef shielded = {CINDER_BUFF("shielded"), .duration = 60,
                                       .grants = CINDER_INVULNERABLE};

static const CinderItemDef dagger = {CINDER_ITEM("dagger"), .price = 100, .buff = &keen};
static const CinderItemDef sabre = {CINDER_ITEM("sabre"), .price = 300, .buff = &keener};
static const CinderItemDef mail = {CINDER_ITEM("mail"), .kind = CINDER_BODY_ARMOUR, .price = 200,
                                   .buff = &mailed};
static const CinderItemDef charm = {CINDER_ITEM("charm"), .kind = CINDER_TRINKET, .price = 50,
                                    .buff = &charmed};
static const CinderItemDef tonic = {CINDER_ITEM("tonic"),    .kind = CINDER_POTION, .price = 20,
                                    .heals = 0.5f,           .carried = 2,          .cooldown = 120,
                                    .hint = CINDER_HINT_HEAL};
static const CinderItemDef aegis = {CINDER_ITEM("aegis"), .kind = CINDER_POTION, .price = 40,
                                    .buff = &shielded, .hint = CINDER_HINT_DEFEND};

const CinderUnitDef squire_post = {CINDER_UNIT("post"), .health = 1000, .radius = 10};
const CinderUnitDef squire_rat = {CINDER_UNIT("rat"), .health = 10, .speed = 4,
                                  .bounty = 7,        .xp = 25,     .leak_damage = 15};
const CinderUnitDef squire_beaver = {CINDER_UNIT("beaver"), .health = 10, .bounty = 7, .xp = 25,
                                     .wood = 3};

ArenaOptions squire_options(void) {
    static const CinderDef *const definitions[] = {
        &guarded.def,     &warded.def,     &vigorous.def,      &focused.def,  &cut.def,
        &zap.def,         &lunge.def,      &deep_lunge.def,    &bolt.def,     &great_bolt.def,
        &guard.def,       &ward.def,       &shout.def,         &doom.def,     &vigour.def,
        &focus.def,       &sword.def,      &wand.def,          &squire.def,   &keen.def,
        &keener.def,      &mailed.def,     &charmed.def,       &shielded.def, &dagger.def,
        &sabre.def,       &mail.def,       &charm.def,         &tonic.def,    &aegis.def,
        &squire_post.def, &squire_rat.def, &squire_beaver.def, NULL};
    static const CinderItemDef *const wares[] = {&dagger, &sabre, &mail, &charm,
                                                 &tonic,  &aegis, NULL};
    Battlefield *field = arena_field();
    field->hero_start = SQUIRE_START;
    field->timber[field->timber_count++] = SQUIRE_TIMBER;
    return (ArenaOptions){.definitions = definitions,
                          .wares = wares,
                          .own_hero = &squire,
                          .own_table = &table,
                          .category = "test/sword",
                          .battlefield = field,
                          .grows = true};
}

static CinderGame *watch(void) {
    arena.watch = (Watch){.on = true, .bottom_right = {2000, 2000}, .wants_book = true};
    arena_run(0);
    return arena.game;
}

CinderGame *squire_start(const ArenaOptions *options) {
    ArenaOptions chosen = options ? *options : squire_options();
    arena_start(&chosen);
    return watch();
}

CinderGame *squire_swap(const ArenaOptions *options) {
    ArenaOptions chosen = options ? *options : squire_options();
    arena_swap(&chosen);
    return watch();
}

const char *squire_do(CommandKind kind, CinderSlot slot, const char *name) {
    Command command = {.kind = kind, .slot = slot};
    if (name) {
        text_format(command.name, sizeof command.name, "%s%s", strchr(name, '/') ? "" : "test/",
                    name);
    }
    return arena_command(command);
}

const char *squire_console(CommandKind kind, int32_t amount) {
    return arena_command((Command){.kind = kind, .amount = amount});
}

float squire_stat(const char *stat) {
    return arena.game->stats->get(arena.game, arena.hero, stat);
}

float squire_health(CinderUnit unit) {
    return arena.game->units->health(arena.game, unit);
}

void squire_hurt(CinderUnit unit, float amount) {
    arena.game->combat->damage(arena.game, unit,
                               &(CinderDamage){.amount = amount, .flags = CINDER_IGNORES_ARMOUR});
    arena_run(0);
}

void squire_teleport(CinderVec to) {
    arena.game->motion->teleport(arena.game, arena.hero, to);
    arena_run(0);
}

CinderUnit squire_foe(const CinderUnitDef *def, float east) {
    CinderVec at = arena.game->units->position(arena.game, arena.hero);
    return arena_spawn(def, CINDER_ATTACKERS, cinder_vec(at.x + east, at.y));
}

void squire_slay(CinderUnit unit) {
    assert_true(arena.game->combat->kill(arena.game, unit, arena.hero));
    arena_run(0);
}

CinderUnit squire_find(const char *id) {
    CinderQuery query = {.shape = CINDER_EVERYWHERE,
                         .def = arena_find(CINDER_DEF_UNIT, id),
                         .untargetable_too = true};
    CinderUnitList found = arena.game->query->all(arena.game, &query);
    return found.count > 0 ? found.units[0] : (CinderUnit){0};
}

const char *squire_id(uint16_t definition) {
    return definition ? arena.world->definitions[definition].id : "";
}

int squire_cues(CueKind kind) {
    int count = 0;
    for (uint32_t i = 0; i < arena.report->cue_count; i++) {
        count += arena.report->cues[i].kind == kind;
    }
    return count;
}
