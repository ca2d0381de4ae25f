/* The hero's stats, as a table of where each comes from. */
#include "front/book/leaf.h"
#include "front/ui/growth_hud.h"

#define PORTRAIT_FRAME (PORTRAIT_SIDE + 2 * SOCKET_WIDTH)
#define GAP 5
#define ROW_HEIGHT 15
#define SHOWN_STATS 16
#define CELL_WIDTH 43
#define BAR_HEIGHT 13

static const char *const source_names[SOURCE_KIND_COUNT] = {
    [SOURCE_BASE] = TR_LATER("Base"),     [SOURCE_LEVEL] = TR_LATER("Levels"),
    [SOURCE_POINTS] = TR_LATER("Points"), [SOURCE_ITEM] = TR_LATER("Gear"),
    [SOURCE_BUFF] = TR_LATER("Buffs"),    [SOURCE_CONVERSION] = TR_LATER("Stats")};

static Words words_for_source(const DefinitionInfo *stat, SourceKind kind,
                              CinderOperation operation, float value) {
    return kind == SOURCE_BASE ? words_for_stat(stat, value)
                               : words_for_term(stat, operation, value);
}

static void describe_stat(Leaf *leaf, const StatView *shown) {
    const DefinitionInfo *stat = leaf_definition(leaf, shown->stat);
    leaf_describe_stat(leaf, shown->stat);
    Words sum = {{0}};
    bool multiplies = false;
    for (uint32_t i = 0; i < leaf->offers->source_count; i++) {
        const SourceView *source = &leaf->offers->sources[i];
        if (source->stat == shown->stat) {
            const char *name = source->definition ? leaf_definition(leaf, source->definition)->name
                                                  : tr(source_names[source->kind]);
            /* Translators: a name, and its value. */
            Words line =
                words(tr("%s: %s"), name,
                      words_for_source(stat, source->kind, source->operation, source->value).text);
            sum = words("%s%s%s", sum.text, sum.text[0] ? "\n" : "", line.text);
            multiplies |= source->operation != CINDER_ADD;
        }
    }
    tooltip_add(&leaf->detail, COLOUR_SKY, sum.text);
    tooltip_add(&leaf->detail, COLOUR_LIGHT_GOLD,
                words(tr("In all: %s"), words_for_stat(stat, shown->value).text).text);
    tooltip_add(&leaf->detail, COLOUR_FADED,
                multiplies
                    ? tr("Factors count after all that is added. Of those that reduce it, only "
                         "the strongest counts.")
                    : "");
}

/* All that one kind of source does to a stat; "" if nothing. */
static Words words_for_cell(const Leaf *leaf, uint16_t stat, SourceKind kind) {
    float terms[CINDER_REDUCE + 1] = {0};
    for (uint32_t i = 0; i < leaf->offers->source_count; i++) {
        const SourceView *source = &leaf->offers->sources[i];
        if (source->stat == stat && source->kind == kind) {
            float *term = &terms[source->operation];
            *term = source->operation == CINDER_REDUCE ? max_float(*term, source->value)
                                                       : *term + source->value;
        }
    }
    Words cell = {{0}};
    for (CinderOperation operation = CINDER_ADD; operation <= CINDER_REDUCE; operation++) {
        if (terms[operation] != 0) {
            cell = words(
                "%s%s%s", cell.text, cell.text[0] ? " " : "",
                words_for_source(leaf_definition(leaf, stat), kind, operation, terms[operation])
                    .text);
        }
    }
    return cell;
}

/* Takes its room from the right of the row. */
static void draw_cell(const Ui *ui, Box *row, Colour colour, const char *text) {
    Box cell = box_take_right(row, CELL_WIDTH);
    ui_text(ui, cell.x + cell.w - GAP, box_middle(cell).y,
            (Pen){.colour = colour, .align = ALIGN_RIGHT, .width = cell.w - 2}, text);
}

static void draw_row(Leaf *leaf, Box row, const StatView *shown, bool striped) {
    const DefinitionInfo *stat = leaf_definition(leaf, shown->stat);
    if (leaf_spot(leaf, row)) {
        describe_stat(leaf, shown);
        leaf_card(leaf, row, COLOUR_GOLD);
    } else if (striped) {
        ui_shade(leaf->ui, row, 0.35f);
    }
    draw_cell(leaf->ui, &row, COLOUR_LIGHT_GOLD, words_for_stat(stat, shown->value).text);
    for (int kind = SOURCE_KIND_COUNT - 1; kind >= 0; kind--) {
        draw_cell(leaf->ui, &row, kind == SOURCE_BASE ? COLOUR_PARCHMENT : COLOUR_SKY,
                  words_for_cell(leaf, shown->stat, (SourceKind)kind).text);
    }
    ui_text(leaf->ui, row.x + GAP, box_middle(row).y, (Pen){.width = row.w - GAP}, stat->name);
}

static void draw_table(Leaf *leaf, Box table) {
    int count = (int)leaf->offers->stat_count;
    int *first = &leaf->book->first_stat;
    Box heads = box_take_top(&table, ROW_HEIGHT);
    leaf_card(leaf, heads, COLOUR_DARK_GOLD);
    Box track = box_take_right(&table, count > SHOWN_STATS ? PAGER_SIDE : 0);
    Box up = box_take_top(&track, PAGER_SIDE);
    *first -= leaf->ui->input.wheel;
    leaf_pager(leaf, up, box_take_bottom(&track, PAGER_SIDE), first, SHOWN_STATS, count);
    heads.w = table.w;
    draw_cell(leaf->ui, &heads, COLOUR_LIGHT_GOLD, tr("In all"));
    for (int kind = SOURCE_KIND_COUNT - 1; kind >= 0; kind--) {
        draw_cell(leaf->ui, &heads, COLOUR_FADED, tr(source_names[kind]));
    }
    for (int i = 0; i < min_int(count, SHOWN_STATS); i++) {
        draw_row(leaf, box_take_top(&table, ROW_HEIGHT), &leaf->offers->stats[*first + i], i % 2);
    }
}

static void draw_hero(Leaf *leaf, Box box) {
    const HeroView *hero = leaf->hero;
    leaf_icon(leaf, box_take_left(&box, PORTRAIT_FRAME), hero->body.definition, COLOUR_GOLD, false);
    for (int place = GEAR_PLACES - 1; place >= 0; place--) {
        uint16_t item = hero->gear[place];
        Box frame =
            box_round(box_middle(box_take_right(&box, ICON_FRAME + GAP)), ICON_FRAME, ICON_FRAME);
        leaf_icon(leaf, frame, item, item ? COLOUR_GOLD : COLOUR_DARK_IRON, false);
        if (item && leaf_spot(leaf, frame)) {
            leaf_describe(leaf, item);
            tooltip_add(&leaf->detail, COLOUR_PARCHMENT, leaf_definition(leaf, item)->description);
        }
    }
    box = box_inset(box, GAP);
    Box bar = box_take_bottom(&box, BAR_HEIGHT);
    int y = box_middle(box).y;
    int taken = ui_text(leaf->ui, box.x + box.w, y, (Pen){.size = TEXT_LARGE, .align = ALIGN_RIGHT},
                        words(tr("Level %d"), hero->level).text);
    ui_text(
        leaf->ui, box.x, y,
        (Pen){FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_LEFT, box.w - taken - GAP, 0},
        leaf_definition(leaf, hero->body.definition)->name);
    ui_bar(leaf->ui, bar, share_of_level(hero), COLOUR_GOLD);
    ui_text(leaf->ui, box_middle(bar).x, box_middle(bar).y,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_WHITE, .align = ALIGN_CENTRE},
            words_for_xp(hero).text);
}

void stats_draw(Leaf *leaf, Box page) {
    Box head = box_take_top(&page, PORTRAIT_FRAME);
    box_take_top(&page, GAP - 2);
    draw_table(leaf, page);
    draw_hero(leaf, head);
}
