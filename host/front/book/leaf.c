#include "front/book/leaf.h"

#define CARD_BANDS 5
#define EMBLEM_WIDTH 16
#define PAGER_ARROW 10

Command leaf_command(const Leaf *leaf, CommandKind kind, uint16_t definition, CinderSlot slot) {
    Command command = {.kind = kind, .slot = slot};
    text_copy(command.name, sizeof command.name, leaf_definition(leaf, definition)->id);
    return command;
}

bool leaf_spot(Leaf *leaf, Box box) {
    return focus_spot(&leaf->book->focus, leaf->ui, box).focused;
}

bool leaf_offer(Leaf *leaf, Box box, const Deal *deal) {
    const Command *sought = &leaf->book->sought;
    if (deal->command.kind == sought->kind && deal->command.slot == sought->slot &&
        text_equal(deal->command.name, sought->name)) {
        leaf->book->found = box;
    }
    Attention spot = focus_spot(&leaf->book->focus, leaf->ui, box);
    if (spot.focused) {
        leaf->deed = deal->deed;
        leaf->refusal = deal->refusal;
    }
    if (spot.chosen) {
        leaf->request = (BookRequest){BOOK_COMMAND, deal->command};
    }
    return spot.focused;
}

void leaf_describe(Leaf *leaf, uint16_t definition) {
    tooltip_start(&leaf->detail, (Box){0}, leaf_definition(leaf, definition)->name);
    leaf->detail.icon = leaf->view->outfits[definition].icon;
}

void leaf_describe_stat(Leaf *leaf, uint16_t stat) {
    tooltip_start(&leaf->detail, (Box){0}, leaf_definition(leaf, stat)->name);
    tooltip_add(&leaf->detail, COLOUR_PARCHMENT, stat_meaning(leaf_definition(leaf, stat)));
    for (uint32_t i = 0; i < leaf->offers->source_count; i++) {
        const SourceView *source = &leaf->offers->sources[i];
        if (source->kind == SOURCE_CONVERSION && source->definition == stat) {
            Words gift =
                words_for_modifier(leaf_definition(leaf, source->stat), CINDER_ADD, source->value);
            tooltip_add(&leaf->detail, COLOUR_PARCHMENT,
                        words(tr("It now gives %s."), gift.text).text);
        }
    }
}

static bool pager_arrow(Leaf *leaf, Box box, int way, bool leads_on) {
    Attention spot = focus_spot(&leaf->book->focus, leaf->ui, box);
    ui_plate(leaf->ui, box, paint_button, spot.focused && leads_on);
    ui_plate(leaf->ui, box_round(box_middle(box), PAGER_ARROW, PAGER_ARROW), paint_arrow,
             arrow_variant(way, leads_on ? COLOUR_LIGHT_GOLD : COLOUR_IRON));
    if (spot.focused) {
        leaf->deed = words("%s", leads_on ? tr("Show more") : "");
    }
    return spot.chosen;
}

void leaf_pager(Leaf *leaf, Box back, Box on, int *first, int shown, int count) {
    int last = max_int(count - shown, 0);
    if (last > 0) {
        int way = back.y == on.y ? 0 : ARROW_WAYS / 4;
        *first -= pager_arrow(leaf, back, way + ARROW_WAYS / 2, *first > 0);
        *first += pager_arrow(leaf, on, way, *first < last);
    }
    *first = clamp_int(*first, 0, last);
}

/* The variant is the colour of its rim. */
static uint32_t paint_card(const Plate *plate, int x, int y) {
    SDL_Point inset = plate_inset(plate, x, y);
    int depth = min_int(inset.x, inset.y);
    if (inset.x + inset.y == 0) {
        return 0;
    }
    if (depth == 0) {
        return PIXEL_BLACK;
    }
    if (depth == 1) {
        bool is_corner = max_int(inset.x, inset.y) < 4;
        return PIXEL_OPAQUE | colour_shade(plate->variant, is_corner ? 1 : 0.6f);
    }
    float glow = banded(1 - (float)y / (float)plate->size.y, CARD_BANDS, x, y);
    return PIXEL_OPAQUE | colour_mix(0x0e0c16, plate->variant, 0.05f + 0.15f * glow);
}

void leaf_card(const Leaf *leaf, Box box, Colour rim) {
    ui_plate(leaf->ui, box, paint_card, rim);
}

void leaf_caption(const Leaf *leaf, Box box, const char *text) {
    Pen pen = {FACE_HEADING, TEXT_LARGE - 1, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, box.w, 0};
    ui_text(leaf->ui, box_middle(box).x, box_middle(box).y, pen, text);
}

void leaf_icon(const Leaf *leaf, Box frame, uint16_t definition, Colour rim, bool grey) {
    Box hollow = ui_socket(leaf->ui, frame, rim);
    if (definition) {
        ui_icon(leaf->ui, leaf->view->outfits[definition].icon, hollow, grey);
    }
}

Tag tag_of_price(const Leaf *leaf, const char *emblem, int32_t amount, const char *refusal) {
    return (Tag){emblem, words("%s%s", amount < 0 ? "+" : "", words_for_number(abs(amount)).text),
                 *refusal ? COLOUR_IRON : ui_colour(leaf->ui, MEANING_GOOD),
                 *refusal ? COLOUR_FADED : COLOUR_LIGHT_GOLD};
}

void leaf_tag(const Leaf *leaf, Box box, const Tag *tag) {
    leaf_card(leaf, box, tag->rim);
    int indent = tag->emblem ? EMBLEM_WIDTH : 0;
    Pen pen = {.size = TEXT_SMALL, .colour = tag->ink, .width = box.w - indent - SOCKET_WIDTH};
    SDL_Point middle = box_middle(box);
    int left = middle.x - (indent + ui_text_width(leaf->ui, pen, tag->text.text)) / 2;
    if (tag->emblem) {
        ui_emblem(leaf->ui, tag->emblem, (SDL_Point){left + EMBLEM_WIDTH / 2, middle.y});
    }
    ui_text(leaf->ui, left + indent, middle.y, pen, tag->text.text);
}
