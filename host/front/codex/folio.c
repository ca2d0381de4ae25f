#include "front/codex/folio.h"

#include "front/scenes/strangers.h"
#include "front/ui/column.h"

#define PADDING 6
#define LINK_SIDE 10
#define NICHE_WIDTH 196
#define DAIS_RISE 26 /* from the niche's floor to where the figure stands */
#define TOE_ROOM 6
#define RELIC_SIDE (3 * ICON_SIDE)
#define RELIC_RISE 74
#define RELIC_SWAY 3
#define FACT_SIZE (TEXT_LARGE + 1)
#define FACT_HEIGHT 27
#define FACTS_A_ROW 4
#define LEAST_FACT_ROWS 2
#define NAME_HEIGHT 19
#define LONG_NAME_SIZE 13
#define LONG_NAME_HEIGHT 32
#define LINE_HEIGHT 12
#define LINE_GAP 3
#define ICON_FRAME (ICON_SIDE + 2 * SOCKET_WIDTH)
#define UPGRADE_INDENT 12
#define CARD_PADDING 4
#define MEASURE_HEIGHT 24
#define BAR_HEIGHT 8
#define CREATURE_ZOOM 3
#define TOWER_ZOOM 2 /* at which the tallest fits, so that a tower is seen to grow */
#define ACT_PERIOD 3.0f

Folio folio_new(const Ui *ui, const Places *places, const Topic *topic) {
    Folio folio = {.topic = *topic, .article = article_on(topic, ui->settings->palette)};
    const DefinitionInfo *model = folio.article.model;
    const char *folder = topic->plugin->folder.text;
    if (topic->role == ROLE_HERO || topic->role == ROLE_CATEGORY) {
        folio.figure = showpiece_new(ui, places, folder, model->look);
        showpiece_dress(&folio.figure, folder, topic->subject->id);
    } else {
        folio.figure.art = art_new(ui->renderer, places->assets.text);
        folio.figure.look = model ? art_look(folio.figure.art, folder, model->look) : NULL;
        folio.figure.fills_to =
            topic->plugin->manifest.kind == PLUGIN_TOWERS ? TOWER_ZOOM : CREATURE_ZOOM;
    }
    folio.figure.acted_at = ui->seconds - ACT_PERIOD * 2 / 3;
    return folio;
}

void folio_free(Folio *folio) {
    article_free(&folio->article);
    showpiece_free(&folio->figure);
    *folio = (Folio){0};
}

static Look *icon_named(const Folio *folio, const char *name) {
    return art_icon(folio->figure.art, folio->topic.plugin->folder.text, name);
}

/* The variant is the colour of its light. */
static uint32_t paint_niche(const Plate *plate, int x, int y) {
    CinderVec at = plate_offset(plate, x, y);
    float far = cinder_length(cinder_vec(at.x / (float)plate->size.x * 1.7f,
                                         at.y / (float)plate->size.y * 1.35f - 0.15f));
    float light = banded(1 - far, 9, x, y);
    return PIXEL_OPAQUE | colour_mix(COLOUR_BLACK, plate->variant, 0.1f + 0.9f * light * light);
}

static void act(Folio *folio, const Ui *ui, const char *clip) {
    if (folio->figure.look && clip) {
        showpiece_act(&folio->figure, clip, ui->seconds);
    }
}

static void draw_niche(Folio *folio, Ui *ui, Box box) {
    static const Colour lights[PLUGIN_KINDS_WITH_CODE] = {[PLUGIN_HERO] = 0x6c78c0,
                                                          [PLUGIN_TOWERS] = 0x5c9484,
                                                          [PLUGIN_HORDE] = 0x8870a8,
                                                          [PLUGIN_BOSS] = 0xb05c48,
                                                          [PLUGIN_ITEMS] = 0xb08c50};
    static const char *const repertoire[] = {"attack", "walk", "cast"};
    if (ui_clicked(ui, box) || ui->seconds > folio->figure.acted_at + ACT_PERIOD) {
        act(folio, ui, repertoire[folio->acts++ % COUNT_OF(repertoire)]);
    }
    Box niche = ui_socket(ui, box, COLOUR_DARK_GOLD);
    int overhang = folio->figure.look ? showpiece_overhang(&folio->figure, ui) : 0;
    int rise = clamp_int(overhang + TOE_ROOM, DAIS_RISE, 2 * DAIS_RISE);
    SDL_Point foot = {box_middle(niche).x, niche.y + niche.h - rise};
    ui_clip(ui, niche);
    ui_plate(ui, niche, paint_niche, lights[folio->topic.plugin->manifest.kind]);
    ui_emblem(ui, "vista-dais", foot);
    if (folio->figure.look) {
        showpiece_draw(&folio->figure, ui, foot, 1);
    } else {
        foot.y -= RELIC_RISE + to_nearest_pixel(sinf(2 * ui->seconds) * RELIC_SWAY);
        Box relic = box_round(foot, RELIC_SIDE, RELIC_SIDE);
        ui_socket(ui, box_inset(relic, -SOCKET_WIDTH), COLOUR_GOLD);
        ui_icon(ui, icon_named(folio, folio->topic.subject->icon), relic, false);
    }
    ui_unclip(ui);
}

/* Of the rows that are left, the first has the most. */
static int facts_in_row(int facts, int rows) {
    return (facts + rows - 1) / rows;
}

static bool facts_fit(const Article *article, const Ui *ui, int width, int rows) {
    int count = (int)article->facts.count;
    for (int first = 0; rows > 0; rows--) {
        int in_row = facts_in_row(count - first, rows);
        if (facts_width(ui, FACT_SIZE, article->facts.items + first, in_row) > width) {
            return false;
        }
        first += in_row;
    }
    return true;
}

/* Takes their room from the bottom of `box`. */
static void draw_facts(const Article *article, const Ui *ui, Box *box) {
    int count = (int)article->facts.count;
    int rows = (count + FACTS_A_ROW - 1) / FACTS_A_ROW;
    while (rows < count && !facts_fit(article, ui, box->w, rows)) {
        rows++;
    }
    Box room = box_take_bottom(box, count ? max_int(rows, LEAST_FACT_ROWS) * FACT_HEIGHT + 2 : 0);
    box_take_top(&room, (room.h - rows * FACT_HEIGHT) / 2 + LINE_GAP);
    for (int first = 0; rows > 0; rows--) {
        int in_row = facts_in_row(count - first, rows);
        facts_draw(ui, box_take_top(&room, FACT_HEIGHT), FACT_SIZE, COLOUR_LIGHT_GOLD,
                   article->facts.items + first, in_row);
        first += in_row;
    }
}

/* A long one has two smaller lines. */
static void draw_name(const Ui *ui, Box *box, const char *name) {
    Pen pen = {FACE_HEADING, LONG_NAME_SIZE, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, 0, 0};
    if (ui_text_width(ui, pen, name) > box->w) {
        ui_prose(ui, box_take_top(box, LONG_NAME_HEIGHT), pen, name);
        return;
    }
    SDL_Point at = box_middle(box_take_top(box, NAME_HEIGHT));
    pen.size = TEXT_HEADING;
    pen.width = box->w;
    ui_text(ui, at.x, at.y, pen, name);
}

static void draw_title(const Folio *folio, const Ui *ui, Box *box) {
    const CatalogueEntry *plugin = folio->topic.plugin;
    draw_name(ui, box, folio->topic.subject->name);
    Words line = words_for_role(&folio->topic);
    if (!text_equal(plugin->manifest.name, folio->topic.subject->name)) {
        line = words_joined(line.text, plugin->manifest.name);
    }
    if (plugin->origin != FROM_THE_GAME && plugin->manifest.author[0]) {
        line = words_joined(line.text, words(tr("by %s"), plugin->manifest.author).text);
    }
    text_make_printable(line.text, sizeof line.text);
    SDL_Point at = box_middle(box_take_top(box, LINE_HEIGHT));
    ui_text(ui, at.x, at.y, (Pen){.colour = COLOUR_SKY, .align = ALIGN_CENTRE, .width = box->w},
            line.text);
    ui_rule(ui, box_middle(box_take_top(box, RULE_HEIGHT + 2 * LINE_GAP)), box->w);
}

static void draw_measure(const Ui *ui, const Measure *measure, Box box) {
    box_take_top(&box, LINE_GAP);
    box_take_bottom(&box, 1);
    ui_bar(ui, box_take_bottom(&box, BAR_HEIGHT), measure->value / max_float(measure->highest, 1),
           measure->colour);
    int y = box_middle(box).y;
    ui_text(ui, box.x, y, (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED}, measure->name);
    ui_text(ui, box.x + box.w, y, (Pen){.colour = COLOUR_LIGHT_GOLD, .align = ALIGN_RIGHT},
            words_for_number(measure->value).text);
}

/* Returns their height. Unless it `draws`, it only measures. */
static int set_passage(const Ui *ui, const Passage *passage, Box box, bool draws) {
    const struct {
        Pen pen;
        const char *text;
    } lines[] = {
        {{.face = FACE_HEADING, .size = TEXT_LARGE, .colour = COLOUR_LIGHT_GOLD},
         passage->subject->name},
        {{.size = TEXT_SMALL, .colour = COLOUR_SKY}, passage->terms.text},
        {{.size = TEXT_SMALL}, passage->effect.text},
        {{.size = TEXT_SMALL, .colour = ui_colour(ui, MEANING_GOOD)}, passage->changes.text},
    };
    int height = 0;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Pen pen = lines[i].pen;
        pen.width = box.w;
        height += draws ? ui_paragraph(ui, box.x, box.y + height, pen, lines[i].text)
                        : ui_paragraph_height(ui, pen, lines[i].text);
    }
    return height;
}

/* Takes its room from the top of `room`. Returns whether the pointer is on it. */
static bool draw_passage(const Folio *folio, Ui *ui, const Passage *passage, Box *room,
                         Box window) {
    int indent = passage->is_upgrade ? UPGRADE_INDENT : 0;
    int left = indent + ICON_FRAME + CARD_PADDING + PADDING;
    box_take_top(room, passage->is_upgrade ? 1 : CARD_PADDING);
    Box text = {room->x + left, room->y + CARD_PADDING - 2, room->w - left - CARD_PADDING, 0};
    text.w -= passage->is_link ? LINK_SIDE : 0;
    int least = ICON_FRAME + (passage->action ? CARD_PADDING : 0);
    Box card = box_take_top(room, max_int(set_passage(ui, passage, text, false), least) +
                                      2 * CARD_PADDING);
    box_take_left(&card, indent);
    Box seen;
    if (!SDL_IntersectRect(&card, &window, &seen)) {
        return false;
    }
    bool is_pointed = ui_hovered(ui, seen);
    ui_fill(ui, card, is_pointed || passage == folio->focus ? COLOUR_DARK_GOLD : COLOUR_DARK_IRON);
    ui_fill(ui, box_inset(card, 1), COLOUR_NIGHT);
    Box frame = {card.x + CARD_PADDING, card.y + CARD_PADDING, ICON_FRAME, ICON_FRAME};
    ui_face(ui, icon_named(folio, passage->icon),
            ui_socket(ui, frame, passage->is_upgrade ? ui_colour(ui, MEANING_GOOD) : COLOUR_GOLD));
    if (passage->action) {
        ui_action_cap(ui, box_middle(frame).x, frame.y + frame.h, passage->action);
    }
    if (passage->is_link) {
        SDL_Point at = {card.x + card.w - LINK_SIDE, box_middle(card).y};
        ui_plate(ui, box_round(at, LINK_SIDE, LINK_SIDE), paint_arrow,
                 arrow_variant(0, COLOUR_GOLD));
    }
    if (passage == folio->focus) {
        ui_focus(ui, box_inset(card, FOCUS_REACH));
    }
    set_passage(ui, passage, text, true);
    return is_pointed;
}

/* Returns the passage that the pointer is on, or NULL. `reveals` brings the focus into view. */
static const Passage *draw_words(Folio *folio, Ui *ui, Box window, bool reveals) {
    const Article *article = &folio->article;
    Box room;
    column_scroll_begin(ui, &folio->scroll, window, &room);
    int top = room.y;
    Box focus = {0};
    for (uint32_t i = 0; i < article->notes.count; i++) {
        const Note *note = &article->notes.items[i];
        column_add(ui, &room, 0, (Pen){.colour = note->colour}, note->words.text);
        box_take_top(&room, LINE_GAP);
    }
    for (uint32_t i = 0; i < article->measures.count; i++) {
        draw_measure(ui, &article->measures.items[i], box_take_top(&room, MEASURE_HEIGHT));
    }
    const Passage *pointed = NULL;
    for (uint32_t i = 0; i < article->passages.count; i++) {
        const Passage *passage = &article->passages.items[i];
        int from = room.y;
        pointed = draw_passage(folio, ui, passage, &room, window) ? passage : pointed;
        focus = passage == folio->focus ? (Box){0, from - top, 0, room.y - from} : focus;
    }
    column_scroll_end(ui, &folio->scroll, window, room);
    folio->overflows = scroll_overflows(&folio->scroll, window);
    if (reveals) {
        scroll_reveal(&folio->scroll, focus.y, focus.h, window.h);
    }
    return pointed;
}

static void move_focus(Folio *folio, Ui *ui, bool accepts) {
    const Passage *passages = folio->article.passages.items;
    int count = (int)folio->article.passages.count;
    if (!folio->focus) {
        folio->focus = accepts && count > 0 ? passages : NULL;
    } else if (input_did(&ui->input, ACTION_BACK)) {
        folio->focus = NULL;
        audio_play(ui->audio, "back");
        input_swallow(&ui->input);
    } else {
        int step = input_step(&ui->input, ACTION_UP, ACTION_DOWN) +
                   input_step(&ui->input, ACTION_HOME, ACTION_END) * count;
        folio->focus = &passages[clamp_int((int)(folio->focus - passages) + step, 0, count - 1)];
    }
}

const DefinitionInfo *folio_draw(Folio *folio, Ui *ui, Box box, bool accepts) {
    const Passage *before = folio->focus;
    move_focus(folio, ui, accepts);
    bool has_moved = folio->focus && folio->focus != before;
    if (has_moved) {
        audio_play(ui->audio, "hover");
        act(folio, ui, folio->focus->animation);
    }
    box = box_inset(ui_panel(ui, box), PADDING);
    Box left = box_take_left(&box, NICHE_WIDTH);
    box_take_left(&box, PADDING + LINE_GAP);
    Ui quoting = ui_quoting(ui, folio->topic.plugin);
    draw_facts(&folio->article, &quoting, &left);
    draw_niche(folio, ui, left);
    draw_title(folio, &quoting, &box);
    const Passage *pointed = draw_words(folio, &quoting, box, has_moved);
    if (pointed && (pointed != folio->pointed || ui->input.left_click)) {
        act(folio, ui, pointed->animation);
    }
    folio->pointed = pointed;
    if (accepts && before) {
        return before->subject;
    }
    return pointed && ui->input.left_click ? pointed->subject : NULL;
}
