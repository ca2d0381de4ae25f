#include "front/scenes/game.h"

#define HEADING_RISE 20
#define HEADING_RULE 210
#define SIDE_MARGIN 10
#define END_MARGIN 33 /* for the heading, and for the foot */
#define WIDEST_PAGE 780
#define TALLEST_PAGE 400
#define BACK_WIDTH 90
#define ONWARD_WIDTH 140
#define HINTS_MARGIN 6
#define PROGRESS_WIDTH 260
#define PROGRESS_HEIGHT 10
#define PROGRESS_MIDDLE ((SDL_Point){DESIGN_WIDTH / 2, 322})

SDL_Point game_point(const Game *game, SDL_Point painted) {
    Box box = painting_box(&game->ui, (Box){painted.x, painted.y, 0, 0});
    return (SDL_Point){box.x, box.y};
}

Box game_wide_page(const Game *game) {
    Box design = painting_box(&game->ui, (Box){0, 0, DESIGN_WIDTH, DESIGN_HEIGHT});
    return ui_centred(&game->ui, design.w - 2 * SIDE_MARGIN, design.h - 2 * END_MARGIN);
}

Box game_page(const Game *game) {
    const Ui *ui = &game->ui;
    return ui_centred(ui, min_int(ui->size.x - 2 * SIDE_MARGIN, WIDEST_PAGE),
                      min_int(ui->size.y - 2 * END_MARGIN, TALLEST_PAGE));
}

void game_heading(const Game *game, Box under, const char *heading) {
    Pen pen = {FACE_HEADING, TEXT_HEADING + 3, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, under.w, 0};
    int x = box_middle(under).x;
    ui_ribbon(&game->ui, x, under.y - HEADING_RISE, pen, heading);
    ui_rule(&game->ui, (SDL_Point){x, under.y - RULE_HEIGHT / 2 - 1},
            min_int(HEADING_RULE, under.w));
}

Action game_draw_foot(Game *game, Box page, const Foot *foot) {
    Ui *ui = &game->ui;
    const struct {
        const char *label;
        Action action;
        int least;
    } buttons[] = {{tr("Back"), ACTION_BACK, BACK_WIDTH},
                   {foot->onward, ACTION_ACCEPT, ONWARD_WIDTH},
                   {foot->extra, ACTION_EXTRA, BACK_WIDTH}};
    Box row = {page.x, page.y + page.h + FRAME_WIDTH, page.w, BUTTON_HEIGHT};
    Action taken = ACTION_NONE;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (!buttons[i].label) {
            continue;
        }
        Box (*take)(Box *, int) = buttons[i].action == ACTION_BACK ? box_take_left : box_take_right;
        int width = ui_action_button_width(ui, row.h, buttons[i].least, buttons[i].label,
                                           buttons[i].action);
        if (ui_action_button(ui, take(&row, width), buttons[i].label, buttons[i].action)) {
            taken = buttons[i].action;
        }
        take(&row, HINTS_MARGIN);
    }
    Action hinted = hints_draw(ui, row, foot->hints);
    return taken ? taken : hinted;
}

static void draw_progress(Game *game, float share, const char *work) {
    Ui *ui = &game->ui;
    Box bar = box_round(game_point(game, PROGRESS_MIDDLE), PROGRESS_WIDTH, PROGRESS_HEIGHT);
    ui_begin(ui);
    painting_draw(game->backdrop, ui);
    ui_ribbon(ui, box_middle(bar).x, bar.y - TEXT_HEADING,
              (Pen){.face = FACE_HEADING, .size = TEXT_HEADING, .colour = COLOUR_LIGHT_GOLD}, work);
    ui_bar(ui, bar, share, COLOUR_AMBER);
}

void game_show_progress(Game *game, float share, const char *work) {
    game_set_backdrop(game, "vale");
    screen_set_caption(&game->screen, tr("Loading"));
    transition_end(&game->transition);
    draw_progress(game, share, work);
    SDL_RenderPresent(game->ui.renderer);
    draw_progress(game, share, work); /* showing it used it up, and the next scene fades from it */
}
