#include "front/scenes/package_picker.h"
#include "front/scenes/plugin_card.h"
#include "front/ui/pick_list.h"
#include "match/consequences.h"
#include "os/folders.h"

#define HEADING "Plugins"
#define LIST_WIDTH 214
#define GAP 4
#define PADDING 8
#define ACTION_WIDTH 92
#define ACTION_HEIGHT 16
#define INSTALL_WIDTH 140
#define TALLEST_NEWS 112
#define SCROLL_STEP 24

typedef struct Manager {
    Game *game;
    Art *art;
    LIST(uint32_t) rows; /* places in the catalogue, the player's own first */
    PickList list;
    Scroll words;
    Path browsed;
} Manager;

static const CatalogueEntry *plugin_at(const Manager *manager, int row) {
    return &manager->game->catalogue->entries.items[manager->rows.items[row]];
}

static const CatalogueEntry *chosen_plugin(const Manager *manager) {
    return manager->rows.count > 0 ? plugin_at(manager, manager->list.chosen) : NULL;
}

/* Chooses the plugin with this id, if there is one, and else keeps the place. */
static void list_plugins(Manager *manager, const char *id) {
    Game *game = manager->game;
    const CatalogueEntry *wanted = catalogue_entry(game->catalogue, id);
    manager->rows.count = 0;
    for (int bundled = 0; bundled < 2; bundled++) {
        for (uint32_t i = 0; i < game->catalogue->entries.count; i++) {
            const CatalogueEntry *plugin = &game->catalogue->entries.items[i];
            if ((plugin->origin == FROM_THE_GAME) == bundled) {
                manager->list.chosen =
                    plugin == wanted ? (int)manager->rows.count : manager->list.chosen;
                LIST_PUSH(manager->rows, i);
            }
        }
    }
    manager->list.count = (int)manager->rows.count;
    manager->list.chosen = clamp_int(manager->list.chosen, 0, max_int(manager->list.count - 1, 0));
    manager->list.has_moved = true;
    manager->words = (Scroll){0};
}

static void follow_porter(Manager *manager) {
    Game *game = manager->game;
    if (porter_has_changed_plugins(game->porter)) {
        catalogue_free(game->catalogue);
        game->catalogue = porter_take_catalogue(game->porter);
        list_plugins(manager, porter_tidings(game->porter)->id);
        art_free(manager->art); /* an update has new pictures under the old names */
        manager->art = art_new(game->ui.renderer, game->options->places.assets.text);
    }
}

static void order(const Manager *manager, const CatalogueEntry *plugin, PluginAction action) {
    PluginOrder given = {.action = action, .path = plugin->folder, .shown = plugin->build};
    text_copy(given.id, sizeof given.id, plugin->manifest.id);
    porter_order(manager->game->porter, &given);
}

static Words words_for_loss(const Catalogue *catalogue, const CatalogueEntry *plugin) {
    Catalogue *after = catalogue_without(catalogue, plugin);
    Findings notes = {0};
    find_consequences(catalogue, after, plugin->manifest.id, &notes);
    Words loss = {""};
    for (uint32_t i = 0; i < notes.list.count; i++) {
        loss = words("%s%s%s", loss.text, i ? "\n" : "If you do:\n", notes.list.items[i].text);
    }
    free(notes.list.items);
    catalogue_free(after);
    return loss;
}

/* The safe answer comes first, so that a stray Enter does no harm. */
static bool agrees(Game *game, Question question, const char *no, const char *yes) {
    question.buttons[0] = (Button){no, CHOICE_RESUME};
    question.buttons[1] = (Button){yes, CHOICE_ONWARD};
    question.escape = CHOICE_RESUME;
    bool agreed = game_ask(game, &question) == CHOICE_ONWARD;
    game_fade(game);
    return agreed;
}

static void ask_to_remove(const Manager *manager, const CatalogueEntry *plugin) {
    Words heading = words("Remove %s?", plugin->manifest.name);
    Words loss = words_for_loss(manager->game->catalogue, plugin);
    Question question = {
        .heading = heading.text,
        .paragraphs = {"Its folder is deleted. To have it back, you need its package again.",
                       loss.text}};
    if (agrees(manager->game, question, "Keep it", "Remove it")) {
        order(manager, plugin, PLUGIN_REMOVE);
    }
}

static void ask_to_trust(const Manager *manager, const CatalogueEntry *plugin) {
    Words heading = words("Trust %s?", plugin->manifest.name);
    Words scope = words("You would trust this build alone (%.16s). An update asks again.",
                        plugin->build.text);
    Question question = {
        .heading = heading.text,
        .alarming = true,
        .paragraphs = {
            "A plugin is a program, and this system cannot confine it. It may be able to "
            "do all that you can: read, change or delete your files, and send them over "
            "the network.",
            "Nobody has checked what it does, or that the author named in it wrote it. "
            "Trust it only if you would run any program from where you got it.",
            scope.text}};
    if (agrees(manager->game, question, "Do not trust it", "Trust it")) {
        order(manager, plugin, PLUGIN_TRUST);
    }
}

static void browse(Manager *manager, const char *heading) {
    Path picked;
    if (pick_package(manager->game, heading, &manager->browsed, &picked)) {
        porter_install(manager->game->porter, picked.text);
    }
    game_fade(manager->game);
}

static bool offer(Ui *ui, Box *row, const char *label, SDL_Keycode key) {
    Box button = box_take_left(row, ACTION_WIDTH);
    button.w -= GAP;
    return ui_keyed_button(ui, button, label, key);
}

/* Returns the action that the player chose, or PLUGIN_ACTION_COUNT. */
static PluginAction draw_actions(Ui *ui, const CatalogueEntry *plugin, Box row) {
    PluginAction chosen = PLUGIN_ACTION_COUNT;
    if (plugin->status == PLUGIN_DISABLED) {
        chosen = offer(ui, &row, "Enable (E)", SDLK_e) ? PLUGIN_ENABLE : chosen;
    } else if (plugin->origin != FROM_COMMAND_LINE) {
        chosen = offer(ui, &row, "Disable (D)", SDLK_d) ? PLUGIN_DISABLE : chosen;
    }
    if (plugin->origin == FROM_THE_PLAYER) {
        chosen = offer(ui, &row, "Update (U)", SDLK_u) ? PLUGIN_INSTALL : chosen;
        chosen = offer(ui, &row, "Remove (R)", SDLK_r) ? PLUGIN_REMOVE : chosen;
    }
    if (plugin->status == PLUGIN_UNTRUSTED) {
        chosen = offer(ui, &row, "Trust (T)", SDLK_t) ? PLUGIN_TRUST : chosen;
    } else if (plugin->origin != FROM_THE_GAME && plugin->trusted_build.text[0]) {
        chosen = offer(ui, &row, "Stop trusting (S)", SDLK_s) ? PLUGIN_UNTRUST : chosen;
    }
    return chosen;
}

static void act(Manager *manager, const CatalogueEntry *plugin, PluginAction action) {
    if (action == PLUGIN_INSTALL) {
        browse(manager, "Choose the new version");
    } else if (action == PLUGIN_REMOVE) {
        ask_to_remove(manager, plugin);
    } else if (action == PLUGIN_TRUST) {
        ask_to_trust(manager, plugin);
    } else if (action != PLUGIN_ACTION_COUNT) {
        order(manager, plugin, action);
    }
}

static Tidings news_of(const Manager *manager) {
    const Game *game = manager->game;
    const Tidings *tidings = porter_tidings(game->porter);
    Words work = porter_work(game->porter);
    if (work.text[0]) {
        return (Tidings){.heading = work, .colour = COLOUR_LIGHT_GOLD};
    }
    if (tidings->heading.text[0]) {
        return *tidings;
    }
    Words problem = words_as_sentence(game->catalogue->choices_problem.text);
    return (Tidings){.heading = words("%s", problem.text[0] ? "Your choices cannot be read." : ""),
                     .details = problem,
                     .colour = COLOUR_BAD};
}

/* In a panel of its own, which it takes from the bottom of `page`. */
static void draw_news(const Manager *manager, Ui *ui, Box *page) {
    Tidings news = news_of(manager);
    if (!news.heading.text[0]) {
        return;
    }
    int border = FRAME_WIDTH + GAP;
    Pen body = {.width = page->w - 2 * border - 2 * GAP};
    int height = news.details.text[0] ? ui_paragraph_height(ui, body, news.details.text) + 2 : 0;
    Box panel = box_take_bottom(page, min_int(TEXT_HEADING + height + 2 * border, TALLEST_NEWS));
    box_take_bottom(page, GAP);
    Box inside = box_inset(ui_panel(ui, panel), GAP);
    inside = (Box){inside.x + GAP, inside.y, body.width, inside.h};
    ui_text(ui, inside.x, box_middle(box_take_top(&inside, TEXT_HEADING)).y,
            (Pen){FACE_BODY, TEXT_LARGE, news.colour, ALIGN_LEFT, body.width, 0},
            news.heading.text);
    if (height > 0) {
        ui_prose(ui, inside, body, news.details.text);
    }
}

static PluginAction draw_sheet(Manager *manager, Ui *ui, Box page) {
    const CatalogueEntry *plugin = chosen_plugin(manager);
    Box box = box_inset(ui_panel(ui, page), PADDING);
    if (!plugin) {
        ui_text(ui, box_middle(box).x, box_middle(box).y, (Pen){.align = ALIGN_CENTRE},
                "No plugins are installed.");
        return PLUGIN_ACTION_COUNT;
    }
    box = plugin_card_draw(ui, manager->art, plugin, box);
    Box actions = box_take_top(&box, ACTION_HEIGHT);
    ui_rule(ui, box_middle(box_take_top(&box, RULE_HEIGHT + PADDING)), box.w);
    manager->words.offset += ui_step(ui, SDLK_LEFT, SDLK_RIGHT) * SCROLL_STEP;
    Box room = ui_scroll_begin(ui, &manager->words, box);
    manager->words.content_height = plugin_words_draw(ui, manager->art, plugin, room);
    ui_unclip(ui);
    return draw_actions(ui, plugin, actions);
}

static void paint_row(void *context, const Ui *ui, int index, Box row) {
    const Manager *manager = context;
    plugin_row_draw(ui, manager->art, plugin_at(manager, index), row);
}

static void draw_list(Manager *manager, Ui *ui, Box panel) {
    int before = manager->list.chosen;
    game_heading(manager->game, panel, HEADING);
    pick_list_draw(&manager->list, ui, ui_panel(ui, panel), paint_row, manager);
    if (manager->list.chosen != before) {
        manager->words = (Scroll){0};
        porter_forget_tidings(manager->game->porter);
    }
}

static bool offer_install(const Game *game, Ui *ui) {
    Box page = game_page(game);
    SDL_Point foot = game_foot(game);
    ui_ribbon(ui, foot.x, foot.y, (Pen){0}, "Drop a .cinderplugin on the window to install it");
    foot.x = page.x + page.w - INSTALL_WIDTH / 2;
    return ui_keyed_button(ui, box_round(foot, INSTALL_WIDTH, BUTTON_HEIGHT), "Install a file (I)",
                           SDLK_i);
}

Scene plugins_scene(Game *game) {
    Ui *ui = &game->ui;
    Manager manager = {.game = game,
                       .art = art_new(ui->renderer, game->options->places.assets.text),
                       .list.row_height = PLUGIN_ROW_HEIGHT,
                       .browsed = downloads_folder()};
    game_rescan(game);
    list_plugins(&manager, porter_tidings(game->porter)->id);
    game_set_backdrop(game, "vale");
    game->shows_tidings = true;
    int way = 0;
    while (!way && game_next_bare_frame(game, HEADING)) {
        follow_porter(&manager);
        Box page = game_page(game);
        draw_list(&manager, ui, box_take_left(&page, LIST_WIDTH));
        box_take_left(&page, GAP);
        draw_news(&manager, ui, &page);
        PluginAction action = draw_sheet(&manager, ui, page);
        way = game_way(game, NULL);
        if (offer_install(game, ui)) {
            browse(&manager, "Choose a package");
        }
        act(&manager, chosen_plugin(&manager), action);
    }
    game->shows_tidings = false;
    porter_forget_tidings(game->porter);
    art_free(manager.art);
    free(manager.rows.items);
    return SCENE_TITLE;
}
