#include "front/ui/legend.h"

#include "base/language.h"
#include "front/ui/widgets.h"

#define ROWS 20
#define MAX_CAPS 5
#define CAP_GAP 1
#define MEANING_GAP 5
#define TIGHT_PITCH 14
#define LOOSE_PITCH 19

typedef struct Entry {
    const char *meaning;
    Action actions[MAX_CAPS];
    const char *other; /* what works it, if that cannot be bound */
} Entry;

static const Entry by_keys[ROWS] = {
    {TR_LATER("Walk, attack or fell. Hold to steer"), {ACTION_MOVE}, NULL},
    {TR_LATER("Use a skill"),
     {ACTION_ATTACK, ACTION_SKILL_1, ACTION_SKILL_2, ACTION_SKILL_3, ACTION_SKILL_4},
     NULL},
    {TR_LATER("Confirm the aim, or select a tower"), {ACTION_CONFIRM}, NULL},
    {TR_LATER("A hero's own commands"),
     {ACTION_COMMAND_1, ACTION_COMMAND_2, ACTION_COMMAND_3, ACTION_COMMAND_4},
     NULL},
    {TR_LATER("With a skill: buy its upgrade"), {ACTION_UPGRADE}, NULL},
    {TR_LATER("Skill Book, shop, stats"), {ACTION_BOOK, ACTION_SHOP, ACTION_STATS}, NULL},
    {TR_LATER("Drink a potion"), {ACTION_POTION_1, ACTION_POTION_2}, NULL},
    {TR_LATER("Repair the Tree with wood"), {ACTION_REPAIR}, NULL},
    {TR_LATER("Improve, retarget or sell a tower"),
     {ACTION_IMPROVE, ACTION_IMPROVE_OTHERWISE, ACTION_PRIORITY, ACTION_SELL},
     NULL},
    {TR_LATER("Dash"), {ACTION_DASH}, NULL},
    {TR_LATER("Stop"), {ACTION_STOP}, NULL},
    {TR_LATER("Pause. You can still give orders"), {ACTION_PAUSE}, NULL},
    {TR_LATER("Call the next wave early, for gold"), {ACTION_CALL_WAVE}, NULL},
    {TR_LATER("Take an omen, or read them"),
     {ACTION_OMEN_1, ACTION_OMEN_2, ACTION_OMEN_3, ACTION_OMENS},
     NULL},
    {TR_LATER("Change the speed"), {ACTION_SPEED}, NULL},
    {TR_LATER("Look round the map"),
     {ACTION_LOOK_LEFT, ACTION_LOOK_UP, ACTION_LOOK_DOWN, ACTION_LOOK_RIGHT},
     NULL},
    {TR_LATER("Zoom"), {ACTION_ZOOM_IN, ACTION_ZOOM_OUT}, TR_LATER("Wheel")},
    {TR_LATER("Look at your hero"), {ACTION_FIND_HERO}, NULL},
    {TR_LATER("Help and the menu"), {ACTION_MENU}, NULL},
    {TR_LATER("Mute, full screen, console"),
     {ACTION_MUTE, ACTION_FULL_SCREEN, ACTION_CONSOLE},
     NULL}};

static const Entry by_pad[ROWS] = {
    {TR_LATER("Walk"), {ACTION_NONE}, TR_LATER("Left stick")},
    {TR_LATER("Aim. At rest, at the nearest foe"), {ACTION_NONE}, TR_LATER("Right stick")},
    {TR_LATER("Attack"), {ACTION_ATTACK}, NULL},
    {TR_LATER("Use a skill. Hold to see its aim"),
     {ACTION_SKILL_1, ACTION_SKILL_2, ACTION_SKILL_3, ACTION_SKILL_4},
     NULL},
    {TR_LATER("Build, select, fell or shop"), {ACTION_CONFIRM}, NULL},
    {TR_LATER("Dash"), {ACTION_DASH}, NULL},
    {TR_LATER("A hero's own commands"), {ACTION_COMMAND_1, ACTION_COMMAND_2}, NULL},
    {TR_LATER("Then a skill: buy its upgrade"), {ACTION_UPGRADE}, NULL},
    {TR_LATER("Skill Book, shop"), {ACTION_BOOK, ACTION_SHOP}, NULL},
    {TR_LATER("Drink a potion"), {ACTION_POTION_1, ACTION_POTION_2}, NULL},
    {TR_LATER("Repair the Tree with wood"), {ACTION_REPAIR}, NULL},
    {TR_LATER("Improve, retarget or sell a tower"),
     {ACTION_IMPROVE, ACTION_IMPROVE_OTHERWISE, ACTION_PRIORITY, ACTION_SELL},
     NULL},
    {TR_LATER("Pause and point, to read anything"), {ACTION_READ}, NULL},
    {TR_LATER("Pause. You can still give orders"), {ACTION_PAUSE}, NULL},
    {TR_LATER("Call the next wave early, for gold"), {ACTION_CALL_WAVE}, NULL},
    {TR_LATER("Read the omens"), {ACTION_OMENS}, NULL},
    {TR_LATER("Change the speed"), {ACTION_SPEED}, NULL},
    {TR_LATER("With the right stick: look round"), {ACTION_PAGE_UP}, NULL},
    {TR_LATER("Zoom"), {ACTION_ZOOM_IN, ACTION_ZOOM_OUT}, NULL},
    {TR_LATER("Help and the menu"), {ACTION_MENU}, NULL}};

static int pitch_of(int columns) {
    return columns > 1 ? LOOSE_PITCH : TIGHT_PITCH;
}

int legend_height(int columns) {
    return (ROWS + columns - 1) / columns * pitch_of(columns);
}

/* Returns how many. A control that stands alone has room for its whole name. */
static int name_controls(const Ui *ui, const Entry *entry, Words names[MAX_CAPS + 1]) {
    int count = 0;
    if (entry->other) {
        names[count++] = words("%s", tr(entry->other));
    }
    for (int i = 0; i < MAX_CAPS && entry->actions[i]; i++) {
        if (input_offers(&ui->input, entry->actions[i])) {
            names[count++] =
                (entry->actions[1] ? input_cap : input_label)(&ui->input, entry->actions[i]);
        }
    }
    return count;
}

static int controls_width(const Ui *ui, const Entry *entry) {
    Words names[MAX_CAPS + 1];
    int width = 0;
    for (int i = name_controls(ui, entry, names) - 1; i >= 0; i--) {
        width += ui_key_cap_width(ui, names[i].text) + CAP_GAP;
    }
    return width;
}

static void draw_entry(const Ui *ui, const Entry *entry, Box row, int caps_width) {
    Words names[MAX_CAPS + 1];
    int y = box_middle(row).y;
    int right = row.x + caps_width;
    for (int i = name_controls(ui, entry, names) - 1; i >= 0; i--) {
        int width = ui_key_cap_width(ui, names[i].text);
        ui_key_cap(ui, right - width / 2, y, names[i].text);
        right -= width + CAP_GAP;
    }
    box_take_left(&row, caps_width + MEANING_GAP);
    ui_text(ui, row.x, y, (Pen){.width = row.w}, tr(entry->meaning));
}

void legend_draw(const Ui *ui, Box box, int columns) {
    const Entry *entries = ui->input.uses_pad ? by_pad : by_keys;
    int caps_width = 0;
    for (int i = 0; i < ROWS; i++) {
        caps_width = max_int(caps_width, controls_width(ui, &entries[i]));
    }
    int pitch = pitch_of(columns);
    int rows = legend_height(columns) / pitch;
    int width = box.w / columns;
    for (int i = 0; i < ROWS; i++) {
        Box row = {box.x + i / rows * width, box.y + i % rows * pitch, width, pitch};
        draw_entry(ui, &entries[i], row, caps_width);
    }
}
