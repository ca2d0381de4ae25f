#include "front/scenes/game.h"
#include "front/scenes/pages.h"
#include "front/ui/legend.h"

#define DUSK_HEIGHT 104
#define CAPTION_WIDTH 600
#define CAPTION_RISE 26 /* from the foot of the painting to under the last paragraph */
#define HEADING_RISE 11
#define DUSK_RISE 36
#define PARAGRAPH_GAP 1
#define CAPTION_OPACITY 0.86f
#define FIRST_PARAGRAPH_SECONDS 0.5f
#define SECONDS_A_PARAGRAPH 1.1f
#define PAGE_FADE_SECONDS 0.8f
#define DOT_PITCH 12
#define DOT_SIDE 7
#define SKIP_WIDTH 70
#define BUTTON_SIDE 16
#define EDGE 8

static uint32_t paint_dusk(const Plate *plate, int x, int y) {
    float down = (float)y * 2.5f / (float)plate->size.y;
    return pixel_of(COLOUR_BLACK, banded(down, 14, x, y) * CAPTION_OPACITY);
}

static void draw_dusk(const Ui *ui, int top) {
    ui_plate(ui, (Box){0, top, ui->size.x + 1, DUSK_HEIGHT}, paint_dusk, 0);
    top += DUSK_HEIGHT;
    ui_shade(ui, (Box){0, top, ui->size.x + 1, max_int(ui->size.y - top + 1, 0)}, CAPTION_OPACITY);
}

/* It grows upwards. */
static void draw_caption(Game *game, const Page *page, float age) {
    Ui *ui = &game->ui;
    Pen pen = {.size = TEXT_LARGE, .align = ALIGN_CENTRE, .width = CAPTION_WIDTH};
    int y = game_point(game, (SDL_Point){0, DESIGN_HEIGHT}).y - CAPTION_RISE;
    for (int i = 0; i < page->paragraph_count; i++) {
        y -= ui_paragraph_height(ui, pen, tr(page->paragraphs[i])) + PARAGRAPH_GAP;
    }
    draw_dusk(ui, y - DUSK_RISE);
    ui_text(ui, ui->size.x / 2, y - HEADING_RISE,
            (Pen){FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, CAPTION_WIDTH, 0},
            tr(page->heading));
    for (int i = 0; i < page->paragraph_count; i++) {
        float shown_for = age - FIRST_PARAGRAPH_SECONDS - (float)i * SECONDS_A_PARAGRAPH;
        pen.fade = clamp_float(1 - shown_for * 2, 0, 1);
        y += ui_paragraph(ui, ui->size.x / 2, y, pen, tr(page->paragraphs[i])) + PARAGRAPH_GAP;
    }
}

static void draw_controls(Game *game) {
    Ui *ui = &game->ui;
    Box box = panel_open(ui, 2 * LEGEND_WIDTH + 2 * PANEL_BORDER, legend_height(2),
                         tr("How to hold the road"), COLOUR_LIGHT_GOLD);
    legend_draw(ui, box, 2);
}

/* Returns the page that the player wants, which may be off either end. */
static int draw_navigation(Game *game, int page, int count) {
    Ui *ui = &game->ui;
    Box design = painting_box(ui, (Box){0, 0, DESIGN_WIDTH, DESIGN_HEIGHT});
    design = box_inset(design, EDGE / 2);
    Box row = box_take_bottom(&design, BUTTON_SIDE);
    Box dots = box_round(box_middle(row), count * DOT_PITCH, BUTTON_SIDE);
    int step = input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT);
    step -= ui_arrow_button(
        ui, (Box){dots.x - BUTTON_SIDE - EDGE, dots.y, BUTTON_SIDE, BUTTON_SIDE}, ARROW_WAYS / 2);
    step += ui_arrow_button(ui, (Box){dots.x + dots.w + EDGE, dots.y, BUTTON_SIDE, BUTTON_SIDE}, 0);
    const char *skip = tr("Skip");
    const char *onward = page + 1 < count ? tr("Next") : tr("Done");
    int width = ui_action_button_width(ui, row.h, SKIP_WIDTH, onward, ACTION_ACCEPT);
    step += ui_action_button(ui, box_take_right(&row, width), onward, ACTION_ACCEPT);
    width = ui_action_button_width(ui, row.h, SKIP_WIDTH, skip, ACTION_BACK);
    step = ui_action_button(ui, box_take_left(&row, width), skip, ACTION_BACK) ? count : step;
    for (int i = 0; i < count; i++) {
        Box dot = box_take_left(&dots, DOT_PITCH);
        int side = i == page ? DOT_SIDE + 2 : DOT_SIDE - 2;
        ui_plate(ui, box_round(box_middle(dot), side, side), paint_jewel,
                 i == page ? COLOUR_LIGHT_GOLD : COLOUR_LIGHT_IRON);
        step = ui_clicked(ui, dot) ? i - page : step;
    }
    return page + step + (ui->input.left_click && !ui->pointer_taken);
}

/* Returns the page to go on to. The one after the story's last is the controls. */
static int show_page(Game *game, const Pages *pages, int index, int count) {
    const Page *page = index < (int)pages->list.count ? &pages->list.items[index] : NULL;
    if (page && *page->painting) {
        game_set_backdrop(game, page->painting);
    }
    float age = 0;
    int wanted = index;
    while (wanted == index &&
           game_next_bare_frame(game, page ? tr(page->heading) : tr("Controls"))) {
        age += game->frame_seconds;
        if (page) {
            draw_caption(game, page, age);
        } else {
            draw_controls(game);
        }
        wanted = draw_navigation(game, index, count);
    }
    return wanted;
}

/* Returns whether the player went on past the end, and not back past the beginning. */
static bool tell(Game *game, const char *name, bool with_controls) {
    Pages pages;
    Error error;
    if (!pages_read(game->options->places.assets.text, name, &pages, &error)) {
        game_explain(game, tr("The story cannot be told"), error.text);
        return true;
    }
    int count = (int)pages.list.count + with_controls;
    int page = 0;
    while (page >= 0 && page < count && !game->quitting) {
        transition_begin(&game->transition, &game->ui, PAGE_FADE_SECONDS);
        audio_play(game->ui.audio, "page");
        page = show_page(game, &pages, page, count);
    }
    pages_free(&pages);
    return page >= 0;
}

Scene intro_scene(Game *game) {
    tell(game, "intro", true);
    return SCENE_TITLE;
}

Scene story_scene(Game *game) {
    const Leg *leg = &game->campaign.legs[campaign_find(&game->campaign, game->map)];
    return tell(game, leg->story, false) ? SCENE_SIEGE : SCENE_DIFFICULTY;
}

Scene epilogue_scene(Game *game) {
    return tell(game, game->campaign.ending, false) ? SCENE_CREDITS : SCENE_MAPS;
}
