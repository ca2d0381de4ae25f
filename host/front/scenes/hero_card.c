#include "front/scenes/hero_card.h"

#include "front/scenes/showpiece.h"
#include "front/scenes/strangers.h"
#include "front/ui/column.h"

#define PADDING 7
#define NAME_HEIGHT 31
#define STORY_HEIGHT 38
#define STAT_HEIGHT 15
#define STAT_BAR_HEIGHT 7
#define CATEGORY_HEIGHT 42
#define RULE_ROOM 11
#define LINE_HEIGHT 12
#define ARROW_SIDE 16
#define SLOT_SIDE (ICON_SIDE + 2 * SOCKET_WIDTH)
#define SLOT_GAP 5
#define LEAST_PITCH 27 /* their frames overlap, but hardly their icons */
#define CAP_ROOM 9

typedef struct OfferedSkill {
    const CatalogueEntry *plugin;
    const DefinitionInfo *skill; /* NULL for an empty slot */
} OfferedSkill;

HeroCard hero_card_new(const Ui *ui, const Catalogue *catalogue, const CatalogueEntry *hero,
                       const char *category) {
    HeroCard card = {.hero = hero,
                     .categories = catalogue_categories(catalogue, hero),
                     .art = art_new(ui->renderer, catalogue->places.assets.text)};
    for (uint32_t i = 0; i < card.categories.count; i++) {
        card.category = text_equal(card.categories.items[i].id, category) ? (int)i : card.category;
    }
    return card;
}

void hero_card_free(HeroCard *card) {
    if (card->hero) {
        art_free(card->art);
        free(card->categories.items);
    }
    *card = (HeroCard){0};
}

static const CategoryChoice *chosen_category(const HeroCard *card) {
    return card->categories.count > 0 ? &card->categories.items[card->category] : NULL;
}

const char *hero_card_category(const HeroCard *card) {
    const CategoryChoice *choice = chosen_category(card);
    return choice ? choice->id : "";
}

const char *hero_card_turning(const HeroCard *card) {
    if (card->categories.count < 2) {
        return NULL;
    }
    return card->hero->description->offers[0].builds ? tr("Tower set") : tr("Category");
}

bool hero_card_can_start(const HeroCard *card) {
    return card->hero && (chosen_category(card) || !card->hero->description->offers[0].builds);
}

static OfferedSkill skill_in(const HeroCard *card, int slot) {
    const CategoryChoice *choice = chosen_category(card);
    const CatalogueEntry *plugin = card->hero;
    uint16_t skill = hero_unit(plugin)->skills[slot];
    if (choice && choice->category->skills[slot]) {
        plugin = choice->plugin;
        skill = choice->category->skills[slot];
    }
    return (OfferedSkill){plugin, skill ? &plugin->description->definitions[skill] : NULL};
}

/* The hero's own unit, unless the category is a form. */
static const DefinitionInfo *chosen_body(const HeroCard *card) {
    const CategoryChoice *choice = chosen_category(card);
    return choice && choice->category->body
               ? &choice->plugin->description->definitions[choice->category->body]
               : hero_unit(card->hero);
}

static HeroStats stats_of(const DefinitionInfo *unit) {
    return (HeroStats){
        {unit->health, unit->reserve, unit->speed * CINDER_TICKS_PER_SECOND, unit->armour}};
}

void hero_stats_raise(HeroStats *stats, const CatalogueEntry *hero) {
    for (int i = 0; i < HERO_STATS; i++) {
        stats->values[i] = max_float(stats->values[i], stats_of(hero_unit(hero)).values[i]);
    }
}

/* Definition 0, with no name, if it has none. */
static const DefinitionInfo *resource_of(const CatalogueEntry *hero) {
    return &hero->description->definitions[hero_unit(hero)->resource];
}

static void draw_name(const HeroCard *card, const Ui *ui, Box box) {
    const Manifest *manifest = &card->hero->manifest;
    int x = box_middle(box).x;
    ui_text(ui, x, box.y + TEXT_HEADING / 2,
            (Pen){FACE_HEADING, TEXT_HEADING + 1, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, box.w, 0},
            hero_unit(card->hero)->name);
    Words author = words(tr("by %s"), manifest->author);
    bool credits = card->hero->origin != FROM_THE_GAME && manifest->author[0];
    ui_text(ui, x, box.y + TEXT_HEADING + LINE_HEIGHT / 2 + 1,
            (Pen){.colour = COLOUR_SKY, .align = ALIGN_CENTRE, .width = box.w},
            words_joined(manifest->name, credits ? author.text : "").text);
}

static void draw_stats(const HeroCard *card, const Ui *ui, Box box, const HeroStats *best) {
    const DefinitionInfo *resource = resource_of(card->hero);
    const char *const names[HERO_STATS] = {tr("Health"),
                                           resource->name[0] ? resource->name : tr("No resource"),
                                           tr("Speed"), tr("Armour")};
    const Colour colours[HERO_STATS] = {
        COLOUR_BLOOD, resource->colour ? resource->colour : COLOUR_BLUE, 0x4cab86, 0x7a8ca3};
    HeroStats stats = stats_of(chosen_body(card));
    int width = (box.w - PADDING) / 2;
    for (int i = 0; i < HERO_STATS; i++) {
        Box cell = {box.x + i % 2 * (width + PADDING), box.y + i / 2 * (STAT_HEIGHT + 1), width,
                    STAT_HEIGHT};
        ui_bar(ui, box_take_bottom(&cell, STAT_BAR_HEIGHT),
               stats.values[i] / max_float(max_float(best->values[i], stats.values[i]), 1),
               colours[i]);
        Pen pen = {.size = TEXT_SMALL, .align = ALIGN_RIGHT, .width = width / 2};
        int used = ui_text(ui, cell.x + cell.w, box_middle(cell).y, pen,
                           words_for_number(stats.values[i]).text);
        pen = (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = width - used - 2};
        ui_text(ui, cell.x, box_middle(cell).y, pen, names[i]);
    }
}

static void turn_category(HeroCard *card, Ui *ui, Box *row) {
    int count = (int)card->categories.count;
    int step = input_step(&ui->input, ACTION_UP, ACTION_DOWN);
    step += ui_arrow_button(ui, box_take_right(row, ARROW_SIDE), ARROW_WAYS / 4);
    step -= ui_arrow_button(ui, box_take_right(row, ARROW_SIDE), ARROW_WAYS * 3 / 4);
    card->category = (card->category + step + count) % count;
    if (input_step(&ui->input, ACTION_UP, ACTION_DOWN)) {
        card->reveals = REVEAL_TOP;
    }
    box_take_right(row, SLOT_GAP);
    row->w -= ui_text(ui, row->x + row->w, box_middle(*row).y,
                      (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .align = ALIGN_RIGHT},
                      words(tr("%d of %d"), card->category + 1, count).text);
    box_take_right(row, SLOT_GAP);
}

/* It takes its room from the top of `column`. */
static void draw_category(HeroCard *card, Ui *ui, Box *column) {
    if (!chosen_category(card)) {
        column_add(ui, column, CATEGORY_HEIGHT,
                   (Pen){.colour = ui_colour(ui, MEANING_BAD), .align = ALIGN_CENTRE},
                   tr("This hero builds, but no tower set is installed."));
        return;
    }
    Box box = {column->x, column->y, column->w, CATEGORY_HEIGHT};
    Box frame = box_round(box_middle(box_take_left(&box, SLOT_SIDE)), SLOT_SIDE, SLOT_SIDE);
    box_take_left(&box, PADDING);
    Box row = box_take_top(&box, ARROW_SIDE);
    if (card->categories.count > 1) {
        turn_category(card, ui, &row);
    }
    const CategoryChoice *choice = chosen_category(card);
    Ui quoting = ui_quoting(ui, choice->plugin);
    ui_icon(ui, art_icon(card->art, choice->plugin->folder.text, choice->category->icon),
            ui_socket(ui, frame, COLOUR_GOLD), false);
    ui_text(&quoting, row.x, box_middle(row).y,
            (Pen){FACE_HEADING, TEXT_LARGE, COLOUR_LIGHT_GOLD, ALIGN_LEFT, row.w, 0},
            choice->category->name);
    column_add(&quoting, &box, box.h, (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED},
               choice->category->description);
    box_take_top(column, box.y - column->y);
}

static Words words_for_upgrade(const DefinitionInfo *skill, const DefinitionInfo *better) {
    Words price = words_for_number(skill->upgrade_price);
    return text_equal(better->name, skill->name)
               ? words(tr("%s gold upgrades it"), price.text)
               : words(tr("%s gold upgrades it to %s"), price.text, better->name);
}

static void describe_skill(const HeroCard *card, const Ui *ui, Box *column, OfferedSkill offered) {
    const DefinitionInfo *definitions = offered.plugin->description->definitions;
    const DefinitionInfo *skill = offered.skill;
    const DefinitionInfo *resource =
        skill->resource ? &definitions[skill->resource] : resource_of(card->hero);
    SkillFigures figures = {skill, skill->damage, skill->cooldown, resource->name};
    Ui quoting = ui_quoting(ui, offered.plugin);
    column_add(&quoting, column, 0,
               (Pen){.face = FACE_HEADING, .size = TEXT_LARGE, .colour = COLOUR_LIGHT_GOLD},
               skill->name);
    column_add(&quoting, column, 0, (Pen){.size = TEXT_SMALL, .colour = COLOUR_SKY},
               words_for_terms(&figures).text);
    Pen pen = {.width = column->w - COLUMN_MARGIN};
    Words effect = words_for_effect(&figures);
    int left = column->h - (skill->upgrade ? LINE_HEIGHT : 0);
    pen.size = ui_paragraph_height(ui, pen, effect.text) > left ? TEXT_SMALL : TEXT_NORMAL;
    column_add(&quoting, column, 0, pen, effect.text);
    if (skill->upgrade) {
        column_add(&quoting, column, 0,
                   (Pen){.size = TEXT_SMALL, .colour = ui_colour(ui, MEANING_GOOD)},
                   words_for_upgrade(skill, &definitions[skill->upgrade]).text);
    }
}

static void draw_slot(const HeroCard *card, const Ui *ui, int slot, Box socket) {
    OfferedSkill offered = skill_in(card, slot);
    Box icon = ui_socket(ui, socket, card->slot == slot ? COLOUR_WHITE : COLOUR_GOLD);
    ui_icon(ui, art_icon(card->art, offered.plugin->folder.text, offered.skill->icon), icon, false);
    ui_action_cap(ui, box_middle(socket).x, socket.y + socket.h + 1,
                  action_of_slot((CinderSlot)slot));
}

/* Returns whether the keys or the pad asked about a skill. */
static bool turn_skill(HeroCard *card, const Input *input) {
    int step = card->skill_step + input_step(input, ACTION_PREVIOUS_TAB, ACTION_NEXT_TAB);
    bool asked = step != 0;
    card->slot = (card->slot + step + 2 * CINDER_SLOT_COUNT) % CINDER_SLOT_COUNT;
    for (int tries = 0; tries < CINDER_SLOT_COUNT && !skill_in(card, card->slot).skill; tries++) {
        card->slot = (card->slot + (step < 0 ? -1 : 1) + CINDER_SLOT_COUNT) % CINDER_SLOT_COUNT;
    }
    /* A pad's buttons for skills have other work in a menu. */
    for (int slot = 0; slot < CINDER_SLOT_COUNT && !input->uses_pad && step == 0; slot++) {
        if (skill_in(card, slot).skill && input_did(input, action_of_slot((CinderSlot)slot))) {
            card->slot = slot;
            asked = true;
        }
    }
    card->reveals = asked ? REVEAL_END : card->reveals;
    return asked;
}

/* Takes as many rows as they need from `column`. Returns whether the pointer asked about one. */
static bool draw_slots(HeroCard *card, Ui *ui, Box *column) {
    int slots[CINDER_SLOT_COUNT];
    int count = 0;
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        slots[count] = slot;
        count += skill_in(card, slot).skill != NULL;
    }
    int most = 1 + (column->w - SLOT_SIDE) / LEAST_PITCH;
    int rows = (count + most - 1) / most;
    bool asked = false;
    Box described = {0};
    for (int first = 0; rows > 0; rows--) {
        int in_row = (count - first + rows - 1) / rows;
        int pitch = min_int(SLOT_SIDE + SLOT_GAP, (column->w - SLOT_SIDE) / max_int(in_row - 1, 1));
        Box row = box_take_top(column, SLOT_SIDE + CAP_ROOM);
        int left = box_middle(row).x - ((in_row - 1) * pitch + SLOT_SIDE) / 2;
        for (int i = 0; i < in_row; i++) {
            int slot = slots[first++];
            Box socket = {left + i * pitch, row.y, SLOT_SIDE, SLOT_SIDE};
            Box exposed = box_round(box_middle(socket), pitch, SLOT_SIDE);
            bool pointed = ui_hovered(ui, exposed) && ui->input.pointer_moved && card->slot != slot;
            if (pointed || ui_clicked(ui, exposed)) {
                card->slot = slot;
                asked = true;
            }
            draw_slot(card, ui, slot, socket);
            described = card->slot == slot ? socket : described;
        }
    }
    if (described.w > 0) {
        ui_focus(ui, described);
    }
    return asked;
}

static void divide(const Ui *ui, Box *box) {
    Box room = box_take_top(box, RULE_ROOM);
    ui_rule(ui, box_middle(room), room.w);
}

/* Returns whether the pointer asked about a skill. */
static bool draw_column(HeroCard *card, Ui *ui, Box *column, const HeroStats *best) {
    bool has_category = chosen_category(card) || !hero_card_can_start(card);
    Ui quoting = ui_quoting(ui, card->hero);
    column_add(&quoting, column, STORY_HEIGHT + (has_category ? 0 : CATEGORY_HEIGHT / 2),
               (Pen){.align = ALIGN_CENTRE}, hero_unit(card->hero)->description);
    draw_stats(card, &quoting, box_take_top(column, 2 * STAT_HEIGHT + 2), best);
    divide(ui, column);
    if (has_category) {
        draw_category(card, ui, column);
    }
    box_take_top(column, SOCKET_WIDTH);
    bool asked = draw_slots(card, ui, column);
    OfferedSkill described = skill_in(card, card->slot);
    if (described.skill) {
        describe_skill(card, ui, column, described);
    }
    return asked;
}

const char *hero_card_draw(HeroCard *card, Ui *ui, Box box, const HeroStats *best) {
    box = box_inset(ui_panel(ui, box), PADDING);
    box.h += PADDING / 2;
    Ui quoting = ui_quoting(ui, card->hero);
    draw_name(card, &quoting, box_take_top(&box, NAME_HEIGHT));
    /* A frame later, when its height is known. */
    if (card->reveals) {
        card->scroll.offset = card->reveals == REVEAL_END ? card->scroll.content_height : 0;
        card->reveals = REVEAL_NOTHING;
    }
    bool asked = turn_skill(card, &ui->input);
    Box column;
    Ui within = column_scroll_begin(ui, &card->scroll, box, &column);
    column.h = box.h;
    asked |= draw_column(card, &within, &column, best);
    column_scroll_end(ui, &card->scroll, box, column);
    card->overflows = scroll_overflows(&card->scroll, box);
    const DefinitionInfo *skill = skill_in(card, card->slot).skill;
    return asked && skill ? skill_animation(skill, (CinderSlot)card->slot) : NULL;
}
