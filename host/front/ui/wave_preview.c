#include "front/ui/wave_preview.h"

#include "front/ui/widgets.h"

#define SOCKET (ICON_SIDE + 2 * SOCKET_WIDTH)
#define PITCH 34
#define HEADING_HEIGHT 12
#define CALL_HEIGHT 16
#define ADVICE_CLEARANCE 7

static void draw_kind(Hud *hud, Ui *ui, const View *view, const ComingView *coming, Box box) {
    const DefinitionInfo *unit = view_definition(view, coming->definition);
    ui_face(
        ui, view->outfits[coming->definition].icon,
        ui_socket(ui, box, unit->flags & CINDER_BOSS ? ui_colour(ui, MEANING_HARM) : COLOUR_IRON));
    Words count = words_for_number(coming->count);
    ui_key_cap(ui, box.x + box.w - ui_key_cap_width(ui, count.text) / 2,
               box.y + box.h - 2 * SOCKET_WIDTH, count.text);
    if (unit->flags & CINDER_BOSS) {
        ui_key_cap(ui, box_middle(box).x, box.y + SOCKET_WIDTH, tr("Boss"));
    }
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, unit->name);
        hud->tooltip.icon = view->outfits[coming->definition].icon;
        tooltip_add(&hud->tooltip, COLOUR_SKY,
                    words(tr_count("%s to come, with up to %s health",
                                   "%s to come, each with up to %s health", coming->count),
                          count.text, words_for_number(ceilf(coming->health)).text)
                        .text);
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT, unit->description);
    }
}

/* Its tooltip keeps clear of the `whole` panel. */
static void draw_call(Hud *hud, Ui *ui, const Snapshot *snapshot, Box box, Box whole,
                      HudRequest *request) {
    Words label = words(tr("Call now (%s): +%d"), input_cap(&ui->input, ACTION_CALL_WAVE).text,
                        snapshot->call_reward);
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

bool wave_preview_draw(Hud *hud, Ui *ui, const View *view, Box *column, HudRequest *request) {
    const Snapshot *snapshot = view->snapshot;
    int kinds = 0;
    while (kinds < MAX_COMING_VIEWS && snapshot->coming[kinds].definition) {
        kinds++;
    }
    /* The button's place is kept even without it, so that what is below stays put. */
    Box call = box_take_top(column, hud->read_only && snapshot->next_wave_in > 0 ? 0 : CALL_HEIGHT);
    call = box_take_right(&call, WAVE_PREVIEW_WIDTH);
    hud->pieces.call = call;
    box_take_top(column, column->w > WAVE_PREVIEW_WIDTH ? ADVICE_CLEARANCE : 0);
    int columns = (column->w - 2 * FRAME_WIDTH) / PITCH;
    int height = HEADING_HEIGHT + (kinds + columns - 1) / columns * PITCH + 2 * FRAME_WIDTH;
    Box whole = {column->x, call.y, column->w, column->y + height - call.y};
    /* It stays out of the way of a fight, unless it is asked for. */
    bool rests = snapshot->next_wave_in > 0;
    hud->previews = kinds > 0 && ui_hovered(ui, hud->previews && !rests ? whole : call);
    if (kinds > 0 && !hud->read_only) {
        draw_call(hud, ui, snapshot, call, whole, request);
    }
    if (kinds == 0 || !(rests || hud->previews || column->w > WAVE_PREVIEW_WIDTH)) {
        return false;
    }
    Box inside = ui_panel(ui, box_take_top(column, height));
    SDL_Point heading = box_middle(box_take_top(&inside, HEADING_HEIGHT));
    ui_text(ui, heading.x, heading.y, (Pen){.colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE},
            words(tr("Wave %d brings"), snapshot->wave + 1).text);
    for (int i = 0; i < kinds; i++) {
        int in_row = min_int(kinds - i / columns * columns, columns);
        SDL_Point at = {heading.x + (2 * (i % columns) + 1 - in_row) * PITCH / 2,
                        inside.y + i / columns * PITCH + PITCH / 2};
        draw_kind(hud, ui, view, &snapshot->coming[i], box_round(at, SOCKET, SOCKET));
    }
    return true;
}
