#include "front/book/book.h"

#include "front/book/leaf.h"

#define LEAST_WIDTH 632
#define MOST_WIDTH 760
#define BOOK_HEIGHT 352
#define DIMMING 0.55f
#define PADDING 5
#define HEAD_HEIGHT 29
#define TAB_WIDTH 104
#define CLOSE_WIDTH 76
#define LEAST_MEANS_WIDTH 42
#define MOST_MEANS_WIDTH 56
#define EMBLEM_WIDTH 19
#define PANE_WIDTH 180
#define PANE_PADDING 7
#define LINE_GAP 3
#define FOOT_HEIGHT 38
#define TOAST_HEIGHT 30
#define CAP_INSET 10 /* of a tab's pointed end, which its label keeps clear of anyway */

#define SCROLL_ROOM 8
#define OVERHANG 2 /* of letters, past their lines */

static const struct {
    const char *name;
    Action action;
    void (*draw)(Leaf *leaf, Box page);
} chapters[CHAPTER_COUNT] = {[CHAPTER_SKILLS] = {TR_LATER("Skill Book"), ACTION_BOOK, skills_draw},
                             [CHAPTER_SHOP] = {TR_LATER("Shop"), ACTION_SHOP, shop_draw},
                             [CHAPTER_STATS] = {TR_LATER("Stats"), ACTION_STATS, stats_draw}};

const char *chapter_name(Chapter chapter) {
    return tr(chapters[chapter].name);
}

Action chapter_action(Chapter chapter) {
    return chapters[chapter].action;
}

Chapter chapter_pressed(const Input *input) {
    int chapter = 0;
    while (chapter < CHAPTER_COUNT && !input_did(input, chapters[chapter].action)) {
        chapter++;
    }
    return (Chapter)chapter;
}

void book_open(Book *book, const Ui *ui, Chapter chapter) {
    if (chapter != book->chapter) {
        book->focus = (Focus){0};
    }
    book->open = true;
    book->chapter = chapter;
    audio_play(ui->audio, "page");
}

static void draw_means(const Ui *ui, Box *head, const char *emblem, int32_t amount, Colour colour) {
    Words figure = words_for_number(amount);
    int needed =
        ui_text_width(ui, (Pen){.size = TEXT_LARGE}, figure.text) + EMBLEM_WIDTH + LINE_GAP;
    Box box = box_take_right(head, clamp_int(needed, LEAST_MEANS_WIDTH, MOST_MEANS_WIDTH));
    ui_emblem(ui, emblem, box_middle(box_take_left(&box, EMBLEM_WIDTH)));
    ui_text(ui, box.x, box_middle(box).y,
            (Pen){.size = TEXT_LARGE, .colour = colour, .width = box.w}, figure.text);
}

/* A pad has no button for each chapter, so the outer tabs show those that turn the pages. */
static Action cap_of_tab(const Input *input, Chapter chapter) {
    if (!input->uses_pad) {
        return chapter_action(chapter);
    }
    if (chapter == 0) {
        return ACTION_PREVIOUS_TAB;
    }
    return chapter == CHAPTER_COUNT - 1 ? ACTION_NEXT_TAB : ACTION_NONE;
}

/* Returns whether it was clicked. */
static bool draw_tab(const Book *book, Ui *ui, Box *head, Chapter chapter) {
    int share = head->w / (CHAPTER_COUNT - (int)chapter) - 2;
    Action action = cap_of_tab(&ui->input, chapter);
    int cap = action ? ui_action_cap_width(ui, action) : 0;
    int width = ui_button_width(ui, head->h, 0, chapter_name(chapter)) +
                2 * max_int(cap + LINE_GAP - CAP_INSET, 0);
    Box tab = box_take_left(head, max_int(width, min_int(share, TAB_WIDTH)));
    bool clicked = ui_button(ui, tab, chapter_name(chapter), chapter == book->chapter);
    if (action) {
        int inset = CAP_INSET / 2 + cap / 2;
        ui_action_cap(ui, action == ACTION_NEXT_TAB ? tab.x + tab.w - inset : tab.x + inset,
                      box_middle(tab).y, action);
    }
    box_take_left(head, 2);
    return clicked;
}

static void draw_head(Book *book, Ui *ui, const Snapshot *snapshot, Box head) {
    head.h = BUTTON_HEIGHT;
    Chapter wanted = chapter_pressed(&ui->input);
    bool shuts = wanted == book->chapter;
    int turn = input_did(&ui->input, ACTION_NEXT_TAB) - input_did(&ui->input, ACTION_PREVIOUS_TAB);
    if (turn) {
        wanted = (Chapter)(((int)book->chapter + turn + CHAPTER_COUNT) % CHAPTER_COUNT);
    }
    Box close = box_take_right(
        &head, ui_action_button_width(ui, head.h, CLOSE_WIDTH, tr("Close"), ACTION_BACK));
    shuts |= ui_action_button(ui, close, tr("Close"), ACTION_BACK);
    draw_means(ui, &head, "hud-wood", snapshot->wood, COLOUR_PARCHMENT);
    draw_means(ui, &head, "hud-coin", snapshot->gold, COLOUR_LIGHT_GOLD);
    draw_means(ui, &head, "hud-point", snapshot->hero.points, COLOUR_SKY);
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        wanted = draw_tab(book, ui, &head, chapter) ? chapter : wanted;
    }
    if (shuts) {
        book->open = false;
    } else if (wanted != CHAPTER_COUNT) {
        book_open(book, ui, wanted);
    }
}

static void draw_deed(const Leaf *leaf, Box foot) {
    const Ui *ui = leaf->ui;
    bool refused = leaf->refusal && *leaf->refusal;
    ui_rule(ui, box_middle(box_take_top(&foot, RULE_HEIGHT + 2)), foot.w);
    if (refused) {
        ui_prose(ui, foot, (Pen){.colour = ui_colour(ui, MEANING_BAD), .align = ALIGN_CENTRE},
                 words_as_sentence(leaf->refusal).text);
        return;
    }
    Box cap = box_take_left(&foot, ui_action_cap_width(ui, ACTION_ACCEPT));
    ui_action_cap(ui, box_middle(cap).x, cap.y + TEXT_NORMAL / 2 + 2, ACTION_ACCEPT);
    box_take_left(&foot, LINE_GAP);
    ui_prose(ui, foot, (Pen){.colour = ui_colour(ui, MEANING_GOOD)}, leaf->deed.text);
}

static int height_of_lines(const Leaf *leaf, Pen pen) {
    int height = 0;
    for (int i = 1; i < leaf->detail.count; i++) {
        height += ui_paragraph_height(leaf->ui, pen, leaf->detail.lines[i].words.text) + LINE_GAP;
    }
    return height - LINE_GAP;
}

/* Smaller if they are many, and then they scroll. */
static void draw_lines(const Leaf *leaf, Box window) {
    Book *book = leaf->book;
    if (book->detailed.x != book->focus.at.x || book->detailed.y != book->focus.at.y) {
        book->detailed = book->focus.at;
        book->detail = (Scroll){0};
    }
    Pen pen = {.size = TEXT_NORMAL, .width = window.w};
    while (pen.size > TEXT_LEAST && height_of_lines(leaf, pen) > window.h) {
        pen.size--;
    }
    pen.width -= height_of_lines(leaf, pen) > window.h ? SCROLL_ROOM : 0;
    book->detail.content_height = height_of_lines(leaf, pen) + 2 * OVERHANG;
    ui_scroll_by_keys(leaf->ui, &book->detail, window.h, false);
    Box room = ui_scroll_begin(leaf->ui, &book->detail, box_inset(window, -OVERHANG));
    room = box_inset(room, OVERHANG);
    for (int i = 1; i < leaf->detail.count; i++) {
        pen.colour = leaf->detail.lines[i].pen.colour;
        room.y += ui_paragraph(leaf->ui, room.x, room.y, pen, leaf->detail.lines[i].words.text) +
                  LINE_GAP;
    }
    ui_unclip(leaf->ui);
}

static void draw_detail(const Leaf *leaf, Box pane) {
    const Ui *ui = leaf->ui;
    const Tooltip *detail = &leaf->detail;
    leaf_card(leaf, pane, COLOUR_DARK_GOLD);
    Box room = box_inset(pane, PANE_PADDING);
    if (leaf->deed.text[0]) {
        draw_deed(leaf, box_take_bottom(&room, FOOT_HEIGHT));
    }
    if (detail->count == 0) {
        return;
    }
    Box title = box_take_top(&room, ICON_FRAME);
    if (detail->icon) {
        ui_icon(ui, detail->icon, ui_socket(ui, box_take_left(&title, ICON_FRAME), COLOUR_GOLD),
                false);
        box_take_left(&title, PANE_PADDING);
    }
    Pen pen = detail->lines[0].pen;
    pen.width = title.w;
    int spare = title.h - ui_paragraph_height(ui, pen, detail->lines[0].words.text);
    box_take_top(&title, max_int(spare / 2, 0));
    ui_prose(ui, title, pen, detail->lines[0].words.text);
    ui_rule(ui, box_middle(box_take_top(&room, RULE_HEIGHT + 2 * LINE_GAP)), room.w);
    draw_lines(leaf, room);
}

BookRequest book_draw(Book *book, Ui *ui, const View *view, const Toasts *toasts) {
    const Snapshot *snapshot = view->snapshot;
    fill_rect(ui->renderer, (SDL_Rect){0, 0, ui->screen.x, ui->screen.y},
              (Ink){COLOUR_BLACK, DIMMING});
    int width = clamp_int(ui->size.x - 2 * PADDING, LEAST_WIDTH, MOST_WIDTH);
    ui_layer(ui);
    Box page = box_inset(ui_panel(ui, ui_centred(ui, width, BOOK_HEIGHT)), PADDING);
    draw_head(book, ui, snapshot, box_take_top(&page, HEAD_HEIGHT));
    Box pane = book->pane = box_take_right(&page, PANE_WIDTH + (width - LEAST_WIDTH) / 2);
    box_take_right(&page, PADDING);
    Leaf leaf = {
        .book = book, .ui = ui, .view = view, .hero = &snapshot->hero, .offers = &snapshot->book};
    if (snapshot->has_book) {
        focus_begin(&book->focus, ui);
        chapters[book->chapter].draw(&leaf, page);
        focus_draw(&book->focus, ui);
    }
    draw_detail(&leaf, pane);
    pane = box_inset(pane, SOCKET_WIDTH);
    box_take_bottom(&pane, FOOT_HEIGHT + PANE_PADDING);
    toasts_draw_newest(toasts, ui, box_take_bottom(&pane, TOAST_HEIGHT));
    return leaf.request;
}
