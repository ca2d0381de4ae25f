#include "front/scenes/game.h"
#include "front/scenes/pages.h"

#define CREDITS_WIDTH 372 /* which leaves the painting's left in view */
#define PADDING 16
#define HEADING_HEIGHT 20
#define LINE_GAP 2

/* Returns their height. */
static int draw_pages(const Ui *ui, const Pages *pages, Box room) {
    int x = box_middle(room).x;
    int y = room.y + PADDING / 2;
    for (uint32_t i = 0; i < pages->list.count; i++) {
        const Page *page = &pages->list.items[i];
        if (i > 0) {
            ui_rule(ui, (SDL_Point){x, y + PADDING / 2 + 1}, room.w / 2);
            y += PADDING;
        }
        Pen pen = {FACE_HEADING, TEXT_HEADING - 2,     COLOUR_LIGHT_GOLD,
                   ALIGN_CENTRE, room.w - 2 * PADDING, 0};
        ui_text(ui, x, y + HEADING_HEIGHT / 2, pen, tr(page->heading));
        y += HEADING_HEIGHT;
        for (int k = 0; k < page->paragraph_count; k++) {
            y += LINE_GAP + ui_paragraph(ui, x, y, (Pen){.align = ALIGN_CENTRE, .width = pen.width},
                                         tr(page->paragraphs[k]));
        }
    }
    return y + PADDING / 2 - room.y;
}

Scene credits_scene(Game *game) {
    Ui *ui = &game->ui;
    Pages pages;
    Error error;
    if (!pages_read(game->options->places.assets.text, "credits", &pages, &error)) {
        game_explain(game, tr("The credits cannot be shown"), error.text);
        return SCENE_TITLE;
    }
    game_set_backdrop(game, "vale");
    Scroll scroll = {0};
    int way = 0;
    while (!way && game_next_bare_frame(game, tr("Credits"))) {
        Box page = game_page(game);
        page = box_take_right(&page, CREDITS_WIDTH);
        game_heading(game, page, tr("Credits"));
        Box window = ui_panel(ui, page);
        ui_scroll_by_keys(ui, &scroll, window.h, true);
        scroll.content_height = draw_pages(ui, &pages, ui_scroll_begin(ui, &scroll, window));
        ui_unclip(ui);
        Foot foot = {.hints = {{scroll.content_height > window.h ? tr("Scroll") : NULL, ACTION_UP,
                                ACTION_DOWN}}};
        way = way_of(game_draw_foot(game, game_page(game), &foot));
    }
    pages_free(&pages);
    return SCENE_TITLE;
}
