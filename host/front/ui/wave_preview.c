#include "front/ui/wave_preview.h"

#include "front/ui/widgets.h"

#define SOCKET (ICON_SIDE + 2 * SOCKET_WIDTH)
#define PITCH 34
#define HEADING_HEIGHT 12
#define CALL_HEIGHT 16
#define USUAL_REWARD 888 /* so that the button does not shrink as it falls */
#define HEADING_WIDTH 48

static void draw_kind(Hud *hud, Ui *ui, const View *view, const ComingView *coming, Box box) {
    const DefinitionInfo *unit = view_definition(view, coming->definition);
    ui_face(
        ui, view->outfits[coming->definition].icon,
        ui_socket(ui, box, unit->flags & CINDER_BOSS ? ui_colour(ui, MEANING_HARM) : COLOUR_IRON));
    Words count = words_for_number(coming->count);
    ui_key_cap(ui, box.x + box.w - ui_key_cap_width(ui, count.text) / 2,
               box.y + box.h - 2 * SOCKET_WIDTH, count.text);
    if (unit->flags & CINDER_BOSS) {
        ui_emblem(ui, "hud-skull", (SDL_Point){box.x + FRAME_WIDTH, box.y + FRAME_WIDTH});
    }
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, unit->name);
        hud->tooltip.icon = view->outfits[coming->definition].icon;
        tooltip_add(&hud->tooltip, ui_colour(ui, MEANING_BAD),
                    unit->flags & CINDER_BOSS ? tr("Boss") : "");
        tooltip_add(&hud->tooltip, COLOUR_SKY,
                    words(tr_count("%s to come, with up to %s health",
                                   "%s to come, each with up to %s health", coming->count),
                          count.text, words_for_number(ceilf(coming->health)).text)
                        .text);
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT, unit->description);
    }
}

static Words label_of_call(const Ui *ui, int32_t reward) {
    /* Translators: a key, and an amount of gold. */
    return words(tr("Call now (%s): +%d"), input_cap(&ui->input, ACTION_CALL_WAVE).text, reward);
}

int wave_preview_width(const Ui *ui, const Snapshot *snapshot) {
    Words label = label_of_call(ui, max_int(snapshot->call_reward, USUAL_REWARD));
    return ui_button_width(ui, CALL_HEIGHT, WAVE_PREVIEW_WIDTH, label.text);
}

/* Its tooltip keeps clear of the `whole` panel. */
static void draw_call(Hud *hud, Ui *ui, const Snapshot *snapshot, Box box, Box whole,
                      HudRequest *request) {
    Words label = label_of_call(ui, snapshot->call_reward);
    if (ui_button(ui, box, label.text, false)) {
        request->wish = HUD_CALL_WAVE;
    }
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, whole, tr("Call the next wave"));
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    tr("It comes at once, and pays gold for the rest that you give up and for each "
                       "foe that is still on the field."));
    }
}

static int count_kinds(const Snapshot *snapshot) {
    int kinds = 0;
    while (kinds < MAX_COMING_VIEWS && snapshot->coming[kinds].definition) {
        kinds++;
    }
    return kinds;
}

static int columns_in(int width) {
    return (width - 2 * FRAME_WIDTH) / PITCH;
}

static int panel_height(int kinds, int width, bool is_spread) {
    int columns = columns_in(width);
    return (is_spread ? 0 : HEADING_HEIGHT) + (kinds + columns - 1) / columns * PITCH +
           2 * FRAME_WIDTH;
}

int wave_preview_spread_height(const Snapshot *snapshot, int width) {
    return CALL_HEIGHT + panel_height(count_kinds(snapshot), width, true);
}

static void draw_panel(Hud *hud, Ui *ui, const View *view, Box box, bool is_spread) {
    int kinds = count_kinds(view->snapshot);
    int columns = min_int(columns_in(box.w), kinds);
    Box inside = ui_panel(ui, box);
    int beside = inside.w - columns * PITCH;
    bool has_room = beside >= HEADING_WIDTH; /* the foes come first */
    Box head = is_spread ? box_take_left(&inside, has_room ? beside : 0)
                         : box_take_top(&inside, HEADING_HEIGHT);
    Words heading = words(tr("Wave %d brings"), view->snapshot->wave + 1);
    Pen pen = {.colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE, .width = head.w};
    if (is_spread && has_room) {
        box_take_top(&head, max_int(head.h - ui_paragraph_height(ui, pen, heading.text), 0) / 2);
        ui_prose(ui, head, pen, heading.text);
    } else if (!is_spread) {
        ui_text(ui, box_middle(head).x, box_middle(head).y, pen, heading.text);
    }
    for (int i = 0; i < kinds; i++) {
        int in_row = min_int(kinds - i / columns * columns, columns);
        SDL_Point at = {box_middle(inside).x + (2 * (i % columns) + 1 - in_row) * PITCH / 2,
                        inside.y + i / columns * PITCH + PITCH / 2};
        draw_kind(hud, ui, view, &view->snapshot->coming[i], box_round(at, SOCKET, SOCKET));
    }
}

void wave_preview_draw(Hud *hud, Ui *ui, const View *view, Box *column, bool is_spread,
                       HudRequest *request) {
    const Snapshot *snapshot = view->snapshot;
    int kinds = count_kinds(snapshot);
    /* The button's place is kept even without it, so that what is below stays put. */
    Box call = box_take_top(column, hud->read_only && snapshot->next_wave_in > 0 ? 0 : CALL_HEIGHT);
    call = is_spread ? box_take_right(&call, wave_preview_width(ui, snapshot)) : call;
    hud->pieces.call = call;
    int height = panel_height(kinds, column->w, is_spread);
    Box whole = {column->x, call.y, column->w, column->y + height - call.y};
    /* It stays out of the way of a fight, unless it is asked for. */
    bool rests = snapshot->next_wave_in > 0;
    hud->previews = kinds > 0 && ui_hovered(ui, hud->previews && !rests ? whole : call);
    if (kinds > 0 && !hud->read_only) {
        draw_call(hud, ui, snapshot, call, whole, request);
    }
    if (kinds > 0 && (rests || hud->previews || is_spread)) {
        draw_panel(hud, ui, view, box_take_top(column, height), is_spread);
    }
}
