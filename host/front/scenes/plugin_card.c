#include "front/scenes/plugin_card.h"

#include <string.h>

#include "front/scenes/strangers.h"
#include "front/ui/column.h"

#define GAP 6
#define NAME_RISE 5
#define LAMP_SIDE (RULE_HEIGHT + 2)
#define FACT_HEIGHT 12
#define ICON_FRAME (ICON_SIDE + 2 * SOCKET_WIDTH)
#define ICON_ROWS 3
#define BUILD_DIGITS 16
#define DIMMING 0.55f

typedef struct Standing {
    const char *name;
    Colour colour;
} Standing;

static Standing standing_of(const Ui *ui, const CatalogueEntry *plugin) {
    switch (plugin->status) {
    case PLUGIN_OK:
        return (Standing){tr_in("plugin", "Ready"), ui_colour(ui, MEANING_GOOD)};
    case PLUGIN_DISABLED:
        return (Standing){tr_in("plugin", "Disabled"), COLOUR_LIGHT_IRON};
    case PLUGIN_UNTRUSTED:
        return (Standing){tr_in("plugin", "Untrusted"), ui_colour(ui, MEANING_CAUTION)};
    default:
        return (Standing){tr_in("plugin", "Refused"), ui_colour(ui, MEANING_BAD)};
    }
}

Words words_for_build(const CatalogueEntry *plugin) {
    return words("%.*s", BUILD_DIGITS, plugin->build.text);
}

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
    Box hollow = ui_socket(ui, frame, is_refused ? ui_colour(ui, MEANING_BAD) : rim);
    if (face) {
        ui_face(ui, art_icon(art, plugin->folder.text, face->icon), hollow);
        return;
    }
    Pen pen = {FACE_HEADING, hollow.h * 2 / 3, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, 0, 0};
    Ui verbatim = ui_excusing(ui, EXCUSE_VERBATIM);
    ui_text(&verbatim, box_middle(hollow).x, box_middle(hollow).y, pen,
            words_as_sentence(words("%.1s", plugin->manifest.id).text).text);
    if (!plugin->description) {
        ui_shade(ui, hollow, DIMMING);
    }
}

/* With its lamp at `right`. Returns its width. */
static int draw_standing(const Ui *ui, const CatalogueEntry *plugin, SDL_Point right, int size) {
    Standing standing = standing_of(ui, plugin);
    SDL_Point lamp = {right.x - LAMP_SIDE / 2, right.y};
    ui_plate(ui, box_round(lamp, LAMP_SIDE, LAMP_SIDE), paint_jewel, standing.colour);
    Pen pen = {.size = size, .colour = standing.colour, .align = ALIGN_RIGHT};
    return LAMP_SIDE + GAP + ui_text(ui, lamp.x - RULE_HEIGHT, lamp.y, pen, standing.name);
}

static Words words_for_kind(const Manifest *manifest) {
    static const char *const kinds[PLUGIN_KIND_COUNT] = {
        [PLUGIN_HERO] = TR_LATER("Hero"),     [PLUGIN_BOSS] = TR_LATER("Boss"),
        [PLUGIN_TOWERS] = TR_LATER("Towers"), [PLUGIN_HORDE] = TR_LATER("Horde"),
        [PLUGIN_ITEMS] = TR_LATER("Items"),   [PLUGIN_MAPS] = TR_LATER("Maps")};
    bool is_known = manifest->kind < PLUGIN_KIND_COUNT;
    return words_joined(is_known ? tr(kinds[manifest->kind]) : tr("Unknown kind"),
                        manifest->version);
}

void plugin_row_draw(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box row) {
    const Manifest *manifest = &plugin->manifest;
    draw_picture(ui, art, plugin, box_inset(box_take_left(&row, row.h), 1));
    row = (Box){row.x + GAP / 2, row.y, row.w - GAP * 3 / 2, row.h};
    int y = box_middle(row).y;
    Colour colour = plugin->description ? COLOUR_LIGHT_GOLD : COLOUR_FADED;
    Ui quoting = ui_quoting(ui, plugin);
    ui_text(&quoting, row.x, y - NAME_RISE,
            (Pen){FACE_HEADING, TEXT_LARGE, colour, ALIGN_LEFT, row.w, 0}, manifest->name);
    y += NAME_RISE + 2;
    row.w -= draw_standing(ui, plugin, (SDL_Point){row.x + row.w, y}, TEXT_SMALL);
    ui_text(&quoting, row.x, y, (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = row.w},
            words_for_kind(manifest).text);
}

static void draw_facts(const Ui *ui, Box box, const Manifest *manifest) {
    const char *const names[] = {tr("Author"), tr("Licence")};
    const char *const values[] = {manifest->author, manifest->licence};
    Pen pen = {.colour = COLOUR_GOLD};
    int indent = GAP + max_int(ui_text_width(ui, pen, names[0]), ui_text_width(ui, pen, names[1]));
    Ui quoting = ui_excusing(ui, EXCUSE_UNBOUNDED);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int y = box_middle(box_take_top(&box, FACT_HEIGHT)).y;
        ui_text(ui, box.x, y, pen, names[i]);
        ui_text(
            &quoting, box.x + indent, y,
            (Pen){.colour = *values[i] ? COLOUR_PARCHMENT : COLOUR_FADED, .width = box.w - indent},
            *values[i] ? values[i] : tr("Not given"));
    }
}

Box plugin_card_draw(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box box) {
    static const char *const origins[] = {[FROM_COMMAND_LINE] = TR_LATER("Given with --plugin"),
                                          [FROM_THE_GAME] = TR_LATER("Comes with the game"),
                                          [FROM_THE_PLAYER] = TR_LATER("Installed by you")};
    const Manifest *manifest = &plugin->manifest;
    Box top = box_take_top(&box, PORTRAIT_SIDE + 2 * SOCKET_WIDTH);
    draw_picture(ui, art, plugin, box_take_left(&top, top.h));
    box_take_left(&top, GAP + 2);
    Box title = box_take_top(&top, TEXT_HEADING + 1);
    int y = box_middle(title).y - 1;
    title.w -= draw_standing(ui, plugin, (SDL_Point){title.x + title.w, y}, TEXT_NORMAL);
    Ui quoting = ui_quoting(ui, plugin);
    ui_text(&quoting, title.x, y,
            (Pen){FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_LEFT, title.w, 0},
            manifest->name);
    Words line = words_joined(words_for_kind(manifest).text, manifest->id);
    quoting = ui_excusing(&quoting, EXCUSE_VERBATIM);
    ui_text(&quoting, top.x, box_middle(box_take_top(&top, FACT_HEIGHT)).y,
            (Pen){.colour = COLOUR_FADED, .width = top.w},
            words_joined(line.text, tr(origins[plugin->origin])).text);
    draw_facts(ui, top, manifest);
    box_take_top(&box, GAP);
    return box;
}

static Words words_for_status(const CatalogueEntry *plugin) {
    if (plugin->status == PLUGIN_DISABLED) {
        return words("%s", tr("It is left out of menus and matches until you enable it."));
    }
    if (!plugin->description) {
        const char *refusal = plugin->refusal.text;
        /* A file's name keeps its case. */
        bool names_a_file = strcspn(refusal, "./") < strcspn(refusal, " ");
        return words("%s.", names_a_file ? refusal : words_as_sentence(refusal).text);
    }
    const DefinitionInfo *face = face_of(plugin);
    const Offer *offer = &plugin->description->offers[0];
    return words("%s", face && (offer->unit || offer->categories[0]) ? face->description : "");
}

static Words words_for_needs(const Manifest *manifest) {
    Words needs = {""};
    for (uint32_t i = 0; i < manifest->dependency_count; i++) {
        const Dependency *dependency = &manifest->dependencies[i];
        needs = words("%s%s%s %s", needs.text, i ? ", " : "", dependency->id, dependency->wanted);
    }
    return needs.text[0] ? words(tr("Depends on %s"), needs.text) : needs;
}

static int add_paragraph(const Ui *ui, Box room, int y, Pen pen, Words text) {
    Box rest = {room.x, room.y + y, room.w, 0};
    text_make_printable(text.text, sizeof text.text);
    column_add(ui, &rest, 0, pen, text.text);
    return rest.y - room.y + (text.text[0] ? GAP : 0);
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
    Ui quoting = ui_quoting(ui, plugin);
    ui = &quoting;
    bool is_amiss = !plugin->description && plugin->status != PLUGIN_DISABLED;
    Colour colour = is_amiss ? standing_of(ui, plugin).colour : COLOUR_PARCHMENT;
    Pen faint = {.size = TEXT_SMALL, .colour = COLOUR_FADED};
    int y = add_paragraph(ui, room, 0, (Pen){.colour = colour}, words_for_status(plugin));
    y = plugin->description ? add_icons(ui, art, plugin, room, y) : y;
    quoting = ui_excusing(ui, EXCUSE_VERBATIM); /* for ids and folders */
    y = add_paragraph(ui, room, y, faint, words_for_needs(&plugin->manifest));
    if (catalogue_entry_is_trusted(plugin)) {
        y = add_paragraph(ui, room, y, faint,
                          words(tr("You trust this build (%s) to run where it cannot be confined."),
                                words_for_build(plugin).text));
    }
    if (plugin->origin != FROM_THE_GAME) {
        /* Translators: %s is a folder. */
        y = add_paragraph(ui, room, y, faint, words(tr("In %s"), plugin->folder.text));
    }
    return y - GAP;
}
