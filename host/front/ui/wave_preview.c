#include "front/ui/wave_preview.h"

#include "front/input/keys.h"
#include "front/ui/widgets.h"

#define COLUMNS 3
#define SOCKET (ICON_SIDE + 2 * SOCKET_WIDTH)
#define PITCH 34
#define HEADING_HEIGHT 12
#define CALL_HEIGHT 16

static void draw_kind(Hud *hud, Ui *ui, const View *view, const ComingView *coming, Box box) {
    const DefinitionInfo *unit = view_definition(view, coming->definition);
    ui_face(ui, view->outfits[coming->definition].icon,
            ui_socket(ui, box, unit->flags & CINDER_BOSS ? COLOUR_DANGER : COLOUR_IRON));
    Words count = words_for_number(coming->count);
    ui_key_cap(ui, box.x + box.w - ui_key_cap_width(ui, count.text) / 2,
               box.y + box.h - 2 * SOCKET_WIDTH, count.text);
    if (unit->flags & CINDER_BOSS) {
        ui_key_cap(ui, box_middle(box).x, box.y + SOCKET_WIDTH, "Boss");
    }
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, unit->name);
        hud->tooltip.icon = view->outfits[coming->definition].icon;
        tooltip_add(&hud->tooltip, COLOUR_SKY,
                    words("%s to come, with up to %s health", count.text,
                          words_for_number(ceilf(coming->health)).text)
                        .text);
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT, unit->description);
    }
}

/* It takes the top of `room`, and its tooltip keeps clear of the rest. */
static void draw_call(Hud *hud, Ui *ui, const Snapshot *snapshot, Box *room, HudRequest *request) {
    Box whole = *room;
    Box box = box_take_top(room, CALL_HEIGHT);
    Words label = words("Call now (%s): +%d", key_name(KEY_CALL_WAVE), snapshot->call_reward);
    if (ui_button(ui, box, label.text, false)) {
        request->wish = HUD_CALL_WAVE;
    }
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, whole, "Call the next wave");
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    "It comes at once, and pays gold for the rest that you give up and for each "
                    "foe that is still on the field.");
    }
}

bool wave_preview_draw(Hud *hud, Ui *ui, const View *view, Box *column, HudRequest *request) {
    const Snapshot *snapshot = view->snapshot;
    int kinds = 0;
    while (kinds < MAX_COMING_VIEWS && snapshot->coming[kinds].definition) {
        kinds++;
    }
    if (kinds == 0) {
        hud->previews = false;
        box_take_top(column,
                     CALL_HEIGHT); /* so that what is below stays put when it can be called */
        return false;
    }
    /* It stays out of the way of a fight, unless it is asked for. */
    Box panel = {column->x, column->y, column->w, CALL_HEIGHT};
    bool offers_call = !hud->read_only;
    int rows = (kinds + COLUMNS - 1) / COLUMNS;
    Box whole = {panel.x, panel.y, panel.w,
                 offers_call * CALL_HEIGHT + HEADING_HEIGHT + rows * PITCH + 2 * FRAME_WIDTH};
    hud->previews = ui_hovered(ui, hud->previews ? whole : panel);
    if (offers_call) {
        draw_call(hud, ui, snapshot, &whole, request);
    }
    box_take_top(column, CALL_HEIGHT * (offers_call || snapshot->next_wave_in == 0));
    if (snapshot->next_wave_in == 0 && !hud->previews) {
        return false;
    }
    box_take_top(column, whole.h);
    Box inside = ui_panel(ui, whole);
    SDL_Point heading = box_middle(box_take_top(&inside, HEADING_HEIGHT));
    ui_text(ui, heading.x, heading.y, (Pen){.colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE},
            words("Wave %d brings", snapshot->wave + 1).text);
    for (int i = 0; i < kinds; i++) {
        int in_row = min_int(kinds - i / COLUMNS * COLUMNS, COLUMNS);
        SDL_Point at = {heading.x + (2 * (i % COLUMNS) + 1 - in_row) * PITCH / 2,
                        inside.y + i / COLUMNS * PITCH + PITCH / 2};
        draw_kind(hud, ui, view, &snapshot->coming[i], box_round(at, SOCKET, SOCKET));
    }
    return true;
}
