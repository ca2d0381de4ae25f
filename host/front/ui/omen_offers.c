#include "front/ui/omen_offers.h"

#include "front/ui/advice.h"
#include "front/ui/omen_badge.h"
#include "front/ui/omen_wording.h"
#include "front/ui/widgets.h"

#define TOGGLE_HEIGHT 16
#define NAME_HEIGHT 11
#define PADDING 2
#define BESIDE_TEXT (2 * FRAME_WIDTH + OMEN_BADGE_SIDE + 3 * PADDING)
#define STAKE_GAP 6
#define TALLEST_PROSE 40
#define TICK_SIDE 13

typedef struct Offers {
    Hud *hud;
    Ui *ui;
    const View *view;
    const OmensView *omens;
    int count;
    Box whole; /* which their tooltips keep clear of */
    HudRequest *request;
} Offers;

/* What a card says besides its name. */
typedef struct Card {
    const char *effect;
    Words stake, prize;
    int stake_height; /* 0 if there is room for it beside the name */
    int effect_height, prize_height, height;
} Card;

static const Pen name_pen = {
    .face = FACE_HEADING, .size = TEXT_LARGE - 1, .colour = COLOUR_LIGHT_GOLD};

static uint32_t paint_tick(const Plate *plate, int x, int y) {
    static const char tick[TICK_SIDE][TICK_SIDE + 1] = {
        ".............", "..........##.", ".........#oo#", "........#ooo#", ".##....#ooo#.",
        "#oo#..#ooo#..", "#ooo##ooo#...", ".#oooooo#....", "..#oooo#.....", "...#oo#......",
        "....##.......", ".............", "............."};
    if (tick[y][x] == '.') {
        return 0;
    }
    return tick[y][x] == '#' ? PIXEL_BLACK : PIXEL_OPAQUE | plate->variant;
}

static Words words_for_stake(const DefinitionInfo *omen, const OmenOfferView *offer) {
    return omen->omen_kind == CINDER_DARE
               ? words("%s", tr("Dare: let none through"))
               : words(tr("Ward: %s gold"), words_for_number(offer->price).text);
}

static int prose_height(const Ui *ui, int width, const char *text) {
    Pen pen = {.size = TEXT_SMALL, .width = width};
    return text[0] ? min_int(ui_paragraph_height(ui, pen, text), TALLEST_PROSE) : 0;
}

static bool fits(const Ui *ui, Words stake, int width) {
    return ui_text_width(ui, (Pen){.size = TEXT_SMALL}, stake.text) <= width;
}

static Card card_of(const Ui *ui, const View *view, int place, int width) {
    const OmenOfferView *offer = &view->snapshot->omens.offers[place];
    const DefinitionInfo *omen = view_definition(view, offer->omen);
    Card card = {.effect = omen->description,
                 .stake = words_for_stake(omen, offer),
                 .prize = words_for_winning(view->description, omen)};
    width -= BESIDE_TEXT;
    int beside = width - ui_text_width(ui, name_pen, omen->name) - STAKE_GAP;
    if (omen->omen_kind == CINDER_DARE && !fits(ui, card.stake, beside)) {
        card.stake = words("%s", omen_kind_name(CINDER_DARE));
    }
    card.stake_height = fits(ui, card.stake, beside) ? 0 : prose_height(ui, width, card.stake.text);
    card.effect_height = prose_height(ui, width, card.effect);
    card.prize_height = prose_height(ui, width, card.prize.text);
    int text = NAME_HEIGHT + card.stake_height + card.effect_height + card.prize_height;
    card.height = 2 * PADDING + max_int(text, OMEN_BADGE_SIDE - PADDING);
    return card;
}

/* A card that must be shorter takes that from its words, which its tooltip has in full. */
static void shorten(Card *card, int height) {
    int prose = card->effect_height + card->prize_height;
    int room = height - 2 * PADDING - NAME_HEIGHT - card->stake_height;
    if (card->height > height && prose > room) {
        card->prize_height = card->prize_height * room / prose;
        card->effect_height = room - card->prize_height;
        card->height = height;
    }
}

static int count_offers(const OmensView *omens) {
    int count = 0;
    while (count < OMEN_OFFERS && omens->offers[count].omen) {
        count++;
    }
    return count;
}

int omen_cards_height(const Ui *ui, const View *view, int width) {
    int height = TOGGLE_HEIGHT + 2 * FRAME_WIDTH;
    for (int place = 0; place < count_offers(&view->snapshot->omens); place++) {
        height += card_of(ui, view, place, width).height;
    }
    return height;
}

static void describe(const Offers *offers, int place) {
    const OmenOfferView *offer = &offers->omens->offers[place];
    Tooltip *tooltip = &offers->hud->tooltip;
    omen_describe(tooltip, offers->ui, offers->whole, offers->view, offer->omen);
    if (offer->price > 0) {
        tooltip_add(tooltip, COLOUR_LIGHT_GOLD,
                    words(tr("It costs %s gold."), words_for_number(offer->price).text).text);
    }
    const Input *input = &offers->ui->input;
    Words key = input_label(input, input->uses_pad ? ACTION_ACCEPT : action_of_omen(place));
    if (offers->hud->read_only) {
        return;
    }
    if (offer->omen == offers->omens->taken) {
        tooltip_add(tooltip, COLOUR_SKY,
                    words(tr("You have taken it. Press %s to give it back."), key.text).text);
    } else if (offer->refusal[0]) {
        tooltip_add(tooltip, ui_colour(offers->ui, MEANING_BAD),
                    words_as_sentence(offer->refusal).text);
    } else {
        tooltip_add(
            tooltip, COLOUR_SKY,
            words(tr("Press %s to take it. You can change your mind until the wave starts."),
                  key.text)
                .text);
    }
}

static void attend(const Offers *offers, int place, Box box) {
    if (ui_hovered(offers->ui, box)) {
        audio_hover(offers->ui->audio, box);
        describe(offers, place);
    }
    if (ui_clicked(offers->ui, box) && !offers->hud->read_only) {
        *offers->request = (HudRequest){.wish = HUD_TAKE_OMEN, .offer = place};
    }
}

static void draw_badge(const Offers *offers, int place, SDL_Point at) {
    const OmenOfferView *offer = &offers->omens->offers[place];
    bool is_taken = offer->omen == offers->omens->taken;
    bool is_passed_over = offer->refusal[0] || offers->omens->taken;
    BadgeState unlit = is_passed_over ? BADGE_SPENT : BADGE_PLAIN;
    omen_badge_draw(offers->ui, offers->view, offer->omen, at, is_taken ? BADGE_LIT : unlit);
    SDL_Point corner = {at.x + ICON_SIDE / 2 - PADDING, at.y + ICON_SIDE / 2 - PADDING};
    if (is_taken) {
        Box box = box_round(corner, TICK_SIDE + 1, TICK_SIDE + 1);
        ui_socket(offers->ui, box, ui_colour(offers->ui, MEANING_GOOD));
        ui_plate(offers->ui, (Box){box.x + 1, box.y, TICK_SIDE, TICK_SIDE}, paint_tick,
                 ui_colour(offers->ui, MEANING_GOOD));
    } else if (!offers->hud->read_only) {
        ui_action_cap(offers->ui, corner.x, corner.y, action_of_omen(place));
    }
}

static void draw_card(const Offers *offers, int place, const Card *card, Box box) {
    Ui *ui = offers->ui;
    const OmenOfferView *offer = &offers->omens->offers[place];
    const DefinitionInfo *omen = view_definition(offers->view, offer->omen);
    if (offer->omen == offers->omens->taken || ui_hovered(ui, box)) {
        ui_fill(ui, box, offer->omen == offers->omens->taken ? COLOUR_EMBER : COLOUR_DARK_IRON);
    }
    if (place > 0) {
        ui_fill(ui, (Box){box.x, box.y, box.w, 1}, COLOUR_IRON);
    }
    attend(offers, place, box);
    draw_badge(offers, place, box_middle(box_take_left(&box, OMEN_BADGE_SIDE + PADDING)));

    Box text = box_inset(box, PADDING);
    int y = box_middle(box_take_top(&text, NAME_HEIGHT)).y;
    Pen pen = name_pen;
    pen.width = text.w;
    ui_text(ui, text.x, y, pen, omen->name);
    pen = (Pen){.size = TEXT_SMALL,
                .colour = omen->omen_kind == CINDER_DARE ? ui_colour(ui, MEANING_BAD) : COLOUR_SKY};
    pen.colour = offer->refusal[0] ? COLOUR_FADED : pen.colour;
    if (card->stake_height > 0) {
        ui_prose(ui, box_take_top(&text, card->stake_height), pen, card->stake.text);
    } else {
        pen.align = ALIGN_RIGHT;
        ui_text(ui, text.x + text.w, y, pen, card->stake.text);
    }
    pen = (Pen){.size = TEXT_SMALL};
    ui_prose(ui, box_take_top(&text, card->effect_height), pen, card->effect);
    pen.colour = ui_colour(ui, MEANING_GOOD);
    if (card->prize.text[0]) {
        ui_prose(ui, box_take_top(&text, card->prize_height), pen, card->prize.text);
    }
}

static Words label_of_toggle(const Input *input, int32_t wave, bool invites) {
    if (!invites) {
        return words_with_cap(input, words(tr("Omens for wave %d"), wave).text, ACTION_OMENS);
    }
    if (input->uses_pad) {
        /* Translators: four of a gamepad's buttons. */
        return words(tr("%s %s choose an omen, %s takes it, %s hides"),
                     input_cap(input, ACTION_UP).text, input_cap(input, ACTION_DOWN).text,
                     input_cap(input, ACTION_ACCEPT).text, input_cap(input, ACTION_BACK).text);
    }
    return words(tr("Take one omen for wave %d, or none (%s hides)"), wave,
                 input_cap(input, ACTION_OMENS).text);
}

int omen_row_width(const Ui *ui, const Snapshot *snapshot) {
    Words label = label_of_toggle(&ui->input, snapshot->wave + 1, false);
    return ui_button_width(ui, TOGGLE_HEIGHT, OMEN_OFFERS * OMEN_BADGE_SIDE, label.text);
}

static void draw_toggle(const Offers *offers, Box box, bool invites) {
    Words label = label_of_toggle(&offers->ui->input, offers->view->snapshot->wave + 1, invites);
    if (ui_button(offers->ui, box, label.text, false)) {
        offers->request->wish = HUD_SHOW_OMENS;
    }
    if (ui_hovered(offers->ui, box)) {
        Tooltip *tooltip = &offers->hud->tooltip;
        tooltip_start(tooltip, offers->whole, tr("Omens"));
        tooltip_add(
            tooltip, COLOUR_PARCHMENT,
            tr("You may take one omen for the next wave, or none, until that wave starts."));
        tooltip_add(tooltip, ui_colour(offers->ui, MEANING_BAD), omen_rule(CINDER_DARE));
        tooltip_add(tooltip, COLOUR_SKY, omen_rule(CINDER_WARD));
    }
}

/* A pad has no button for each, so it moves a focus among them. */
static void heed_pad(const Offers *offers, const Box *boxes) {
    OmenPanel *panel = &offers->hud->omens;
    const Input *input = &offers->ui->input;
    int step =
        input_step(input, ACTION_UP, ACTION_DOWN) + input_step(input, ACTION_LEFT, ACTION_RIGHT);
    panel->focus = (panel->focus + step + offers->count) % offers->count;
    ui_focus(offers->ui, box_inset(boxes[panel->focus], 1));
    if (step) {
        audio_play(offers->ui->audio, "hover");
    }
    if (input_did(input, ACTION_ACCEPT) && !input->left_click) {
        *offers->request = (HudRequest){.wish = HUD_TAKE_OMEN, .offer = panel->focus};
    } else if (input_did(input, ACTION_BACK)) {
        offers->request->wish = HUD_SHOW_OMENS;
    }
}

static void draw_cards(Offers *offers, Box column) {
    Card cards[OMEN_OFFERS];
    Box box = {column.x, column.y, column.w, TOGGLE_HEIGHT + 2 * FRAME_WIDTH};
    bool is_cramped = omen_cards_height(offers->ui, offers->view, column.w) > column.h;
    int share = max_int((column.h - box.h) / offers->count, OMEN_BADGE_SIDE);
    for (int place = 0; place < offers->count; place++) {
        cards[place] = card_of(offers->ui, offers->view, place, column.w);
        if (is_cramped) {
            shorten(&cards[place], share);
        }
        box.h += cards[place].height;
    }
    offers->whole = offers->hud->omens.cards = box;
    draw_toggle(offers, box_take_top(&box, TOGGLE_HEIGHT), !offers->hud->read_only);
    Box inside = ui_panel(offers->ui, box);
    Box boxes[OMEN_OFFERS];
    for (int place = 0; place < offers->count; place++) {
        boxes[place] = box_take_top(&inside, cards[place].height);
        draw_card(offers, place, &cards[place], boxes[place]);
    }
    if (offers->ui->input.uses_pad && !offers->hud->read_only) {
        heed_pad(offers, boxes);
    }
}

static void draw_row(Offers *offers, Box column) {
    column.h = TOGGLE_HEIGHT + OMEN_BADGE_SIDE;
    offers->whole = column;
    draw_toggle(offers, box_take_top(&column, TOGGLE_HEIGHT), false);
    box_take_left(&column, (column.w - offers->count * OMEN_BADGE_SIDE) / 2);
    for (int place = 0; place < offers->count; place++) {
        Box box = box_take_left(&column, OMEN_BADGE_SIDE);
        /* They stand over the field, so they let an order through. */
        if (!offers->ui->input.right_click) {
            attend(offers, place, box);
        }
        draw_badge(offers, place, box_middle(box));
    }
}

/* The cards come out when there is a choice to make and time for it, and go when there is not.
 * Between those moments they stay as the player puts them. */
bool omen_offers_unfold(Hud *hud, const Ui *ui, const Snapshot *snapshot, const HudState *state) {
    OmenPanel *panel = &hud->omens;
    bool has_time = !hud->read_only && (snapshot->next_wave_in > 0 || state->paused);
    bool is_read = has_time && SDL_PointInRect(&ui->pointer, &panel->cards);
    bool is_due = has_time && !snapshot->omens.taken;
    if (is_due != panel->is_due && !is_read) {
        panel->is_due = is_due;
        panel->is_open = is_due && !ui->input.uses_pad; /* whose buttons they would take */
        panel->is_unasked = panel->is_open;
    }
    if (ui->input.right_click && SDL_PointInRect(&ui->pointer, &panel->cards)) {
        panel->is_open = false; /* the order is for the ground beneath */
    }
    bool is_field_needed = state->aiming->on || cinder_is_unit(snapshot->building.body.unit);
    return panel->is_open && !is_field_needed && snapshot->omens.offers[0].omen;
}

void omen_offers_draw(Hud *hud, Ui *ui, const View *view, Box *column, bool as_cards,
                      HudRequest *request) {
    const Snapshot *snapshot = view->snapshot;
    Offers offers = {
        hud, ui, view, &snapshot->omens, count_offers(&snapshot->omens), .request = request};
    bool is_under_preview = hud->previews && snapshot->next_wave_in == 0;
    if (offers.count > 0 && as_cards) {
        draw_cards(&offers, *column);
    } else if (offers.count > 0 && !is_under_preview) {
        draw_row(&offers, *column);
    }
    box_take_top(column, offers.whole.h);
}
