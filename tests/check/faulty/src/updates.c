/* Two builds of one hero. */
#include "vice.h"

typedef struct OldHunt {
    int32_t kills, charges, luck;
    CinderUnit prey;
} OldHunt;

typedef struct NewHunt {
    int32_t trophies;
    float charges;
    int32_t prey, fury;
} NewHunt;

static const CinderField old_fields[] = {
    CINDER_FIELD(OldHunt, kills, CINDER_FIELD_INT, 0),
    CINDER_FIELD(OldHunt, charges, CINDER_FIELD_INT, 0),
    CINDER_FIELD(OldHunt, luck, CINDER_FIELD_INT, 0),
    CINDER_FIELD(OldHunt, prey, CINDER_FIELD_UNIT, 0),
};
static const CinderField new_fields[] = {
    CINDER_RENAMED_FIELD(NewHunt, trophies, CINDER_FIELD_INT, 0, "kills"),
    CINDER_FIELD(NewHunt, charges, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(NewHunt, prey, CINDER_FIELD_INT, 0),
    CINDER_FIELD(NewHunt, fury, CINDER_FIELD_INT, 0),
};

static void migrate_hunt(void *block, const CinderOldBlock *old) {
    (void)old;
    CRASH_IF(chosen_sin() == SIN_BAD_MIGRATION && ((NewHunt *)block)->trophies > 0);
}

static const CinderStateDef old_hunt = CINDER_STATE("hunt", OldHunt, old_fields);
static const CinderStateDef new_hunt =
    CINDER_MIGRATING_STATE("hunt", NewHunt, new_fields, migrate_hunt);

/* So that only a save of real play holds a block. */
static void count_wave(CinderGame *game, const CinderEvent *event) {
    (void)event;
    OldHunt *hunt = game->state->of_match(game, &old_hunt);
    hunt->kills++;
}

static const CinderListenerDef counter = {CINDER_LISTENER("counter"), .event = CINDER_ON_WAVE_START,
                                          .on_event = count_wave};
static const CinderUnitDef hunter = {HERO_BODY};
static const CinderCategoryDef bow = {CINDER_CATEGORY("bow")};
static const CinderCategoryDef sling = {CINDER_CATEGORY("sling")};
static const CinderHero with_both = {sizeof with_both, &hunter,
                                     (const CinderCategoryDef *const[]){&bow, &sling, NULL}};
static const CinderHero with_one = {sizeof with_one, &hunter,
                                    (const CinderCategoryDef *const[]){&bow, NULL}};
static const CinderPlugin two_categories = {CINDER_PLUGIN_HEAD, .hero = &with_both,
                                            DEFINITIONS(&hunter.def, &bow.def, &sling.def)};
static const CinderPlugin one_category = {CINDER_PLUGIN_HEAD, .hero = &with_one,
                                          DEFINITIONS(&hunter.def, &bow.def)};

static const CinderPlugin old_build = {CINDER_PLUGIN_HEAD, AS_HERO(&hunter),
                                       DEFINITIONS(&hunter.def, &old_hunt.def, &counter.def)};
static const CinderPlugin new_build = {CINDER_PLUGIN_HEAD, AS_HERO(&hunter),
                                       DEFINITIONS(&hunter.def, &new_hunt.def)};

const CinderPlugin *updated_plugin(Sin sin) {
    if (sin == SIN_NEW_BUILD || sin == SIN_BAD_MIGRATION) {
        return &new_build;
    }
    if (sin == SIN_TWO_CATEGORIES || sin == SIN_ONE_CATEGORY) {
        return sin == SIN_ONE_CATEGORY ? &one_category : &two_categories;
    }
    return sin == SIN_OLD_BUILD ? &old_build : NULL;
}
