/* The tour of a battle, and of what covers or follows one. */
#include "acceptance/tourist.h"

#include "front/render/sites.h"
#include "scratch/scratch.h"

#define YARD SOURCE_DIR "/tests/front/yard/yard.tmj"
#define OMENS_YARD SOURCE_DIR "/tests/front/yard/omens.tmj"
#define RICHES 99999
#define HIGH_LEVEL 20
#define REST_SECONDS 1
#define GLANCE_SECONDS 2
#define SUMMARY_SECONDS 7 /* by when it has come up and finished counting */
#define LONGEST_FIGHT 600 /* seconds */
#define FARTHEST_SITE 12

static const Snapshot *now(void) {
    return match_snapshot(visit.battle->match);
}

static void order(Command command) {
    match_command(visit.battle->match, command);
    show_frames(2);
}

static void cheat(CommandKind kind, int32_t amount) {
    order((Command){.kind = kind, .amount = amount});
}

static void run_for(int seconds) {
    match_run_to(visit.battle->match, now()->tick + seconds * CINDER_TICKS_PER_SECOND);
    show_frames(1);
}

static void start_siege(const char *hero, const char *map) {
    Game *game = visit.game;
    tour_leave();
    text_copy(game->hero, sizeof game->hero, hero);
    game->category[0] = '\0';
    game->map = map;
    game->saving = CHOICE_REPLACE;
    game->saving_mark = autosave_mark(&game->options->places);
    visit.battle = NULL;
    tour_enter(siege_scene);
    assert_non_null(visit.battle);
}

static void sweep_paused(const char *place) {
    visit.battle->paused = true;
    tour_sweep(place);
    visit.battle->paused = false;
}

static void read_chapter(Action opens, const char *place) {
    tour_act(opens);
    show_frames(1);
    assert_true(visit.battle->book.open);
    tour_sweep(place);
    tour_act(ACTION_BACK);
}

static void read_book(void) {
    read_chapter(ACTION_BOOK, "book");
    read_chapter(ACTION_STATS, "stats");
}

/* Returns no unit if the skill builds nothing. */
static CinderUnit build(CinderSlot slot) {
    const View *view = &visit.battle->view;
    const DefinitionInfo *skill = view_definition(view, now()->hero.slots[slot].skill);
    if (skill->targeting != CINDER_TARGET_SITE) {
        return (CinderUnit){0};
    }
    Sites sites = sites_survey(match_map(view->match)->battlefield, now(),
                               view_definition(view, skill->summons));
    CinderVec site = sites_fit(&sites, now()->hero.body.at);
    for (int step = 0; step < FARTHEST_SITE && !sites_is_open(&sites, site); step++) {
        site = sites_fit(&sites, cinder_vec(site.x + (float)step, site.y));
    }
    uint16_t building = skill->summons;
    order((Command){.kind = COMMAND_CAST, .slot = slot, .aim.point = site});
    run_for(3);
    for (uint32_t i = 0; i < now()->unit_count; i++) {
        if (now()->units[i].definition == building) {
            return now()->units[i].unit;
        }
    }
    return (CinderUnit){0};
}

/* Through each improvement, and the second where it branches. */
static void see_building(CinderUnit building, int branch) {
    visit.battle->selected = building;
    visit.battle->paused = true;
    show_frames(2);
    uint16_t form = 0;
    while (form != now()->building.body.definition) {
        form = now()->building.body.definition;
        tour_sweep_within("tower", visit.battle->hud.building.box);
        bool branches = view_definition(&visit.battle->view, form)->improvements[1].into;
        order((Command){
            .kind = COMMAND_IMPROVE, .aim.target = building, .amount = branches ? branch : 0});
    }
    order((Command){.kind = COMMAND_DISMANTLE, .aim.target = building});
    visit.battle->paused = false;
}

static void see_buildings(void) {
    for (CinderSlot slot = CINDER_SLOT_Q; slot <= CINDER_SLOT_R; slot++) {
        for (int branch = 0; branch < CINDER_MAX_IMPROVEMENTS; branch++) {
            run_for(REST_SECONDS);
            CinderUnit building = build(slot);
            if (!cinder_is_unit(building)) {
                break;
            }
            see_building(building, branch);
        }
    }
}

static void play_category(const char *hero, const char *category) {
    Error error;
    bool changed =
        match_change_hero(visit.battle->match, visit.game->catalogue, hero, category, &error);
    assert_string_equal(changed ? "" : error.text, "");
    show_frames(2);
    bool has_grown = now()->hero.level > 1;
    for (CinderSlot slot = 0; has_grown && slot < CINDER_SLOT_COUNT; slot++) {
        order((Command){.kind = COMMAND_OPEN, .slot = slot});
    }
    sweep_paused("hud");
    read_book();
    if (has_grown) {
        see_buildings();
    }
}

static void play_each_hero(bool in_each_category) {
    const Catalogue *catalogue = visit.game->catalogue;
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *hero = &catalogue->entries.items[i];
        if (hero->manifest.kind != PLUGIN_HERO) {
            continue;
        }
        CategoryChoices choices = catalogue_categories(catalogue, hero);
        for (uint32_t c = 0; c < (in_each_category ? choices.count : 1); c++) {
            play_category(hero->manifest.id, choices.items[c].id);
        }
        free(choices.items);
    }
}

static void buy_everything(void) {
    const Description *description = match_description(visit.battle->match);
    for (uint32_t i = 1; i < description->definition_count; i++) {
        if (description->definitions[i].kind == CINDER_DEF_ITEM) {
            Command command = {.kind = COMMAND_BUY};
            text_copy(command.name, sizeof command.name, description->definitions[i].id);
            order(command);
        }
    }
    read_chapter(ACTION_SHOP, "shop");
}

void tour_heroes(void) {
    start_siege("", OMENS_YARD);
    play_each_hero(false);
    cheat(COMMAND_GOLD, RICHES);
    cheat(COMMAND_WOOD, RICHES);
    cheat(COMMAND_LEVEL, HIGH_LEVEL);
    buy_everything();
    play_each_hero(true);
}

static void see_summary(Outcome outcome) {
    assert_int_equal(now()->outcome, outcome);
    tour_wait(SUMMARY_SECONDS);
    assert_true(tour_shows(tr("Play again")));
    tour_sweep("summary");
}

static void besiege(const char *map) {
    start_siege("", map);
    tour_look("siege");
    sweep_paused("siege");
    read_book();
    read_chapter(ACTION_SHOP, "shop");
    tour_act(ACTION_SKILL_4); /* refused */
    tour_act(ACTION_REPAIR);
    tour_act(ACTION_POTION_4);
    tour_look("toasts");
    tour_act(ACTION_MENU);
    tour_each(ACTION_NEXT_TAB, tour_sweep, "help");
    tour_act(ACTION_BACK);
    tour_act(ACTION_CONSOLE);
    tour_look("console");
    tour_act(ACTION_CONSOLE);
    cheat(COMMAND_WAVE, now()->wave_count);
    tour_look("wave");
    run_for(LONGEST_FIGHT);
    see_summary(OUTCOME_DEFEAT);
}

/* A whole siege has banners, bosses, omens and deaths, together as they really come. */
static void watch_bot(const char *map) {
    tour.options.match.bot = BOT_EXPERT;
    start_siege("", map);
    tour.options.match.bot = BOT_NONE;
    int seen = 0;
    while (now()->outcome == OUTCOME_RUNNING) {
        run_for(GLANCE_SECONDS);
        int stage = 2 * now()->wave + (now()->next_wave_in > 0);
        if (stage != seen && (now()->next_wave_in > 0 || cinder_is_unit(now()->boss.unit))) {
            sweep_paused("wave");
            seen = stage;
        }
    }
    see_summary(now()->outcome);
}

static void see_omens(void) {
    start_siege("", OMENS_YARD);
    tour_act(ACTION_OMEN_1);
    sweep_paused("omens");
    tour_act(ACTION_OMENS);
    sweep_paused("omens");
    tour_act(ACTION_CALL_WAVE);
    run_for(GLANCE_SECONDS);
    sweep_paused("omens");
}

void tour_siege(void) {
    const Campaign *campaign = &visit.game->campaign;
    besiege(campaign->legs[0].map);
    for (int leg = 0; leg < (tour.is_thorough ? campaign->count : 1); leg++) {
        watch_bot(campaign->legs[leg].map);
    }
    see_omens();
}

static void win(void) {
    for (int second = 0; second < LONGEST_FIGHT && now()->outcome == OUTCOME_RUNNING; second++) {
        for (uint32_t i = 0; i < now()->unit_count; i++) {
            if (now()->units[i].team != now()->hero.body.team) {
                match_command(visit.battle->match, (Command){.kind = COMMAND_ATTACK,
                                                             .aim.target = now()->units[i].unit});
            }
        }
        run_for(1);
    }
}

static void see_replay(void) {
    tour_act(ACTION_CONSOLE);
    assert_true(visit.game->console->open);
    tour_click(tr("Watch again"));
    assert_false(visit.game->console->open); /* or it would take keys, unseen */
    sweep_paused("replay");
    tour_act(ACTION_END);
    tour_look("replay");
    tour_act(ACTION_MENU);
    tour_sweep("replay");
}

static void see_saved_siege(void) {
    start_siege("", YARD);
    tour_enter(title_scene);
    tour_look("title");
    tour_click(tr("Start"));
    tour_sweep("saved");
}

static void fail_to_save(void) {
    start_siege("", YARD);
    Path saves = tour.options.places.saves;
    tour.options.places.saves = scratch_write("no-folder", "");
    visit.game->ui.excuses = EXCUSE_VERBATIM; /* the system gives its reason in English */
    run_for(1);
    tour_act(ACTION_MENU);
    tour_look("help");
    tour_click(tr("Save and leave"));
    tour_look("unsaved");
    tour_click(tr("Go anyway"));
    tour.options.places.saves = saves;
    visit.game->ui.excuses = 0;
}

void tour_endings(void) {
    static const char *const folders[] = {BUILD_DIR "/tests/front/zealot"};
    FrontOptions before = tour.options;
    tour.options.catalogue.folders = folders;
    tour.options.catalogue.folder_count = COUNT_OF(folders);
    tour.options.console = true;
    start_siege("", YARD);
    win();
    see_summary(OUTCOME_VICTORY);
    see_replay();
    see_saved_siege();
    fail_to_save();

    start_siege("zealot", YARD);
    order((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_R}); /* which crashes */
    run_for(1);
    tour_wait(1);
    assert_int_equal(now()->outcome, OUTCOME_HALTED);
    tour_sweep("halt");
    tour_leave();
    tour.options = before;
}
