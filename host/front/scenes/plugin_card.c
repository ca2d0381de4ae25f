#include "front/scenes/plugin_card.h"

#include "protocol/names.h"

#define GAP 6
#define NAME_RISE 5
#define STATUS_WIDTH 58
#define LAMP_SIDE (RULE_HEIGHT + 2)
#define FACT_HEIGHT 12
#define FACT_NAME_WIDTH 38
#define ICON_FRAME (ICON_SIDE + 2 * SOCKET_WIDTH)
#define ICON_ROWS 3
#define DIMMING 0.55f

typedef struct Standing {
    const char *name;
    Colour colour;
} Standing;

static const Standing standings[] = {[PLUGIN_OK] = {"Ready", COLOUR_GOOD},
                                     [PLUGIN_BROKEN] = {"Refused", COLOUR_BAD},
                                     [PLUGIN_IN_NEED] = {"Refused", COLOUR_BAD},
                                     [PLUGIN_DISABLED] = {"Disabled", COLOUR_LIGHT_IRON},
                                     [PLUGIN_UNTRUSTED] = {"Untrusted", COLOUR_AMBER}};

/* Its hero or boss, or else the first thing with an icon that it offers; or NULL. */
static const DefinitionInfo *face_of(const CatalogueEntry *plugin) {
    const Description *description = plugin->description;
    if (!description) {
        return NULL;
    }
    const Offer *offer = &description->offers[0];
    uint32_t first = offer->unit ? offer->unit : offer->categories[0];
    for (uint32_t i = first; i < description->definition_count; i++) {
        const DefinitionInfo *definition = &description->definitions[i];
        if (definition->plugin != GAME_PLUGIN && definition->icon[0]) {
            return definition;
        }
    }
    return NULL;
}

/* One that has not been loaded has named no icon, and shows its name's first letter. */
static void draw_picture(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box frame) {
    const DefinitionInfo *face = face_of(plugin);
    bool is_refused = plugin->status == PLUGIN_BROKEN || plugin->status == PLUGIN_IN_NEED;
    Colour rim = plugin->description ? COLOUR_GOLD : COLOUR_IRON;
    Box hollow = ui_socket(ui, frame, is_refused ? COLOUR_BLOOD : rim);
    if (face) {
        ui_face(ui, art_icon(art, plugin->folder.text, face->icon), hollow);
        return;
    }
    Pen pen = {FACE_HEADING, hollow.h * 2 / 3, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, 0, 0};
    ui_text(ui, box_middle(hollow).x, box_middle(hollow).y, pen,
            words_as_sentence(words("%.1s", plugin->manifest.id).text).text);
    if (!plugin->description) {
        ui_shade(ui, hollow, DIMMING);
    }
}

/* With its lamp at `right`. */
static void draw_standing(const Ui *ui, const CatalogueEntry *plugin, SDL_Point right, int size) {
    Standing standing = standings[plugin->status];
    SDL_Point lamp = {right.x - LAMP_SIDE / 2, right.y};
    ui_plate(ui, box_round(lamp, LAMP_SIDE, LAMP_SIDE), paint_jewel, standing.colour);
    ui_text(ui, lamp.x - RULE_HEIGHT, lamp.y,
            (Pen){.size = size, .colour = standing.colour, .align = ALIGN_RIGHT}, standing.name);
}

static Words words_for_kind(const Manifest *manifest) {
    Words kind = words_as_sentence(
        manifest->kind < PLUGIN_KIND_COUNT ? plugin_kind_names[manifest->kind] : "unknown kind");
    return words_joined(kind.text, manifest->version);
}

void plugin_row_draw(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box row) {
    const Manifest *manifest = &plugin->manifest;
    draw_picture(ui, art, plugin, box_inset(box_take_left(&row, row.h), 1));
    row = (Box){row.x + GAP / 2, row.y, row.w - GAP * 3 / 2, row.h};
    int y = box_middle(row).y;
    Colour colour = plugin->description ? COLOUR_LIGHT_GOLD : COLOUR_FADED;
    ui_text(ui, row.x, y - NAME_RISE, (Pen){FACE_HEADING, TEXT_LARGE, colour, ALIGN_LEFT, row.w, 0},
            manifest->name);
    ui_text(ui, row.x, y + NAME_RISE + 2,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = row.w - STATUS_WIDTH},
            words_for_kind(manifest).text);
    draw_standing(ui, plugin, (SDL_Point){row.x + row.w, y + NAME_RISE + 2}, TEXT_SMALL);
}

static void draw_fact(const Ui *ui, Box *box, const char *name, const char *value) {
    Box line = box_take_top(box, FACT_HEIGHT);
    int y = box_middle(line).y;
    ui_text(ui, line.x, y, (Pen){.colour = COLOUR_GOLD}, name);
    ui_text(ui, line.x + FACT_NAME_WIDTH, y,
            (Pen){.colour = *value ? COLOUR_PARCHMENT : COLOUR_FADED,
                  .width = line.w - FACT_NAME_WIDTH},
            *value ? value : "Not given");
}

Box plugin_card_draw(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box box) {
    static const char *const origins[] = {[FROM_COMMAND_LINE] = "Given with --plugin",
                                          [FROM_THE_GAME] = "Comes with the game",
                                          [FROM_THE_PLAYER] = "Installed by you"};
    const Manifest *manifest = &plugin->manifest;
    Box top = box_take_top(&box, PORTRAIT_SIDE + 2 * SOCKET_WIDTH);
    draw_picture(ui, art, plugin, box_take_left(&top, top.h));
    box_take_left(&top, GAP + 2);
    Box title = box_take_top(&top, TEXT_HEADING + 1);
    ui_text(
        ui, title.x, box_middle(title).y - 1,
        (Pen){FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_LEFT, title.w - STATUS_WIDTH, 0},
        manifest->name);
    draw_standing(ui, plugin, (SDL_Point){title.x + title.w, box_middle(title).y - 1}, TEXT_NORMAL);
    Words line = words_joined(words_for_kind(manifest).text, manifest->id);
    ui_text(ui, top.x, box_middle(box_take_top(&top, FACT_HEIGHT)).y,
            (Pen){.colour = COLOUR_FADED, .width = top.w},
            words_joined(line.text, origins[plugin->origin]).text);
    draw_fact(ui, &top, "Author", manifest->author);
    draw_fact(ui, &top, "Licence", manifest->licence);
    box_take_top(&box, GAP);
    return box;
}

static Words words_for_status(const CatalogueEntry *plugin) {
    if (plugin->status == PLUGIN_DISABLED) {
        return words("It is left out of menus and matches until you enable it.");
    }
    if (!plugin->description) {
        bool is_sentence =
            text_starts_with(plugin->refusal.text, "it") || plugin->status == PLUGIN_UNTRUSTED;
        return words("%s.", is_sentence ? words_as_sentence(plugin->refusal.text).text
                                        : plugin->refusal.text);
    }
    const DefinitionInfo *face = face_of(plugin);
    const Offer *offer = &plugin->description->offers[0];
    return words("%s", face && (offer->unit || offer->categories[0]) ? face->description : "");
}

static Words words_for_needs(const Manifest *manifest) {
    Words needs = {""};
    for (uint32_t i = 0; i < manifest->dependency_count; i++) {
        const Dependency *dependency = &manifest->dependencies[i];
        needs = words("%s%s %s %s", needs.text, i ? "," : "Depends on", dependency->id,
                      dependency->wanted);
    }
    return needs;
}

static int add_paragraph(const Ui *ui, Box room, int y, Pen pen, Words text) {
    pen.width = room.w;
    text_make_printable(text.text, sizeof text.text);
    return y + (text.text[0] ? ui_paragraph(ui, room.x, room.y + y, pen, text.text) + GAP : 0);
}

static bool brings_icon(const Description *description, uint32_t index) {
    const DefinitionInfo *definition = &description->definitions[index];
    bool is_new = definition->plugin != GAME_PLUGIN && definition->icon[0];
    for (uint32_t i = 1; is_new && i < index; i++) {
        is_new = !text_equal(description->definitions[i].icon, definition->icon);
    }
    return is_new;
}

/* A glimpse of its skills, units or items. The Codex has them all. */
static int add_icons(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box room, int y) {
    const Description *description = plugin->description;
    int columns = max_int(room.w / PLUGIN_ROW_HEIGHT, 1);
    int shown = 0;
    for (uint32_t i = 1; i < description->definition_count && shown < ICON_ROWS * columns; i++) {
        if (&description->definitions[i] != face_of(plugin) && brings_icon(description, i)) {
            Box frame = {room.x + shown % columns * PLUGIN_ROW_HEIGHT,
                         room.y + y + shown / columns * PLUGIN_ROW_HEIGHT, ICON_FRAME, ICON_FRAME};
            ui_face(ui, art_icon(art, plugin->folder.text, description->definitions[i].icon),
                    ui_socket(ui, frame, COLOUR_DARK_GOLD));
            shown++;
        }
    }
    return y + (shown + columns - 1) / columns * PLUGIN_ROW_HEIGHT + (shown ? GAP : 0);
}

int plugin_words_draw(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box room) {
    bool is_amiss = !plugin->description && plugin->status != PLUGIN_DISABLED;
    Colour colour = is_amiss ? standings[plugin->status].colour : COLOUR_PARCHMENT;
    Pen faint = {.size = TEXT_SMALL, .colour = COLOUR_FADED};
    int y = add_paragraph(ui, room, 0, (Pen){.colour = colour}, words_for_status(plugin));
    y = plugin->description ? add_icons(ui, art, plugin, room, y) : y;
    y = add_paragraph(ui, room, y, faint, words_for_needs(&plugin->manifest));
    if (catalogue_entry_is_trusted(plugin)) {
        y = add_paragraph(ui, room, y, faint,
                          words("You trust this build (%.16s) to run where it cannot be confined.",
                                plugin->build.text));
    }
    if (plugin->origin != FROM_THE_GAME) {
        y = add_paragraph(ui, room, y, faint, words("In %s", plugin->folder.text));
    }
    return y - GAP;
}
