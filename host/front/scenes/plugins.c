#include "front/scenes/game.h"
#include "front/ui/wording.h"
#include "protocol/names.h"

#define PADDING 6
#define LINE_HEIGHT 12
#define LIST_WIDTH 420 /* which leaves the painting's left in view */
#define FRAME_SIDE (ICON_SIDE + 2 * SOCKET_WIDTH)
#define TEXT_LEFT (FRAME_SIDE + 2 * PADDING)
#define HELP_HEIGHT 26
#define STATUS_WIDTH 60

static Words words_for_manifest(const Manifest *manifest) {
    const char *const parts[] = {
        manifest->kind < PLUGIN_KIND_COUNT ? plugin_kind_names[manifest->kind] : "",
        manifest->version, manifest->author, manifest->licence};
    Words made = words("%s", manifest->id);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        made = words_joined(made.text, parts[i]);
    }
    text_make_printable(made.text, sizeof made.text);
    return made;
}

static Words words_for_refusal(const CatalogueEntry *entry) {
    Words made = words("%s", entry->description ? "" : entry->refusal.text);
    text_make_printable(made.text, sizeof made.text);
    return made;
}

static Pen refusal_pen(int width) {
    return (Pen){.size = TEXT_SMALL, .colour = COLOUR_BAD, .width = width - TEXT_LEFT - PADDING};
}

/* Its hero's or boss's portrait, or else the first icon that it has. */
static const char *icon_of(const CatalogueEntry *entry) {
    const Description *description = entry->description;
    if (!description) {
        return "";
    }
    const Offer *offer = &description->offers[0];
    uint32_t first = offer->unit ? offer->unit : offer->categories[0];
    for (uint32_t i = first; i < description->definition_count; i++) {
        if (description->definitions[i].plugin != GAME_PLUGIN &&
            description->definitions[i].icon[0]) {
            return description->definitions[i].icon;
        }
    }
    return "";
}

static void draw_entry(const Ui *ui, Art *art, const CatalogueEntry *entry, Box box) {
    const Manifest *manifest = &entry->manifest;
    Box frame = {box.x + PADDING, box.y + PADDING / 2, FRAME_SIDE, FRAME_SIDE};
    Colour standing = entry->description ? COLOUR_GOOD : COLOUR_BAD;
    ui_face(ui, art_icon(art, entry->folder.text, icon_of(entry)),
            ui_socket(ui, frame, entry->description ? COLOUR_GOLD : COLOUR_BLOOD));
    int x = box.x + TEXT_LEFT;
    int y = box_middle(frame).y;
    int width = box.w - TEXT_LEFT - STATUS_WIDTH;
    Words name = words("%s", manifest->name[0] ? manifest->name : manifest->id);
    text_make_printable(name.text, sizeof name.text);
    ui_text(ui, x, y - LINE_HEIGHT / 2,
            (Pen){FACE_HEADING, TEXT_LARGE + 1, COLOUR_LIGHT_GOLD, ALIGN_LEFT, width, 0},
            name.text);
    ui_text(ui, x, y + LINE_HEIGHT / 2 + 1, (Pen){.colour = COLOUR_FADED, .width = width},
            words_for_manifest(manifest).text);
    SDL_Point lamp = {box.x + box.w - 2 * PADDING, y};
    ui_plate(ui, box_round(lamp, RULE_HEIGHT + 2, RULE_HEIGHT + 2), paint_jewel, standing);
    ui_text(ui, lamp.x - RULE_HEIGHT, y, (Pen){.colour = standing, .align = ALIGN_RIGHT},
            entry->description ? "Ready" : "Refused");
    ui_paragraph(ui, x, frame.y + frame.h, refusal_pen(box.w), words_for_refusal(entry).text);
    ui_fill(ui, (Box){box.x + PADDING, box.y + box.h - 1, box.w - 2 * PADDING, 1},
            COLOUR_DARK_IRON);
}

/* Returns their height. `heights` keeps each one's from when it was last in the window. */
static int draw_entries(const Ui *ui, Art *art, const Catalogue *catalogue, Box room, Box window,
                        int *heights) {
    int y = room.y + PADDING / 2;
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        Box box = {room.x, y, room.w, heights[i]};
        if (box.h == 0 || SDL_HasIntersection(&box, &window)) {
            box.h = heights[i] =
                FRAME_SIDE + PADDING + 1 +
                ui_paragraph_height(ui, refusal_pen(room.w), words_for_refusal(entry).text);
        }
        if (SDL_HasIntersection(&box, &window)) {
            draw_entry(ui, art, entry, box);
        }
        y += box.h;
    }
    return y - room.y;
}

Scene plugins_scene(Game *game) {
    Ui *ui = &game->ui;
    game_rescan(game);
    int *heights = memory_new(game->catalogue->entries.count + 1, sizeof *heights);
    Words help = words("To add a plugin, put its folder in %s",
                       game->options->places.installed_plugins.text);
    text_make_printable(help.text, sizeof help.text);
    Scroll scroll = {0};
    Art *art = art_new(ui->renderer, game->options->places.assets.text);
    game_set_backdrop(game, "vale");
    int way = 0;
    while (!way && game_next_bare_frame(game, "Plugins")) {
        Box page = game_page(game);
        page = box_take_right(&page, LIST_WIDTH);
        game_heading(game, page, "Plugins");
        Box window = ui_panel(ui, page);
        Box foot = box_take_bottom(&window, HELP_HEIGHT);
        ui_prose(
            ui,
            (Box){foot.x + PADDING, foot.y + PADDING / 2, foot.w - 2 * PADDING, foot.h - PADDING},
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .align = ALIGN_CENTRE}, help.text);
        if (game->catalogue->entries.count == 0) {
            ui_text(ui, box_middle(window).x, box_middle(window).y, (Pen){.align = ALIGN_CENTRE},
                    "No plugins are installed.");
        }
        ui_scroll_by_keys(ui, &scroll, window.h, true);
        Box room = ui_scroll_begin(ui, &scroll, window);
        scroll.content_height = draw_entries(ui, art, game->catalogue, room, window, heights);
        ui_unclip(ui);
        way = game_way(game, NULL);
    }
    art_free(art);
    free(heights);
    return SCENE_TITLE;
}
