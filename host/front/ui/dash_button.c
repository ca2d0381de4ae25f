#include "front/ui/dash_button.h"

#include "base/dash.h"
#include "front/input/keys.h"
#include "front/ui/widgets.h"

#define SIDE 20

void dash_button_draw(Hud *hud, Ui *ui, const HeroView *hero, SDL_Point top_left) {
    const char *key = key_name(KEY_DASH);
    Box box = {top_left.x, top_left.y, SIDE, SIDE};
    hud->pieces.dash = box;
    Box hollow = ui_socket(ui, box, hero->dashes_in > 0 ? COLOUR_IRON : COLOUR_GOLD);
    ui_emblem(ui, "hud-dash", box_middle(box));
    if (hero->dashes_in > 0) {
        ui_countdown(ui, hollow, min_float((float)hero->dashes_in / DASH_COOLDOWN, 1));
    }
    ui_key_cap(ui, box.x + box.w + ui_key_cap_width(ui, key) / 2, box_middle(box).y, key);
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, "Dash");
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    words("Press %s to rush toward the pointer, once in %d seconds. Blows still "
                          "land, so dash out of their way.",
                          key, whole_seconds(DASH_COOLDOWN))
                        .text);
    }
}
