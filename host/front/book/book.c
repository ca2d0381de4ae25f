#include "front/book/book.h"

#include "front/book/leaf.h"
#include "front/input/keys.h"

#define BOOK_WIDTH 632
#define BOOK_HEIGHT 352
#define DIMMING 0.55f
#define PADDING 5
#define HEAD_HEIGHT 29
#define TAB_WIDTH 104
#define CLOSE_WIDTH 76
#define MEANS_WIDTH 62
#define EMBLEM_WIDTH 19
#define PANE_WIDTH 180
#define PANE_PADDING 7
#define LINE_GAP 3
#define FOOT_HEIGHT 38
#define TOAST_HEIGHT 30
#define KEY_ROOM 32

static const struct {
    const char *name;
    SDL_Keycode key;
    void (*draw)(Leaf *leaf, Box page);
} chapters[CHAPTER_COUNT] = {[CHAPTER_SKILLS] = {"Skill Book", KEY_BOOK, skills_draw},
                             [CHAPTER_SHOP] = {"Shop", KEY_SHOP, shop_draw},
                             [CHAPTER_STATS] = {"Stats", KEY_STATS, stats_draw}};

const char *chapter_name(Chapter chapter) {
    return chapters[chapter].name;
}

SDL_Keycode chapter_key(Chapter chapter) {
    return chapters[chapter].key;
}

Chapter chapter_pressed(const Input *input) {
    int chapter = 0;
    while (chapter < CHAPTER_COUNT && !input_pressed(input, chapters[chapter].key)) {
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
    Box box = box_take_right(head, MEANS_WIDTH);
    ui_emblem(ui, emblem, box_middle(box_take_left(&box, EMBLEM_WIDTH)));
    ui_text(ui, box.x, box_middle(box).y,
            (Pen){.size = TEXT_LARGE, .colour = colour, .width = box.w},
            words_for_number(amount).text);
}

static void draw_head(Book *book, Ui *ui, const Snapshot *snapshot, Box head) {
    head.h = BUTTON_HEIGHT;
    Chapter wanted = chapter_pressed(&ui->input);
    bool shuts = wanted == book->chapter;
    if (input_pressed(&ui->input, SDLK_TAB)) {
        wanted = (Chapter)((book->chapter + 1) % CHAPTER_COUNT);
    }
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        Box tab = box_take_left(&head, TAB_WIDTH);
        wanted =
            ui_button(ui, tab, chapter_name(chapter), chapter == book->chapter) ? chapter : wanted;
        ui_key_cap(ui, tab.x + FRAME_WIDTH * 2, box_middle(tab).y, key_name(chapter_key(chapter)));
        box_take_left(&head, 2);
    }
    shuts |= ui_keyed_button(ui, box_take_right(&head, CLOSE_WIDTH), "Close", KEY_BACK);
    draw_means(ui, &head, "hud-wood", snapshot->wood, COLOUR_PARCHMENT);
    draw_means(ui, &head, "hud-coin", snapshot->gold, COLOUR_LIGHT_GOLD);
    draw_means(ui, &head, "hud-point", snapshot->hero.points, COLOUR_SKY);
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
        ui_prose(ui, foot, (Pen){.colour = COLOUR_BAD, .align = ALIGN_CENTRE},
                 words_as_sentence(leaf->refusal).text);
        return;
    }
    Box cap = box_take_left(&foot, KEY_ROOM);
    ui_key_cap(ui, cap.x + KEY_ROOM / 2 - 2, cap.y + TEXT_NORMAL / 2 + 2, "Enter");
    ui_prose(ui, foot, (Pen){.colour = COLOUR_GOOD}, leaf->deed.text);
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
    for (int i = 1; i < detail->count && room.h > TEXT_NORMAL; i++) {
        pen = (Pen){.size = TEXT_NORMAL, .colour = detail->lines[i].pen.colour, .width = room.w};
        ui_prose(ui, room, pen, detail->lines[i].words.text);
        box_take_top(&room, ui_paragraph_height(ui, pen, detail->lines[i].words.text) + LINE_GAP);
    }
}

BookRequest book_draw(Book *book, Ui *ui, const View *view, const Toasts *toasts) {
    const Snapshot *snapshot = view->snapshot;
    fill_rect(ui->renderer, (SDL_Rect){0, 0, ui->screen.x, ui->screen.y},
              (Ink){COLOUR_BLACK, DIMMING});
    Box page = box_inset(ui_panel(ui, ui_centred(ui, BOOK_WIDTH, BOOK_HEIGHT)), PADDING);
    draw_head(book, ui, snapshot, box_take_top(&page, HEAD_HEIGHT));
    Box pane = box_take_right(&page, PANE_WIDTH);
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
