/* The shop: a shelf for each kind of item, with what is worn beside it, and repairs beneath. */
#include "front/book/leaf.h"

#define SHELF_HEIGHT 64
#define SHOWN_WARES 8
#define WARE_WIDTH 45
#define WARE_HEIGHT 54
#define WORN_WIDTH 62
#define PLANK_HEIGHT 6
#define LABEL_HEIGHT 11
#define GAP 4
#define BUTTON_WIDTH 104
#define BAR_HEIGHT 13

static const ModifierInfo *same_modifier(const DefinitionInfo *item, const ModifierInfo *like) {
    for (int i = 0; i < CINDER_MAX_MODIFIERS; i++) {
        if (item->modifiers[i].stat == like->stat &&
            item->modifiers[i].operation == like->operation) {
            return &item->modifiers[i];
        }
    }
    return NULL;
}

static void add_modifiers(Leaf *leaf, const DefinitionInfo *item, const DefinitionInfo *worn) {
    for (int i = 0; i < CINDER_MAX_MODIFIERS && item->modifiers[i].stat; i++) {
        const ModifierInfo *own = &item->modifiers[i];
        const ModifierInfo *old = same_modifier(worn, own);
        const DefinitionInfo *stat = leaf_definition(leaf, own->stat);
        Words line = words_for_modifier(stat, own->operation, own->value);
        float gain = own->value - (old ? old->value : 0);
        if (old) {
            line = words(tr("%s (now %s)"), line.text,
                         words_for_term(stat, old->operation, old->value).text);
        }
        bool is_worse = own->operation == CINDER_REDUCE ? gain > 0 : gain < 0;
        tooltip_add(&leaf->detail,
                    is_worse ? ui_colour(leaf->ui, MEANING_BAD) : ui_colour(leaf->ui, MEANING_GOOD),
                    line.text);
    }
}

static void add_losses(Leaf *leaf, const DefinitionInfo *item, const DefinitionInfo *worn) {
    tooltip_add(&leaf->detail, COLOUR_LIGHT_GOLD, words(tr("In place of %s:"), worn->name).text);
    for (int i = 0; i < CINDER_MAX_MODIFIERS && worn->modifiers[i].stat; i++) {
        const ModifierInfo *old = &worn->modifiers[i];
        if (!same_modifier(item, old)) {
            Words lost =
                words_for_modifier(leaf_definition(leaf, old->stat), old->operation, old->value);
            /* Translators: such as "+8 Attack". */
            tooltip_add(&leaf->detail, ui_colour(leaf->ui, MEANING_BAD),
                        words(tr("You lose its %s"), lost.text).text);
        }
    }
    tooltip_add(&leaf->detail, COLOUR_FADED, worn->description);
}

static void describe_ware(Leaf *leaf, const WareView *ware) {
    const DefinitionInfo *item = leaf_definition(leaf, ware->item);
    bool is_potion = item->item_kind == CINDER_POTION;
    uint16_t rival = is_potion || ware->owned ? 0 : leaf->hero->gear[item->item_kind];
    Words terms = words_joined(item_kind_name(item->item_kind),
                               words(tr("%s gold"), words_for_number(item->price).text).text);
    leaf_describe(leaf, ware->item);
    tooltip_add(&leaf->detail, COLOUR_SKY, terms.text);
    add_modifiers(leaf, item, leaf_definition(leaf, rival));
    tooltip_add(&leaf->detail, COLOUR_PARCHMENT, item->description);
    if (rival) {
        add_losses(leaf, item, leaf_definition(leaf, rival));
    }
    if (is_potion) {
        tooltip_add(&leaf->detail, COLOUR_FADED,
                    words(tr("You carry %d of %d, and can drink one every %d s."), ware->owned,
                          item->carried, whole_seconds(item->cooldown))
                        .text);
    }
    if (ware->owned) {
        tooltip_add(&leaf->detail, COLOUR_FADED,
                    words(tr("Press %s to sell it for %s gold."),
                          input_label(&leaf->ui->input, ACTION_REMOVE).text,
                          words_for_number(ware->sale_price).text)
                        .text);
    }
}

static void attend_ware(Leaf *leaf, Box box, const WareView *ware) {
    const Input *input = &leaf->ui->input;
    describe_ware(leaf, ware);
    if (input_did(input, ACTION_REMOVE) || (input->right_click && ui_hovered(leaf->ui, box))) {
        leaf->request =
            (BookRequest){BOOK_COMMAND, leaf_command(leaf, COMMAND_SELL, ware->item, 0)};
    }
}

static Words deed_of_buying(const WareView *ware, const DefinitionInfo *item) {
    Words sum = words_for_number(abs(ware->price));
    if (ware->price == item->price) {
        return words(tr("Buy it for %s gold"), sum.text);
    }
    return words(ware->price < 0 ? tr("Trade yours in, and get %s gold")
                                 : tr("Trade yours in, and pay %s gold"),
                 sum.text);
}

static void draw_ware(Leaf *leaf, Box card, const WareView *ware) {
    const DefinitionInfo *item = leaf_definition(leaf, ware->item);
    bool worn = ware->owned && item->item_kind != CINDER_POTION;
    Deal deal = {leaf_command(leaf, COMMAND_BUY, ware->item, 0), deed_of_buying(ware, item),
                 ware->buy_refusal};
    if (worn ? leaf_spot(leaf, card) : leaf_offer(leaf, card, &deal)) {
        attend_ware(leaf, card, ware);
    }
    Tag tag = worn ? (Tag){NULL, words("%s", tr("Worn")), COLOUR_GOLD, COLOUR_LIGHT_GOLD}
                   : tag_of_price(leaf, "hud-coin", ware->price, ware->buy_refusal);
    tag.ink = !worn && ware->price > leaf->view->snapshot->gold ? ui_colour(leaf->ui, MEANING_BAD)
                                                                : tag.ink;
    leaf_card(leaf, card, worn ? COLOUR_GOLD : COLOUR_DARK_IRON);
    leaf_tag(leaf, box_take_bottom(&card, TAG_HEIGHT + 1), &tag);
    Box frame =
        box_round((SDL_Point){box_middle(card).x, box_middle(card).y + 1}, ICON_FRAME, ICON_FRAME);
    leaf_icon(leaf, frame, ware->item, worn ? COLOUR_LIGHT_GOLD : COLOUR_IRON, false);
    if (ware->owned && !worn) {
        ui_key_cap(leaf->ui, frame.x + frame.w - GAP, frame.y + GAP, words("%d", ware->owned).text);
    }
}

static void draw_worn(Leaf *leaf, Box box, CinderItemKind kind, const WareView *worn) {
    leaf_caption(leaf, box_take_top(&box, LABEL_HEIGHT + GAP), item_kind_name(kind));
    Box frame = {box_middle(box).x - ICON_FRAME / 2, box.y, ICON_FRAME, ICON_FRAME};
    if (kind == CINDER_POTION) {
        ui_prose(
            leaf->ui, box, (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .align = ALIGN_CENTRE},
            words(tr("Drink with %s and %s"), input_cap(&leaf->ui->input, ACTION_POTION_1).text,
                  input_cap(&leaf->ui->input, ACTION_POTION_2).text)
                .text);
        return;
    }
    leaf_icon(leaf, frame, leaf->hero->gear[kind], worn ? COLOUR_LIGHT_GOLD : COLOUR_DARK_IRON,
              false);
    if (worn) {
        Deal deal = {leaf_command(leaf, COMMAND_SELL, worn->item, 0),
                     words(tr("Sell it for %s gold"), words_for_number(worn->sale_price).text),
                     worn->sell_refusal};
        Box button = {box.x + GAP, frame.y + frame.h - 1, box.w - 2 * GAP, TAG_HEIGHT - 2};
        leaf_tag(leaf, button,
                 &(Tag){NULL, words("%s", tr("Sell")), COLOUR_DARK_GOLD, COLOUR_PARCHMENT});
        if (leaf_offer(leaf, button, &deal)) {
            attend_ware(leaf, button, worn);
        }
    }
}

static uint32_t paint_plank(const Plate *plate, int x, int y) {
    static const Colour rows[PLANK_HEIGHT] = {0xc0925a, 0x926440, 0x644030,
                                              0x644030, 0x3c2424, COLOUR_BLACK};
    (void)plate;
    return PIXEL_OPAQUE | colour_shade(rows[y], noise_white(x / 9, y, 3) < 0.3f ? 0.8f : 1);
}

static void draw_shelf(Leaf *leaf, Box shelf, CinderItemKind kind) {
    const WareView *stock[MAX_WARES];
    const WareView *worn = NULL;
    int count = 0;
    for (uint32_t i = 0; i < leaf->offers->ware_count; i++) {
        const WareView *ware = &leaf->offers->wares[i];
        if (leaf_definition(leaf, ware->item)->item_kind == kind) {
            stock[count++] = ware;
            worn = ware->owned ? ware : worn;
        }
    }
    int *first = &leaf->book->first_ware[kind];
    *first -= ui_hovered(leaf->ui, shelf) ? leaf->ui->input.wheel : 0;
    Box beside =
        box_take_left(&shelf, max_int(shelf.w - SHOWN_WARES * WARE_WIDTH - GAP * 2, WORN_WIDTH));
    ui_plate(leaf->ui, (Box){shelf.x, shelf.y + WARE_HEIGHT, shelf.w, PLANK_HEIGHT}, paint_plank,
             0);
    shelf.h = WARE_HEIGHT;
    int shown = count > SHOWN_WARES ? SHOWN_WARES - 1 : count;
    Box back = box_take_left(&shelf, count > shown ? WARE_WIDTH / 2 : 2);
    leaf_pager(leaf, back, box_take_right(&shelf, WARE_WIDTH / 2), first, shown, count);
    for (int i = 0; i < shown; i++) {
        draw_ware(leaf, (Box){shelf.x + i * WARE_WIDTH, shelf.y, WARE_WIDTH - 1, WARE_HEIGHT},
                  stock[*first + i]);
    }
    if (count == 0) {
        ui_text(leaf->ui, shelf.x + GAP, box_middle(shelf).y, (Pen){.colour = COLOUR_FADED},
                tr("None is sold here."));
    }
    draw_worn(leaf, beside, kind, worn);
}

static void draw_repair(Leaf *leaf, Box button, uint16_t objective) {
    const RepairView *repair = &leaf->offers->repair;
    Deal deal = {{.kind = COMMAND_REPAIR},
                 words(tr("Mend %s health for %d wood"), words_for_number(repair->health).text,
                       repair->wood),
                 repair->refusal};
    if (leaf_offer(leaf, button, &deal)) {
        leaf_describe(leaf, objective);
        tooltip_add(
            &leaf->detail, COLOUR_PARCHMENT,
            words(
                tr("Wood repairs it. Some foes drop wood, and you can fell timber. In battle, %s repairs."),
                input_label(&leaf->ui->input, ACTION_REPAIR).text)
                .text);
    }
    Tag tag = tag_of_price(leaf, "hud-wood", repair->wood, repair->refusal);
    /* Translators: an amount of wood. */
    tag.text =
        repair->wood > 0 ? words(tr("Repair for %d"), repair->wood) : words("%s", tr("Repair"));
    leaf_tag(leaf, button, &tag);
}

static void draw_way_there(Leaf *leaf, Box button, uint16_t objective) {
    Attention spot = focus_spot(&leaf->book->focus, leaf->ui, button);
    leaf_tag(leaf, button,
             &(Tag){NULL, words("%s", tr("Walk to the shop")), ui_colour(leaf->ui, MEANING_CAUTION),
                    COLOUR_LIGHT_GOLD});
    if (spot.focused) {
        leaf_describe(leaf, objective);
        tooltip_add(
            &leaf->detail, COLOUR_PARCHMENT,
            tr("You can look from anywhere, but you must stand here to buy, sell or repair. "
               "The shop opens again when you arrive."));
        leaf->deed = words("%s", tr("Walk there"));
    }
    if (spot.chosen) {
        leaf->request.wish = BOOK_WALK_TO_SHOP;
    }
}

static void draw_objective(Leaf *leaf, Box strip) {
    const UnitView *objective = &leaf->view->snapshot->objective;
    leaf_card(leaf, strip, COLOUR_DARK_GOLD);
    Box room = box_inset(strip, (strip.h - ICON_FRAME) / 2);
    leaf_icon(leaf, box_take_left(&room, ICON_FRAME), objective->definition, COLOUR_GOLD, false);
    int width =
        ui_text_width(leaf->ui, (Pen){.size = TEXT_SMALL}, tr("Walk to the shop")) + 6 * GAP;
    Box button = box_inset(box_take_right(&room, max_int(width, BUTTON_WIDTH)), GAP);
    if (leaf->hero->is_at_objective) {
        draw_repair(leaf, button, objective->definition);
    } else {
        draw_way_there(leaf, button, objective->definition);
    }
    room = box_inset(room, GAP / 2);
    Box bar = box_take_bottom(&room, BAR_HEIGHT);
    leaf_caption(leaf, room, leaf_definition(leaf, objective->definition)->name);
    ui_bar(leaf->ui, bar, objective->health / max_float(objective->max_health, 1), COLOUR_AMBER);
    ui_text(leaf->ui, box_middle(bar).x, box_middle(bar).y,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_WHITE, .align = ALIGN_CENTRE},
            words_for_share(objective->health, objective->max_health).text);
}

void shop_draw(Leaf *leaf, Box page) {
    for (CinderItemKind kind = 0; kind < CINDER_ITEM_KIND_COUNT; kind++) {
        draw_shelf(leaf, box_take_top(&page, SHELF_HEIGHT), kind);
    }
    draw_objective(leaf, page);
}
