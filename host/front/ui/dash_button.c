#include "front/ui/dash_button.h"

#include "base/dash.h"
#include "front/ui/widgets.h"

#define SIDE 20

void dash_button_draw(Hud *hud, Ui *ui, const HeroView *hero, SDL_Point top_left) {

    Box box = {top_left.x, top_left.y, SIDE, SIDE};
    hud->pieces.dash = box;
    Box hollow = ui_socket(ui, box, hero->dashes_in > 0 ? COLOUR_IRON : COLOUR_GOLD);
    ui_emblem(ui, "hud-dash", box_middle(box));
    if (hero->dashes_in > 0) {
        ui_countdown(ui, hollow, min_float((float)hero->dashes_in / DASH_COOLDOWN, 1));
    }
    ui_action_cap(ui, box.x + box.w + ui_action_cap_width(ui, ACTION_DASH) / 2, box_middle(box).y,
                  ACTION_DASH);
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, tr("Dash"));
        tooltip_add(
            &hud->tooltip, COLOUR_PARCHMENT,
            words(
                ui->input.uses_pad
                    ? tr("Press %s to rush the way that you walk, once in %d s. Blows still land, so dash out of their way.")
                    : tr("Press %s to rush toward the pointer, once in %d s. Blows still land, so dash out of their way."),
                input_label(&ui->input, ACTION_DASH).text, whole_seconds(DASH_COOLDOWN))
                .text);
    }
}
