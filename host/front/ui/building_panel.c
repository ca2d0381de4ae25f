#include "front/ui/building_panel.h"

#include "front/ui/advice.h"
#include "front/ui/building_figures.h"
#include "front/ui/stat_wording.h"
#include "front/ui/widgets.h"

#define LEAST_WIDTH 186
#define MOST_WIDTH 258
#define WIDTH_STEP 24
#define PADDING 2
#define LINE 10
#define HEAD_HEIGHT (ICON_SIDE + 2 * SOCKET_WIDTH)
#define HEALTH_HEIGHT 11
#define FIGURES_HEIGHT 24
#define ROW_HEIGHT 16
#define SALE_WIDTH 62
#define PROSE_HEIGHT (2 * LINE)
#define CHOICE_HEIGHT (HEAD_HEIGHT + PROSE_HEIGHT + 2 * SOCKET_WIDTH + PADDING)
#define MAX_BOON_LINES 3
#define CLEARANCE 34 /* past the building's range, in the stage's pixels */
#define RISE 40

static const Action choice_actions[CINDER_MAX_IMPROVEMENTS] = {ACTION_IMPROVE,
                                                               ACTION_IMPROVE_OTHERWISE};

typedef struct Panel {
    Ui *ui;
    Tooltip *tooltip;
    const View *view;
    const BuildingView *building;
    const DefinitionInfo *form;
    BuildingWish wish;
} Panel;

static void ask(Panel *panel, CommandKind kind, int32_t amount) {
    panel->wish.is_command = true;
    panel->wish.command =
        (Command){.kind = kind, .aim.target = panel->building->body.unit, .amount = amount};
}

static Box draw_icon(const Panel *panel, Box row, uint16_t form, bool grey) {
    Box hollow = ui_socket(panel->ui, box_take_left(&row, HEAD_HEIGHT), COLOUR_DARK_GOLD);
    ui_icon(panel->ui, panel->view->outfits[form].icon, hollow, grey);
    box_take_left(&row, 2 * PADDING);
    return row;
}

static void draw_line(const Panel *panel, Box *room, Pen pen, const char *text) {
    Box line = box_take_top(room, LINE);
    pen.width = line.w;
    ui_text(panel->ui, line.x, box_middle(line).y + 1, pen, text);
}

static void draw_head(const Panel *panel, Box row) {
    const UnitView *body = &panel->building->body;
    row = draw_icon(panel, row, body->definition, false);
    Box bar = box_take_bottom(&row, HEALTH_HEIGHT);
    draw_line(panel, &row,
              (Pen){.face = FACE_HEADING, .size = TEXT_LARGE - 1, .colour = COLOUR_LIGHT_GOLD},
              panel->form->name);
    const DefinitionInfo *attack = figures_of_form(panel->view, panel->form).attack;
    draw_line(panel, &row,
              (Pen){.size = TEXT_SMALL,
                    .colour = attack->misses_fliers ? ui_colour(panel->ui, MEANING_CAUTION)
                                                    : COLOUR_FADED},
              words_for_reach(attack));
    ui_bar(panel->ui, bar, body->health / body->max_health,
           colour_shade(ui_colour(panel->ui, MEANING_GOOD), 0.6f));
    ui_text(panel->ui, box_middle(bar).x, box_middle(bar).y,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_WHITE, .align = ALIGN_CENTRE},
            words_for_share(body->health, body->max_health).text);
}

static void draw_range(const Panel *panel, Box box, Figures now) {
    Words range = words_for_number(now.range);
    float lost = roundf(now.attack->range) - roundf(now.range);
    if (lost <= 0) {
        ui_figure(panel->ui, box, TEXT_NORMAL, COLOUR_WHITE, range.text, tr("range"));
        return;
    }
    bool is_night = panel->view->snapshot->is_night;
    ui_figure(panel->ui, box, TEXT_NORMAL, ui_colour(panel->ui, MEANING_CAUTION),
              words("%s (\xe2\x88\x92%s)", range.text, words_for_number(lost).text).text,
              is_night ? tr("range by night") : tr("range in fog"));
}

static void draw_figures(const Panel *panel, Box row) {
    Figures now = figures_of_form(panel->view, panel->form);
    if (now.damage > 0) {
        int width = row.w * 3 / 10;
        ui_figure(panel->ui, box_take_right(&row, width), TEXT_NORMAL,
                  panel->building->haste > 1 ? ui_colour(panel->ui, MEANING_GOOD) : COLOUR_WHITE,
                  words_for_seconds(now.seconds).text, tr("reload"));
        ui_figure(panel->ui, box_take_right(&row, width), TEXT_NORMAL,
                  panel->building->power > 1 ? ui_colour(panel->ui, MEANING_GOOD) : COLOUR_WHITE,
                  words_for_damage(now).text, tr("damage"));
    }
    draw_range(panel, row, now);
}

static void draw_description(Panel *panel, Box box, const DefinitionInfo *form) {
    bool is_cut = ui_prose(panel->ui, box, (Pen){.size = TEXT_SMALL}, form->description);
    if (is_cut && ui_hovered(panel->ui, box)) {
        tooltip_start(panel->tooltip, box, form->name);
        tooltip_add(panel->tooltip, COLOUR_PARCHMENT, form->description);
    }
}

/* All of a building's buffs of one definition. */
typedef struct BoonLine {
    uint16_t definition;
    int count;
    float weight;
} BoonLine;

static int gather_boons(const BuildingView *building, BoonLine lines[MAX_BOON_LINES]) {
    int count = 0;
    for (int i = 0; i < MAX_BOON_VIEWS && building->boons[i].definition; i++) {
        const BoonView *boon = &building->boons[i];
        int line = 0;
        while (line < count && lines[line].definition != boon->definition) {
            line++;
        }
        if (line == count && count < MAX_BOON_LINES) {
            lines[count++] = (BoonLine){.definition = boon->definition};
        }
        if (line < count) {
            lines[line].count++;
            lines[line].weight += boon->weight;
        }
    }
    return count;
}

static void draw_boon(Panel *panel, Box row, const BoonLine *line) {
    const DefinitionInfo *buff = view_definition(panel->view, line->definition);
    Words text =
        line->count > 1 ? words("%s (%d)", buff->name, line->count) : words("%s", buff->name);
    for (int i = 0; i < CINDER_MAX_MODIFIERS && buff->modifiers[i].stat; i++) {
        const ModifierInfo *modifier = &buff->modifiers[i];
        Words term = words_for_modifier(view_definition(panel->view, modifier->stat),
                                        modifier->operation, modifier->value * line->weight);
        text = words_joined(text.text, term.text);
    }
    if (ui_hovered(panel->ui, row) && buff->description[0]) {
        tooltip_start(panel->tooltip, row, buff->name);
        tooltip_add(panel->tooltip, COLOUR_PARCHMENT, buff->description);
    }
    Colour colour = buff->flags & CINDER_BUFF_HARMFUL ? ui_colour(panel->ui, MEANING_BAD)
                                                      : ui_colour(panel->ui, MEANING_GOOD);
    draw_line(panel, &row, (Pen){.size = TEXT_SMALL, .colour = colour}, text.text);
}

static void draw_choice(Panel *panel, Box box, int32_t choice) {
    Ui *ui = panel->ui;
    const ImprovementInfo *improvement = &panel->form->improvements[choice];
    const DefinitionInfo *next = view_definition(panel->view, improvement->into);
    bool is_refused = panel->building->refusals[choice][0];
    panel->wish.improvement = choice == 0 ? box : panel->wish.improvement;
    bool is_pointed = ui_hovered(ui, box);
    Box inside = ui_socket(ui, box, is_pointed ? COLOUR_LIGHT_GOLD : COLOUR_DARK_GOLD);
    ui_fill(ui, inside, is_pointed ? COLOUR_DARK_IRON : COLOUR_NIGHT);
    Box row = draw_icon(panel, box_take_top(&inside, HEAD_HEIGHT), improvement->into, is_refused);
    Box name = box_take_top(&row, LINE);
    SDL_Point cap = box_middle(
        box_take_right(&name, ui_action_cap_width(ui, choice_actions[choice]) + PADDING));
    ui_action_cap(ui, cap.x, cap.y + 2, choice_actions[choice]);
    draw_line(panel, &name, (Pen){.colour = COLOUR_LIGHT_GOLD}, next->name);
    draw_line(
        panel, &row,
        (Pen){.size = TEXT_SMALL, .colour = is_refused ? ui_colour(ui, MEANING_BAD) : COLOUR_GOLD},
        words_for_price(improvement->gold, improvement->wood).text);
    draw_line(panel, &row, (Pen){.size = TEXT_SMALL, .colour = COLOUR_SKY},
              words_for_gains(figures_of_form(panel->view, panel->form),
                              figures_of_form(panel->view, next))
                  .text);
    draw_description(
        panel, (Box){inside.x + PADDING, inside.y + 1, inside.w - 2 * PADDING, inside.h}, next);
    if (is_pointed) {
        panel->wish.previewed = improvement->into;
    }
    if (ui_clicked(ui, box)) {
        ask(panel, COMMAND_IMPROVE, choice);
    }
}

static CinderPriority next_priority(CinderPriority priority) {
    static const CinderPriority next[CINDER_PRIORITY_COUNT] = {[CINDER_FIRST] = CINDER_LAST,
                                                               [CINDER_LAST] = CINDER_NEAREST,
                                                               [CINDER_NEAREST] = CINDER_STRONGEST,
                                                               [CINDER_STRONGEST] = CINDER_FIRST,
                                                               [CINDER_WEAKEST] = CINDER_FIRST};
    return next[priority];
}

static Words words_for_priority(const Panel *panel, CinderPriority priority) {
    static const char *const names[CINDER_PRIORITY_COUNT] = {
        [CINDER_FIRST] = TR_LATER("Target: First"),
        [CINDER_LAST] = TR_LATER("Target: Last"),
        [CINDER_NEAREST] = TR_LATER("Target: Nearest"),
        [CINDER_STRONGEST] = TR_LATER("Target: Strongest"),
        [CINDER_WEAKEST] = TR_LATER("Target: Weakest")};
    return words_with_cap(&panel->ui->input, tr(names[priority]), ACTION_PRIORITY);
}

static void draw_priority(Panel *panel, Box box) {
    CinderPriority priority = panel->building->priority;
    if (ui_button(panel->ui, box, words_for_priority(panel, priority).text, false)) {
        ask(panel, COMMAND_PRIORITISE, (int32_t)next_priority(priority));
    }
    if (ui_hovered(panel->ui, box)) {
        tooltip_start(panel->tooltip, box, tr("Which foe it picks"));
        tooltip_add(
            panel->tooltip, COLOUR_PARCHMENT,
            tr("The first or the last along the road, the nearest, or the one with most health."));
    }
}

static Words words_for_sale(const Panel *panel) {
    const Input *input = &panel->ui->input;
    int32_t gold = panel->building->sale_gold;
    /* Translators: an amount of gold. */
    Words label =
        gold > 0 ? words(tr("Sell for %s"), words_for_number(gold).text) : words("%s", tr("Sell"));
    return input->uses_pad ? words_with_cap(input, label.text, ACTION_SELL) : label;
}

static Words words_for_returns(const Panel *panel) {
    const BuildingView *building = panel->building;
    Words price = words_for_price(building->sale_gold, building->sale_wood);
    if (building->sale_resource > 0) {
        uint16_t resource = panel->view->snapshot->hero.resources[0].stat;
        /* Translators: a price, then an amount and the name of a resource. */
        return words(tr("Returns %s and %d %s."), price.text, building->sale_resource,
                     view_definition(panel->view, resource)->name);
    }
    return price.text[0] ? words(tr("Returns %s."), price.text) : price;
}

static void draw_sale(Panel *panel, Box box) {
    if (ui_button(panel->ui, box, words_for_sale(panel).text, false)) {
        ask(panel, COMMAND_DISMANTLE, 0);
    }
    if (ui_hovered(panel->ui, box)) {
        tooltip_start(
            panel->tooltip, box,
            words(tr("Sell (%s)"), input_label(&panel->ui->input, ACTION_SELL).text).text);
        tooltip_add(panel->tooltip, COLOUR_PARCHMENT, words_for_returns(panel).text);
    }
}

/* Keys work where no button shows too, so that the match can say why not. */
static void heed_keys(Panel *panel) {
    const Input *input = &panel->ui->input;
    for (int32_t choice = 0; choice < CINDER_MAX_IMPROVEMENTS; choice++) {
        if (input_did(input, choice_actions[choice])) {
            ask(panel, COMMAND_IMPROVE, choice);
        }
    }
    if (input_did(input, ACTION_PRIORITY)) {
        ask(panel, COMMAND_PRIORITISE, (int32_t)next_priority(panel->building->priority));
    } else if (input_did(input, ACTION_SELL)) {
        ask(panel, COMMAND_DISMANTLE, 0);
    }
}

static bool prose_fits(const Panel *panel, const DefinitionInfo *form, int width) {
    Pen pen = {.size = TEXT_LEAST, .width = width};
    return ui_paragraph_height(panel->ui, pen, form->description) <= PROSE_HEIGHT;
}

static int priority_width(const Panel *panel) {
    Words widest = words_for_priority(panel, CINDER_STRONGEST);
    return panel->building->has_priority ? ui_button_width(panel->ui, ROW_HEIGHT, 0, widest.text)
                                         : 0;
}

static int sale_width(const Panel *panel) {
    return ui_button_width(panel->ui, ROW_HEIGHT, SALE_WIDTH, words_for_sale(panel).text);
}

static bool words_fit(const Panel *panel, int width) {
    width -= 2 * (FRAME_WIDTH + PADDING);
    bool fit =
        prose_fits(panel, panel->form, width) && priority_width(panel) + sale_width(panel) <= width;
    width -= 2 * (SOCKET_WIDTH + PADDING);
    for (int choice = 0; choice < CINDER_MAX_IMPROVEMENTS; choice++) {
        uint16_t into = panel->form->improvements[choice].into;
        if (into) {
            const DefinitionInfo *next = view_definition(panel->view, into);
            Words gains = words_for_gains(figures_of_form(panel->view, panel->form),
                                          figures_of_form(panel->view, next));
            fit &= prose_fits(panel, next, width) &&
                   ui_text_width(panel->ui, (Pen){.size = TEXT_LEAST}, gains.text) <=
                       width - HEAD_HEIGHT;
        }
    }
    return fit;
}

/* Clear of its range if there is room, and otherwise at whichever side hides less of that. */
static int place_across(const Panel *panel, Box room, int width) {
    const Camera *camera = &panel->view->stage->camera;
    float to_units = (float)camera->zoom / panel->ui->scale;
    int middle = to_pixel((float)camera_to_stage(camera, panel->building->body.at).x * to_units);
    int reach = to_pixel(
        (max_float(figures_of_form(panel->view, panel->form).range, CINDER_CELL_SIZE) + CLEARANCE) *
        to_units);
    int last = room.x + room.w - width;
    int left = clamp_int(middle - reach - width, room.x, last);
    int right = clamp_int(middle + reach, room.x, last);
    int left_gap = min_int(middle - left - width, reach);
    int right_gap = min_int(right - middle, reach);
    /* The hero and the fight are mostly in the middle of the screen. */
    bool goes_left = left_gap == right_gap ? middle < panel->ui->size.x / 2 : left_gap > right_gap;
    return goes_left ? left : right;
}

/* Its top stays put as it grows, so that no other button comes under a pointer that has just
 * bought something. */
static Box place_panel(const Panel *panel, Box room, Box held, int height) {
    const int tallest = 2 * FRAME_WIDTH + HEAD_HEIGHT + FIGURES_HEIGHT + PROSE_HEIGHT + ROW_HEIGHT +
                        CINDER_MAX_IMPROVEMENTS * CHOICE_HEIGHT + MAX_BOON_LINES * LINE;
    int width = max_int(held.w, LEAST_WIDTH);
    while (width < MOST_WIDTH && !words_fit(panel, width)) {
        width += WIDTH_STEP;
    }
    if (held.w > 0) {
        return (Box){max_int(held.x + held.w - width, room.x), held.y, width, height};
    }
    const Camera *camera = &panel->view->stage->camera;
    int y = camera_to_stage(camera, panel->building->body.at).y - RISE;
    int top = to_pixel((float)(y * camera->zoom) / panel->ui->scale) - tallest / 2;
    return (Box){place_across(panel, room, width),
                 max_int(min_int(top, room.y + room.h - tallest), room.y), width, height};
}

BuildingWish building_panel_draw(Ui *ui, Tooltip *tooltip, const View *view, Box room, Box held) {
    const BuildingView *building = &view->snapshot->building;
    Panel panel = {ui,
                   tooltip,
                   view,
                   building,
                   view_definition(view, building->body.definition),
                   {.is_command = false}};
    int height =
        2 * (FRAME_WIDTH + PADDING) + HEAD_HEIGHT + FIGURES_HEIGHT + PROSE_HEIGHT + ROW_HEIGHT;
    for (int32_t choice = 0; choice < CINDER_MAX_IMPROVEMENTS; choice++) {
        height += panel.form->improvements[choice].into ? CHOICE_HEIGHT : 0;
    }
    BoonLine boons[MAX_BOON_LINES];
    int boon_count = gather_boons(building, boons);
    Box box = place_panel(&panel, room, held, height + boon_count * LINE);
    panel.wish.box = box;
    panel.wish.has_pointer = ui_hovered(ui, box);
    if (panel.wish.has_pointer) {
        tooltip->count = 0;
    }
    ui_layer(ui);
    Box inside = box_inset(ui_panel(ui, box), PADDING);
    draw_head(&panel, box_take_top(&inside, HEAD_HEIGHT));
    Box figures = box_take_top(&inside, FIGURES_HEIGHT);
    box_take_top(&figures, PADDING);
    draw_figures(&panel, figures);
    draw_description(&panel, box_take_top(&inside, PROSE_HEIGHT), panel.form);
    Box row = box_take_top(&inside, ROW_HEIGHT);
    draw_sale(&panel, box_take_right(&row, sale_width(&panel)));
    if (building->has_priority) {
        draw_priority(&panel, row);
    }
    for (int32_t choice = 0; choice < CINDER_MAX_IMPROVEMENTS; choice++) {
        if (panel.form->improvements[choice].into) {
            box_take_top(&inside, PADDING);
            draw_choice(&panel, box_take_top(&inside, CHOICE_HEIGHT - PADDING), choice);
        }
    }
    /* Last, so that no button moves as they come and go. */
    for (int i = 0; i < boon_count; i++) {
        draw_boon(&panel, box_take_top(&inside, LINE), &boons[i]);
    }
    heed_keys(&panel);
    return panel.wish;
}
