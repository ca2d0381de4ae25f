/* My Items. While `cinder dev .` runs, change anything here and save: the match plays on with it.
 *
 * Times are in ticks, 60 to a second, and distances in pixels. A field left out takes its default.
 * Looks and icons that start with "stock-" come with the game; the others are in art/.
 */
#include <cinder/cinder.h>

/* A weapon. Equipment keeps its buff on the hero, and the shop lists the buff's modifiers. */

static const CinderBuffDef keen = {
    CINDER_BUFF("keen"),
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_ATTACK, CINDER_ADD, 6}, {CINDER_ATTACK_HASTE, CINDER_ADD, 0.15f}},
};

static const CinderItemDef sabre = {
    CINDER_ITEM("sabre"),
    .name = "Duellist's Sabre",
    .description = "Light in the hand, and quick to return.",
    .icon = "icon-sabre",
    .kind = CINDER_WEAPON,
    .price = 260,
    .buff = &keen,
};

/* Armour with a callback, which sees each blow before it lands. */

#define BURN_DAMAGE 12

static void burn_attacker(CinderGame *game, CinderUnit wearer, CinderDamage *blow) {
    bool is_from_foe = game->units->alive(game, blow->source) &&
                       game->units->team(game, blow->source) != game->units->team(game, wearer);
    if (!is_from_foe || (blow->flags & CINDER_REFLECTED)) {
        return; /* or two such armours would answer each other for ever */
    }
    CinderDamage burn = {
        .source = wearer, .amount = BURN_DAMAGE, .type = CINDER_FIRE, .flags = CINDER_REFLECTED};
    game->looks->play(game, "flare", game->units->position(game, wearer));
    game->combat->damage(game, blow->source, &burn);
}

static const CinderBuffDef smouldering = {
    CINDER_BUFF("smouldering"),
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 4}},
    .on_incoming = burn_attacker,
};

static const CinderItemDef ember_mail = {
    CINDER_ITEM("ember-mail"),
    .name = "Ember Mail",
    .description = "Whoever hurts you takes 12 fire damage.",
    .icon = "icon-ember-mail",
    .kind = CINDER_BODY_ARMOUR,
    .price = 320,
    .buff = &smouldering,
};

/* A potion. Its buff lasts for its own duration. */

static const CinderBuffDef bold = {
    CINDER_BUFF("bold"),
    .name = "Bold",
    .description = "Skills deal 30% more damage.",
    .icon = "icon-tonic",
    .look = "stock-empower",
    .duration = 600,
    .modifiers = {{CINDER_POWER, CINDER_PERCENT, 0.3f}},
};

static const CinderItemDef tonic = {
    CINDER_ITEM("tonic"),
    .name = "Lion's Tonic",
    .description = "Heals a quarter of your health, and makes you bold for 10 seconds.",
    .icon = "icon-tonic",
    .look = "stock-heal",
    .kind = CINDER_POTION,
    .price = 70,
    .heals = 0.25f,
    .buff = &bold,
    .hint = CINDER_HINT_HEAL, /* tells bots when to drink it */
};

/* In the shop's order. The game finds the buffs from these. */
static const CinderItemDef *const wares[] = {&sabre, &ember_mail, &tonic, NULL};

static const CinderItems items = {.size = sizeof items, .wares = wares};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .items = &items};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
