#include "front/tutorial/card.h"

#include "base/language.h"
#include "front/ui/widgets.h"

#define CARD_WIDTH 284
#define CARD_TOP 31    /* under the purse */
#define PAST_MIDDLE 34 /* or it would hide the objective */
#define CARD_LEFT 126  /* clear of the portrait and the book's buttons */
#define NARROW_WIDTH 186
#define BOOK_FOOT 62 /* of its right-hand page, which says what a choice would do */
#define PADDING 4
#define HEAD_HEIGHT 16
#define TICK_SIDE 11
#define DEED_HEIGHT 14
#define MOST_REASON_HEIGHT 60 /* a stranger's skill may have any amount to say */
#define PROGRESS_HEIGHT 2
#define ARROW_SIDE 19
#define ARROW_BOB 2.5f
#define BOB_RATE 5.0f
#define RING_TURN_RATE 0.6f
#define OVER_A_UNIT 34 /* stage pixels */
#define EDGE 24
#define FOOT_ROOM 84

/* The variant is whether it is ticked. */
static uint32_t paint_tick_box(const Plate *plate, int x, int y) {
    const int heel = 4;
    int stroke = x <= heel ? x + 3 : 2 * heel + 3 - x;
    bool is_rim = x == 0 || y == 0 || x == TICK_SIDE - 1 || y == TICK_SIDE - 1;
    bool is_tick = plate->variant && x >= 2 && x <= TICK_SIDE - 3 && y >= stroke && y <= stroke + 1;
    Colour hollow = plate->variant ? COLOUR_MOSS : COLOUR_BLACK;
    return 0xff000000 | (is_rim ? COLOUR_GOLD : is_tick ? COLOUR_WHITE : hollow);
}

/* `way` is a quarter turn, clockwise from the right. */
static void point_at(const Ui *ui, SDL_Point tip, int way) {
    static const SDL_Point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int back = ARROW_SIDE / 2 + to_nearest_pixel(ARROW_BOB * (1 + sinf(ui->seconds * BOB_RATE)));
    SDL_Point middle = {tip.x - steps[way].x * back, tip.y - steps[way].y * back};
    ui_plate(ui, box_round(middle, ARROW_SIDE, ARROW_SIDE), paint_arrow,
             arrow_variant(way * ARROW_WAYS / 4, COLOUR_WHITE));
}

static void mark_piece(const Ui *ui, Box piece) {
    SDL_Point middle = box_middle(piece);
    ui_focus(ui, piece);
    if (piece.h > ui->size.y / 4) {
        point_at(ui, (SDL_Point){piece.x - FOCUS_REACH, piece.y + piece.h / 3}, 0);
    } else if (middle.y < ui->size.y / 4) {
        point_at(ui, (SDL_Point){middle.x, piece.y + piece.h + 2 * FOCUS_REACH}, 3);
    } else {
        point_at(ui, (SDL_Point){middle.x, piece.y - FOCUS_REACH}, 1);
    }
}

/* From the edge of the screen, if the place is beyond it. */
static void mark_place(const Ui *ui, const Camera *camera, const Task *task, int ceiling) {
    SDL_Point at = camera_to_stage(camera, task->command.aim.point);
    float factor = (float)camera->zoom / ui->scale;
    at.y -= cinder_is_unit(task->command.aim.target) ? OVER_A_UNIT : 0;
    at =
        (SDL_Point){to_nearest_pixel((float)at.x * factor), to_nearest_pixel((float)at.y * factor)};
    SDL_Point tip = {clamp_int(at.x, EDGE, ui->size.x - EDGE),
                     clamp_int(at.y, ceiling, max_int(ui->size.y - FOOT_ROOM, ceiling))};
    int way = at.y < tip.y ? 3 : 1;
    point_at(ui, tip, at.x == tip.x ? way : at.x > tip.x ? 0 : 2);
}

void card_mark_ground(const Stage *stage, const Task *task, float seconds) {
    Round dashes = round_of(task->mark_radius, 18, seconds * RING_TURN_RATE);
    Chalk chalk;
    chalk_take_up(&chalk, stage, task->command.aim.point);
    chalk_dip(&chalk, COLOUR_LIGHT_GOLD, 0.2f);
    chalk_disc(&chalk, task->mark_radius);
    chalk_dip(&chalk, COLOUR_BLACK, 0.5f);
    chalk_ring(&chalk, task->mark_radius + 1.5f, 5);
    chalk_dip(&chalk, COLOUR_WHITE, 1);
    chalk_dashes(&chalk, dashes, 2.4f, 0.7f);
    chalk_put_down(&chalk);
}

/* The book has no pages until the frame after it opens. */
static bool is_in_book(const Battle *battle) {
    return battle->book.open && battle->book.pane.w > 0;
}

/* Its place across the screen. It keeps clear of the omens' cards and the book's lists. */
static Box column_of(const Ui *ui, const Battle *battle) {
    if (is_in_book(battle)) {
        Box pane = box_inset(battle->book.pane, -FRAME_WIDTH);
        return (Box){pane.x, pane.y + pane.h - BOOK_FOOT, pane.w, 0};
    }
    Box cards = battle->hud.omens.cards;
    int right = cards.w > 0 ? cards.x - ARROW_SIDE : ui->size.x - HUD_MARGIN;
    if (cards.w == 0 && !battle->hud.hides_waves) {
        right = battle->hud.pieces.call.x - PADDING;
    }
    int width = clamp_int(right - CARD_LEFT, NARROW_WIDTH, CARD_WIDTH);
    return (Box){min_int(ui->size.x / 2 + PAST_MIDDLE, right - width), CARD_TOP, width, 0};
}

/* Returns the button's place. */
static Box draw_head(Ui *ui, const Tutor *tutor, Box row, bool has_button) {
    bool is_done = tutor->task.ask == ASK_DONE;
    Box button = {0};
    if (has_button) {
        const char *label = tr_in("tutorial", "Skip…");
        button = box_take_right(&row, ui_action_button_width(ui, row.h, 0, label, ACTION_MENU));
        Ui shown = *ui;
        input_swallow(&shown.input); /* the battle has had the press */
        ui_action_button(&shown, button, label, ACTION_MENU);
    }
    Box tick = box_round(box_middle(box_take_left(&row, TICK_SIDE)), TICK_SIDE, TICK_SIDE);
    ui_plate(ui, tick, paint_tick_box, is_done);
    Pen pen = {FACE_HEADING,
               TEXT_LARGE,
               is_done ? ui_colour(ui, MEANING_GOOD) : COLOUR_LIGHT_GOLD,
               ALIGN_LEFT,
               row.w - 2 * PADDING,
               0};
    ui_text(ui, row.x + PADDING, box_middle(row).y, pen, lesson_title(tutor->lesson));
    return button;
}

/* A control with a long name has a line to itself. Returns the height. */
static int lay_deed(const Ui *ui, const Direction *direction, Box room, bool draws) {
    if (!direction->deed) {
        return 0;
    }
    int cap = direction->control.text[0] ? ui_key_cap_width(ui, direction->control.text) : 0;
    bool is_apart = cap > room.w / 3;
    int indent = cap && !is_apart ? cap + PADDING : 0;
    int drop = is_apart ? DEED_HEIGHT : 0;
    Pen pen = {.size = TEXT_NORMAL + 1, .colour = COLOUR_WHITE, .width = room.w - indent};
    int height = max_int(ui_paragraph_height(ui, pen, direction->deed), DEED_HEIGHT);
    if (draws && cap) {
        int middle = (is_apart ? DEED_HEIGHT : height) / 2;
        ui_key_cap(ui, room.x + cap / 2, room.y + middle, direction->control.text);
    }
    if (draws) {
        int spare = height - ui_paragraph_height(ui, pen, direction->deed);
        ui_paragraph(ui, room.x + indent, room.y + drop + spare / 2, pen, direction->deed);
    }
    return drop + height + PADDING / 2;
}

Card card_draw(Ui *ui, const Tutor *tutor, const Battle *battle, const Direction *direction) {
    bool is_done = tutor->task.ask == ASK_DONE;
    Words reason = lesson_reason(tutor);
    Card card = {.box = column_of(ui, battle)};
    Pen pen = {.width = card.box.w - 2 * (FRAME_WIDTH + PADDING)};
    int reason_height = min_int(ui_paragraph_height(ui, pen, reason.text), MOST_REASON_HEIGHT);
    card.box.h = 2 * (FRAME_WIDTH + PADDING) + HEAD_HEIGHT + reason_height + PROGRESS_HEIGHT +
                 lay_deed(ui, direction, (Box){.w = pen.width}, false);
    card.box.y -= is_in_book(battle) ? card.box.h : 0;

    ui_layer(ui);
    Box room = ui_styled_panel(ui, card.box, is_done ? PANEL_LIT : PANEL_PLAIN);
    Box progress = box_take_bottom(&room, PROGRESS_HEIGHT);
    progress.w = progress.w * ((int)tutor->lesson + is_done) / LESSON_COUNT;
    ui_fill(ui, progress, COLOUR_GOLD);
    room = (Box){room.x + PADDING, room.y + 1, pen.width, room.h};
    bool has_button = !battle->book.open && tutor->lesson != LESSON_HELP;
    card.button = draw_head(ui, tutor, box_take_top(&room, HEAD_HEIGHT), has_button);
    box_take_top(&room, PADDING / 2);
    ui_prose(ui, box_take_top(&room, reason_height), pen, reason.text);
    box_take_top(&room, PADDING / 2);
    lay_deed(ui, direction, room, true);

    if (direction->piece.w > 0) {
        mark_piece(ui, direction->piece);
    }
    if (direction->marks_ground && tutor->task.mark_radius > 0) {
        mark_place(ui, &battle->view.stage->camera, &tutor->task,
                   card.box.y + card.box.h + ARROW_SIDE + PADDING);
    }
    return card;
}
