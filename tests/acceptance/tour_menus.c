/* The tour of all that is not a battle. */
#include "acceptance/tourist.h"

#include "front/codex/codex.h"
#include "front/settings/table.h"
#include "scratch/scratch.h"

#define LONGEST_STORY 20
#define STORY_SECONDS 5 /* for a page's words to come */

void tour_title(void) {
    tour_enter(title_scene);
    tour_sweep("title");
    tour_act(ACTION_MUTE);
    tour_look("title");
    tour_act(ACTION_MUTE);
    tour_enter(continue_scene); /* with nothing saved */
    tour_look("no-save");
    tour_enter(credits_scene);
    tour_sweep("credits");
}

static void read_story(Scene (*scene)(Game *game)) {
    tour_enter(scene);
    for (int page = 0; tour_is_inside(); page++) {
        assert_true(page < LONGEST_STORY);
        tour_wait(STORY_SECONDS);
        tour_look("story");
        tour_act(ACTION_RIGHT);
        show_frames(1);
    }
}

void tour_stories(void) {
    Game *game = visit.game;
    read_story(intro_scene);
    for (int leg = 0; leg < game->campaign.count; leg++) {
        game_choose_map(game, game->campaign.legs[leg].map);
        read_story(story_scene);
    }
    read_story(epilogue_scene);
}

static void see_categories(const char *place) {
    tour_each(ACTION_DOWN, tour_sweep, place);
}

/* Every map is won, with a best endless wave, on every difficulty. */
static void win_campaign(void) {
    const Campaign *campaign = &visit.game->campaign;
    Words maps = {""};
    for (int leg = 0; leg < campaign->count; leg++) {
        const char *score = "{\"stars\": 2, \"wave\": 128}";
        maps = words("%s%s\"%s\": {\"easy\": %s, \"normal\": %s, \"hard\": %s}", maps.text,
                     leg ? "," : "", campaign->legs[leg].map, score, score, score);
    }
    scratch_write("won.json", words("{\"version\": 1, \"maps\": {%s}}", maps.text).text);
    tour.options.places.progress = scratch_path("won.json");
}

static void see_maps(void) {
    Game *game = visit.game;
    game_choose_map(game, game->campaign.legs[0].map);
    tour_enter(maps_scene);
    assert_true(tour_each(ACTION_RIGHT, tour_look, "maps") >= game->campaign.count);
    tour_sweep("maps");
}

void tour_choices(void) {
    Game *game = visit.game;
    Path progress = tour.options.places.progress;
    tour_enter(heroes_scene);
    assert_true(tour_each(ACTION_RIGHT, see_categories, "heroes") > 1);
    see_maps();
    tour_leave();
    win_campaign();
    see_maps();
    for (int leg = 0; leg < game->campaign.count; leg++) {
        tour_leave();
        game_choose_map(game, game->campaign.legs[leg].map);
        game->endless = leg % 2;
        tour_enter(difficulty_scene);
        tour_sweep("difficulty");
    }
    tour_leave();
    game->endless = false;
    tour.options.places.progress = progress;
}

static void read_volume(const char *place) {
    tour_each(ACTION_DOWN, tour_look, place);
}

void tour_codex(void) {
    tour_enter(codex_scene);
    assert_int_equal(tour_each(ACTION_NEXT_TAB, tour_sweep, "codex"), CODEX_TABS);
    for (int tab = 0; tab < CODEX_TABS; tab++) {
        read_volume("codex");
        tour_act(ACTION_NEXT_TAB);
    }
}

static void see_question(const char *button, const char *place) {
    tour_click(button);
    tour_sweep(place);
    tour_act(ACTION_BACK);
    show_frames(1);
}

void tour_plugins(void) {
    tour_enter(plugins_scene);
    assert_true(tour_each(ACTION_DOWN, tour_look, "plugins") > 1);
    /* Only a system that cannot confine plugins would ask for trust. */
    for (uint32_t i = 0; i < visit.game->catalogue->entries.count; i++) {
        visit.game->catalogue->entries.items[i].origin = FROM_THE_PLAYER;
        visit.game->catalogue->entries.items[i].status = PLUGIN_UNTRUSTED;
    }
    tour_sweep("plugins");
    see_question(tr("Remove"), "remove");
    see_question(tr_in("verb", "Trust"), "trust");
    see_question(tr("Install a file"), "picker");
    porter_install(visit.game->porter, scratch_write("broken.cinderplugin", "").text);
    while (!porter_tidings(visit.game->porter)->heading.text[0]) {
        show_frames(1);
    }
    tour_look("tidings");
    tour_enter(title_scene);
    porter_forget_tidings(visit.game->porter);
}

/* Each action's name heads the dialog. */
static void begin_rebinding(const char *place) {
    tour_look(place);
    if (tour_shows(tr("Change"))) {
        tour_act(ACTION_ACCEPT);
        tour_look("rebinding");
        tour_act(ACTION_MENU);
    }
}

static void see_rebinding(void) {
    tour_each(ACTION_DOWN, begin_rebinding, "controls");
    tour_act(ACTION_HOME);
    tour_act(ACTION_PAGE_DOWN);
    tour_act(ACTION_ACCEPT);
    tour_look("rebinding");
    tour_act(ACTION_SKILL_1);
    tour_look("clash");
    assert_true(tour_shows(tr("Take it")));
    tour_act(ACTION_BACK);
    tour_act(ACTION_EXTRA);
    tour_look("reset");
    tour_act(ACTION_BACK);
    tour_act(ACTION_HOME);
    tour_act(ACTION_RIGHT);
    tour_act(ACTION_END);
    tour_look("controls");
}

void tour_settings(void) {
    Control(*controls)[BINDING_COLUMN_COUNT] = visit.game->settings.bindings.controls[INPUT_SIEGE];
    controls[ACTION_STOP][BINDING_SECOND] = controls[ACTION_DASH][BINDING_FIRST];
    tour_enter(settings_scene);
    for (int tab = 0; tab < TAB_CONTROLS; tab++) {
        tour_each(ACTION_DOWN, tour_look, "settings");
        tour_act(ACTION_NEXT_TAB);
    }
    see_rebinding();
    controls[ACTION_STOP][BINDING_SECOND] = CONTROL_NONE;
}
