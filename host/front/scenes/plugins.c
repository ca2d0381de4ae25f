#include "front/scenes/package_picker.h"
#include "front/scenes/plugin_card.h"
#include "front/ui/column.h"
#include "front/ui/pick_list.h"
#include "match/consequences.h"
#include "os/folders.h"

#define HEADING tr("Plugins")
#define LIST_WIDTH 214
#define GAP 4
#define PADDING 8
#define MOST_ACTIONS 4
#define ON_THE_LIST (-1)
#define ACTION_WIDTH 80
#define ACTION_HEIGHT 16
#define TALLEST_NEWS 112

typedef struct Manager {
    Game *game;
    Art *art;
    LIST(uint32_t) rows; /* places in the catalogue, the player's own first */
    PickList list;
    int focus; /* among the chosen plugin's buttons, or ON_THE_LIST */
    Scroll words, news;
    bool scrolls; /* either of those */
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
        loss = words("%s\n%s", i ? loss.text : tr("If you do:"), notes.list.items[i].text);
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
    Words heading = words(tr("Remove %s?"), plugin->manifest.name);
    Words loss = words_for_loss(manager->game->catalogue, plugin);
    Question question = {
        .heading = heading.text,
        .paragraphs = {tr("Its folder is deleted. To have it back, you need its package again."),
                       loss.text}};
    if (agrees(manager->game, question, tr("Keep it"), tr("Remove it"))) {
        order(manager, plugin, PLUGIN_REMOVE);
    }
}

static void ask_to_trust(const Manager *manager, const CatalogueEntry *plugin) {
    Words heading = words(tr("Trust %s?"), plugin->manifest.name);
    Words scope = words(tr("You would trust this build alone (%s). An update asks again."),
                        words_for_build(plugin).text);
    Question question = {
        .heading = heading.text,
        .alarming = true,
        .paragraphs = {
            tr("A plugin is a program, and this system cannot confine it. It may be able to "
               "do all that you can: read, change or delete your files, and send them over "
               "the network."),
            tr("Nobody has checked what it does, or that the author named in it wrote it. "
               "Trust it only if you would run any program from where you got it."),
            scope.text}};
    if (agrees(manager->game, question, tr("Do not trust it"), tr("Trust it"))) {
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

typedef struct Offers {
    int count;
    const char *labels[MOST_ACTIONS];
    PluginAction actions[MOST_ACTIONS];
} Offers;

static void offer(Offers *offers, const char *label, PluginAction action) {
    offers->labels[offers->count] = label;
    offers->actions[offers->count++] = action;
}

static Offers offers_for(const CatalogueEntry *plugin) {
    Offers offers = {0};
    if (plugin->status == PLUGIN_DISABLED) {
        offer(&offers, tr("Enable"), PLUGIN_ENABLE);
    } else if (plugin->origin != FROM_COMMAND_LINE) {
        offer(&offers, tr("Disable"), PLUGIN_DISABLE);
    }
    if (plugin->origin == FROM_THE_PLAYER) {
        offer(&offers, tr_in("verb", "Update"), PLUGIN_INSTALL);
        offer(&offers, tr("Remove"), PLUGIN_REMOVE);
    }
    if (plugin->status == PLUGIN_UNTRUSTED) {
        offer(&offers, tr_in("verb", "Trust"), PLUGIN_TRUST);
    } else if (plugin->origin != FROM_THE_GAME && plugin->trusted_build.text[0]) {
        offer(&offers, tr("Stop trusting"), PLUGIN_UNTRUST);
    }
    return offers;
}

/* Returns the action that the player chose, or PLUGIN_ACTION_COUNT. */
static PluginAction draw_actions(Manager *manager, Ui *ui, const CatalogueEntry *plugin, Box row) {
    Offers offers = offers_for(plugin);
    int before = manager->focus;
    manager->focus = clamp_int(before + input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT),
                               ON_THE_LIST, offers.count - 1);
    if (manager->focus != before) {
        audio_play(ui->audio, "hover");
    }
    PluginAction chosen = PLUGIN_ACTION_COUNT;
    int share = (row.w + GAP) / max_int(offers.count, 1) - GAP;
    for (int i = 0; i < offers.count; i++) {
        int width = ui_button_width(ui, row.h, ACTION_WIDTH, offers.labels[i]);
        Box button = box_take_left(&row, min_int(width, share));
        box_take_left(&row, GAP);
        bool is_focus = i == manager->focus;
        if (is_focus ? ui_action_button(ui, button, offers.labels[i], ACTION_ACCEPT)
                     : ui_button(ui, button, offers.labels[i], false)) {
            chosen = offers.actions[i];
        }
        if (is_focus) {
            ui_focus(ui, button);
        }
    }
    return chosen;
}

static void act(Manager *manager, const CatalogueEntry *plugin, PluginAction action) {
    if (action == PLUGIN_INSTALL) {
        browse(manager, tr("Choose the new version"));
    } else if (action == PLUGIN_REMOVE) {
        manager->focus = ON_THE_LIST; /* or it would rest on the next plugin's button */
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
    return (Tidings){.heading =
                         words("%s", problem.text[0] ? tr("Your choices cannot be read.") : ""),
                     .details = problem,
                     .colour = ui_colour(&game->ui, MEANING_BAD)};
}

/* In a panel of its own, which it takes from the bottom of `page`. Returns whether it scrolls. */
static bool draw_news(Manager *manager, Ui *ui, Box *page) {
    Tidings news = news_of(manager);
    if (!news.heading.text[0]) {
        manager->news = (Scroll){0};
        return false;
    }
    int border = FRAME_WIDTH + GAP;
    int width = page->w - 2 * border - 2 * GAP;
    Pen body = {.width = width - COLUMN_MARGIN};
    Pen head = {.size = TEXT_LARGE, .colour = news.colour, .width = body.width};
    int height = ui_paragraph_height(ui, head, news.heading.text) +
                 ui_paragraph_height(ui, body, news.details.text);
    Box panel = box_take_bottom(page, min_int(height + 2 * border, TALLEST_NEWS));
    box_take_bottom(page, GAP);
    Box window = box_inset(ui_panel(ui, panel), GAP);
    window = (Box){window.x + GAP, window.y, width, window.h};
    Box column;
    Ui within = column_scroll_begin(ui, &manager->news, window, &column);
    within = ui_excusing(&within, EXCUSE_UNBOUNDED);
    column_add(&within, &column, 0, head, news.heading.text);
    column_add(&within, &column, 0, body, news.details.text);
    column_scroll_end(ui, &manager->news, window, column);
    return scroll_overflows(&manager->news, window);
}

static PluginAction draw_sheet(Manager *manager, Ui *ui, Box page) {
    const CatalogueEntry *plugin = chosen_plugin(manager);
    Box box = box_inset(ui_panel(ui, page), PADDING);
    if (!plugin) {
        ui_text(ui, box_middle(box).x, box_middle(box).y, (Pen){.align = ALIGN_CENTRE},
                tr("No plugins are installed."));
        return PLUGIN_ACTION_COUNT;
    }
    box = plugin_card_draw(ui, manager->art, plugin, box);
    Box actions = box_take_top(&box, ACTION_HEIGHT);
    ui_rule(ui, box_middle(box_take_top(&box, RULE_HEIGHT + PADDING)), box.w);
    Box room;
    Ui within = column_scroll_begin(ui, &manager->words, box, &room);
    box_take_top(&room, plugin_words_draw(&within, manager->art, plugin, room));
    column_scroll_end(ui, &manager->words, box, room);
    manager->scrolls |= scroll_overflows(&manager->words, box);
    return draw_actions(manager, ui, plugin, actions);
}

static void paint_row(void *context, const Ui *ui, int index, Box row) {
    const Manager *manager = context;
    plugin_row_draw(ui, manager->art, plugin_at(manager, index), row);
}

static void draw_list(Manager *manager, Ui *ui, Box panel) {
    int before = manager->list.chosen;
    game_heading(manager->game, panel, HEADING);
    if (input_step(&ui->input, ACTION_UP, ACTION_DOWN) ||
        input_step(&ui->input, ACTION_HOME, ACTION_END) || ui_clicked(ui, panel)) {
        manager->focus = ON_THE_LIST;
    }
    manager->list.is_aside = manager->focus != ON_THE_LIST;
    pick_list_draw(&manager->list, ui, ui_panel(ui, panel), paint_row, manager);
    if (manager->list.chosen != before) {
        manager->words = (Scroll){0};
        porter_forget_tidings(manager->game->porter);
    }
}

static Foot foot_of(const Manager *manager) {
    const CatalogueEntry *plugin = chosen_plugin(manager);
    bool has_buttons = plugin && offers_for(plugin).count > 0;
    bool has_mouse = !manager->game->ui.input.uses_pad;
    return (Foot){
        .extra = tr("Install a file"),
        .hints = {{tr("Plugin"), ACTION_UP, ACTION_DOWN},
                  {has_buttons ? tr("Its buttons") : NULL, ACTION_LEFT, ACTION_RIGHT},
                  {manager->scrolls ? tr("Scroll") : NULL, ACTION_PAGE_UP, ACTION_PAGE_DOWN},
                  {has_mouse ? tr("Drop a .cinderplugin on the window to install it") : NULL,
                   ACTION_NONE, ACTION_NONE}}};
}

Scene plugins_scene(Game *game) {
    Ui *ui = &game->ui;
    Manager manager = {.game = game,
                       .art = art_new(ui->renderer, game->options->places.assets.text),
                       .list = {.row_height = PLUGIN_ROW_HEIGHT, .leaves_pages = true},
                       .focus = ON_THE_LIST,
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
        manager.scrolls = draw_news(&manager, ui, &page);
        PluginAction action = draw_sheet(&manager, ui, page);
        Foot foot = foot_of(&manager);
        Action taken = game_draw_foot(game, game_page(game), &foot);
        way = way_of(taken);
        if (taken == ACTION_EXTRA) {
            browse(&manager, tr("Choose a package"));
        }
        act(&manager, chosen_plugin(&manager), action);
    }
    game->shows_tidings = false;
    porter_forget_tidings(game->porter);
    art_free(manager.art);
    free(manager.rows.items);
    return SCENE_TITLE;
}
