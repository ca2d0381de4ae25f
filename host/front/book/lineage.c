/* What a building can grow into, as a row of icons on the card of the skill that builds it. */
#include "front/book/leaf.h"

#define ARROW_WIDTH 9
#define MOST_FORMS 8

typedef struct Form {
    const ImprovementInfo *improvement;
    uint16_t from;
} Form;

static bool is_listed(const Form *forms, int count, uint16_t building) {
    for (int i = 0; i < count; i++) {
        if (forms[i].improvement->into == building || forms[i].from == building) {
            return true;
        }
    }
    return false;
}

/* Breadth first, and each once. Returns how many. */
static int list_forms(const Leaf *leaf, uint16_t building, Form forms[MOST_FORMS]) {
    int count = 0;
    for (int next = -1; next < count; next++) {
        uint16_t from = next < 0 ? building : forms[next].improvement->into;
        const ImprovementInfo *choices = leaf_definition(leaf, from)->improvements;
        for (int i = 0; i < CINDER_MAX_IMPROVEMENTS && count < MOST_FORMS; i++) {
            if (choices[i].into && !is_listed(forms, count, choices[i].into)) {
                forms[count++] = (Form){&choices[i], from};
            }
        }
    }
    return count;
}

static void describe_form(Leaf *leaf, Form form) {
    const ImprovementInfo *improvement = form.improvement;
    leaf_describe(leaf, improvement->into);
    tooltip_add(&leaf->detail, COLOUR_SKY,
                words_for_price(improvement->gold, improvement->wood).text);
    tooltip_add(&leaf->detail, COLOUR_PARCHMENT,
                leaf_definition(leaf, improvement->into)->description);
    tooltip_add(&leaf->detail, COLOUR_FADED,
                words(tr("In battle, select your %s to improve it into this."),
                      leaf_definition(leaf, form.from)->name)
                    .text);
}

void lineage_draw(Leaf *leaf, Box strip, uint16_t building, bool grey) {
    Form forms[MOST_FORMS];
    int count = list_forms(leaf, building, forms);
    strip = box_round(box_middle(strip), strip.w, SMALL_FRAME);
    for (int i = 0; i < count && strip.w >= ARROW_WIDTH + SMALL_FRAME; i++) {
        if (i == 0 || forms[i].from != forms[i - 1].from) {
            SDL_Point middle = box_middle(box_take_left(&strip, ARROW_WIDTH));
            ui_plate(leaf->ui, box_round(middle, ARROW_WIDTH, ARROW_WIDTH), paint_arrow,
                     arrow_variant(0, grey ? COLOUR_IRON : COLOUR_GOLD));
        }
        Box frame = box_take_left(&strip, SMALL_FRAME);
        if (leaf_spot(leaf, frame)) {
            describe_form(leaf, forms[i]);
        }
        leaf_icon(leaf, frame, forms[i].improvement->into, COLOUR_IRON, grey);
    }
}
