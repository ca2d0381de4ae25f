#include "front/scenes/game.h"
#include "front/scenes/hero_card.h"

#define LIST_WIDTH 170
#define GAP 4
#define ROW_HEIGHT (PORTRAIT_SIDE + 2 * SOCKET_WIDTH + 2)
#define NEXT_WIDTH 130

typedef struct Chooser {
    const Catalogue *catalogue;
    LIST(uint32_t) heroes; /* places in it */
    int chosen;
    Scroll scroll;
    bool reveals; /* the chosen row is to be scrolled into view */
    Art *portraits;
    HeroCard card;
} Chooser;

static const CatalogueEntry *hero_at(const Chooser *chooser, int index) {
    return &chooser->catalogue->entries.items[chooser->heroes.items[index]];
}

static void choose(Chooser *chooser, const Game *game, int index) {
    hero_card_free(&chooser->card);
    chooser->chosen = index;
    chooser->reveals = true;
    chooser->card =
        hero_card_new(&game->ui, game->catalogue, hero_at(chooser, index), game->category);
}

static Chooser chooser_new(const Game *game) {
    Chooser chooser = {.catalogue = game->catalogue,
                       .portraits = art_new(game->ui.renderer, game->options->places.assets.text)};
    for (uint32_t i = 0; i < game->catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &game->catalogue->entries.items[i];
        if (entry->description && entry->manifest.kind == PLUGIN_HERO) {
            bool as_before = text_equal(entry->manifest.id, game->hero);
            chooser.chosen = as_before ? (int)chooser.heroes.count : chooser.chosen;
            LIST_PUSH(chooser.heroes, i);
        }
    }
    chooser.scroll.content_height = (int)chooser.heroes.count * ROW_HEIGHT;
    if (chooser.heroes.count > 0) {
        choose(&chooser, game, chooser.chosen);
    }
    return chooser;
}

static void draw_row(const Chooser *chooser, const Ui *ui, int index, Box row, bool hovered) {
    const CatalogueEntry *hero = hero_at(chooser, index);
    bool chosen = index == chooser->chosen;
    if (chosen || hovered) {
        ui_fill(ui, row, chosen ? COLOUR_EMBER : COLOUR_DARK_IRON);
    }
    Box frame = box_inset((Box){row.x, row.y, row.h, row.h}, 1);
    ui_icon(ui, art_icon(chooser->portraits, hero->folder.text, hero_unit(hero)->icon),
            ui_socket(ui, frame, chosen ? COLOUR_LIGHT_GOLD : COLOUR_IRON), false);
    int x = row.x + row.h + GAP;
    Pen pen = {FACE_HEADING,
               TEXT_LARGE,
               chosen ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
               ALIGN_LEFT,
               row.w - row.h - 2 * GAP,
               0};
    ui_text(ui, x, box_middle(row).y - TEXT_LARGE / 2 - 1, pen, hero->manifest.name);
    ui_text(ui, x, box_middle(row).y + TEXT_SMALL,
            (Pen){.colour = COLOUR_FADED, .width = pen.width}, hero_unit(hero)->name);
}

static void draw_list(Chooser *chooser, Game *game, Box box) {
    Ui *ui = &game->ui;
    int count = (int)chooser->heroes.count;
    Box window = ui_panel(ui, box);
    if (chooser->reveals) {
        int top = chooser->chosen * ROW_HEIGHT;
        chooser->scroll.offset =
            clamp_int(chooser->scroll.offset, top + ROW_HEIGHT - window.h, top);
        chooser->reveals = false;
    }
    int steps = ui_step(ui, SDLK_UP, SDLK_DOWN) + ui_step(ui, SDLK_HOME, SDLK_END) * count +
                ui_step(ui, SDLK_PAGEUP, SDLK_PAGEDOWN) * (window.h / ROW_HEIGHT);
    int wanted = clamp_int(chooser->chosen + steps, 0, count - 1);

    Box room = ui_scroll_begin(ui, &chooser->scroll, window);
    for (int i = 0; i < count; i++) {
        Box row = {room.x, room.y + i * ROW_HEIGHT, room.w, ROW_HEIGHT};
        Box seen;
        if (SDL_IntersectRect(&row, &window, &seen)) {
            draw_row(chooser, ui, i, row, ui_hovered(ui, seen));
            wanted = ui_clicked(ui, seen) ? i : wanted;
        }
    }
    ui_unclip(ui);
    if (wanted != chooser->chosen) {
        choose(chooser, game, wanted);
    }
}

/* Returns whether the player wants to go on with the chosen hero. */
static bool draw_chooser(Chooser *chooser, Game *game) {
    Ui *ui = &game->ui;
    Box page = game_page(game);
    if (chooser->heroes.count == 0) {
        SDL_Point middle = box_middle(ui_panel(ui, page));
        ui_text(
            ui, middle.x, middle.y, (Pen){.size = TEXT_LARGE, .align = ALIGN_CENTRE},
            "No hero can be played. Plugins, on the title screen, says why and how to add one.");
        return false;
    }
    draw_list(chooser, game, (Box){page.x, page.y, LIST_WIDTH, page.h});
    hero_card_draw(&chooser->card, ui,
                   (Box){page.x + LIST_WIDTH, page.y, page.w - LIST_WIDTH, page.h});
    Box next = {page.x + page.w - NEXT_WIDTH, page.y + page.h + FRAME_WIDTH, NEXT_WIDTH,
                BUTTON_HEIGHT};
    return hero_card_can_start(&chooser->card) && (ui_button(ui, next, "Choose this hero", true) ||
                                                   input_pressed(&ui->input, SDLK_RETURN));
}

Scene heroes_scene(Game *game) {
    game_rescan(game);
    Chooser chooser = chooser_new(game);
    bool chosen = false;
    while (!chosen && game_next_menu_frame(game, "Choose your hero") && !game_wants_back(game)) {
        chosen = draw_chooser(&chooser, game);
    }
    if (chooser.card.hero) {
        text_copy(game->hero, sizeof game->hero, chooser.card.hero->manifest.id);
        text_copy(game->category, sizeof game->category, hero_card_category(&chooser.card));
    }
    hero_card_free(&chooser.card);
    art_free(chooser.portraits);
    free(chooser.heroes.items);
    return chosen ? SCENE_DIFFICULTY : SCENE_TITLE;
}
