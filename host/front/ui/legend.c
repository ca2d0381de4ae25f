#include "front/ui/legend.h"

#include "front/input/keys.h"
#include "front/ui/widgets.h"
#include "front/ui/wording.h"

#define CONTROLS 20
#define MAX_CAPS 5
#define CAPS_WIDTH 92
#define CAP_GAP 1
#define MEANING_GAP 7
#define TIGHT_PITCH 14
#define LOOSE_PITCH 19

typedef struct Entry {
    const char *caps[MAX_CAPS];
    const char *meaning;
} Entry;

static int pitch_of(int columns) {
    return columns > 1 ? LOOSE_PITCH : TIGHT_PITCH;
}

int legend_height(int columns) {
    return (CONTROLS + columns - 1) / columns * pitch_of(columns);
}

static void draw_control(const Ui *ui, const Entry *control, SDL_Point at) {
    int right = at.x + CAPS_WIDTH;
    for (int i = MAX_CAPS - 1; i >= 0; i--) {
        if (control->caps[i]) {
            int width = ui_key_cap_width(ui, control->caps[i]);
            ui_key_cap(ui, right - width / 2, at.y, control->caps[i]);
            right -= width + CAP_GAP;
        }
    }
    ui_text(ui, at.x + CAPS_WIDTH + MEANING_GAP, at.y,
            (Pen){.width = LEGEND_WIDTH - CAPS_WIDTH - MEANING_GAP}, control->meaning);
}

void legend_draw(const Ui *ui, Box box, int columns) {
    const char *slots[CINDER_SLOT_COUNT];
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        slots[slot] = slot_key_name((CinderSlot)slot);
    }
    const char *const *commands = slots + CINDER_SLOT_COMMAND_1;
    Words upgrading = words("Buy its upgrade. The passive's key is %s", slots[CINDER_SLOT_PASSIVE]);
    const Entry controls[CONTROLS] = {
        {{"Right click"}, "Walk, attack or fell timber. Hold to steer"},
        {{slots[0], slots[1], slots[2], slots[3], slots[4]}, "Use a skill"},
        {{"Left click"}, "Confirm the aim. Right click cancels it"},
        {{commands[0], commands[1], commands[2], commands[3]},
         "A hero's own commands, if it has any"},
        {{"Ctrl", "Skill's key"}, upgrading.text},
        {{key_name(KEY_BOOK), key_name(KEY_SHOP), key_name(KEY_STATS)},
         "Open the Skill Book, the shop or your stats"},
        {{potion_key_name(0), potion_key_name(1)}, "Drink a potion"},
        {{key_name(KEY_REPAIR)}, "Repair the Tree with wood"},
        {{key_name(KEY_IMPROVE), key_name(KEY_IMPROVE_OTHERWISE), key_name(KEY_PRIORITY),
          key_name(KEY_SELL)},
         "Improve, retarget or sell a clicked tower"},
        {{key_name(KEY_DASH)}, "Dash toward the pointer"},
        {{key_name(KEY_STOP)}, "Stop"},
        {{key_name(KEY_PAUSE)}, "Pause. You can give orders meanwhile"},
        {{key_name(KEY_CALL_WAVE)}, "Call the next wave early, for gold"},
        {{omen_key_name(0), omen_key_name(1), omen_key_name(2), key_name(KEY_OMENS)},
         "Take an omen, or read the offers"},
        {{key_name(KEY_SPEED)}, "Change the game's speed"},
        {{"Arrows", "Wheel"}, "Look round the map, and zoom"},
        {{key_name(KEY_FIND_HERO)}, "Look at your hero again"},
        {{key_name(KEY_BACK)}, "Open the help and the menu"},
        {{key_name(KEY_MUTE), key_name(KEY_FULL_SCREEN)}, "Mute the sound, or fill the screen"},
        {{key_name(KEY_CONSOLE)}, "Open the developer's console"}};
    int pitch = pitch_of(columns);
    int rows = legend_height(columns) / pitch;
    for (int i = 0; i < CONTROLS; i++) {
        draw_control(
            ui, &controls[i],
            (SDL_Point){box.x + i / rows * LEGEND_WIDTH, box.y + i % rows * pitch + pitch / 2});
    }
}
