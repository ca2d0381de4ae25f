#include "front/scenes/game.h"
#include "front/ui/wording.h"
#include "protocol/names.h"

#define PADDING 6
#define LINE_HEIGHT 12
#define NAME_WIDTH 190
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
    return (Pen){.size = TEXT_SMALL, .colour = COLOUR_BAD, .width = width - 2 * PADDING};
}

static void draw_entry(const Ui *ui, const CatalogueEntry *entry, Box box) {
    const Manifest *manifest = &entry->manifest;
    int y = box.y + PADDING + LINE_HEIGHT / 2;
    Words name = words("%s", manifest->name[0] ? manifest->name : manifest->id);
    text_make_printable(name.text, sizeof name.text);
    ui_text(
        ui, box.x + PADDING, y,
        (Pen){FACE_HEADING, TEXT_LARGE, COLOUR_LIGHT_GOLD, ALIGN_LEFT, NAME_WIDTH - 2 * PADDING, 0},
        name.text);
    ui_text(ui, box.x + NAME_WIDTH, y,
            (Pen){.colour = COLOUR_FADED, .width = box.w - NAME_WIDTH - STATUS_WIDTH},
            words_for_manifest(manifest).text);
    ui_text(ui, box.x + box.w - PADDING, y,
            (Pen){.colour = entry->description ? COLOUR_GOOD : COLOUR_BAD, .align = ALIGN_RIGHT},
            entry->description ? "Ready" : "Refused");
    ui_paragraph(ui, box.x + PADDING, y + LINE_HEIGHT / 2, refusal_pen(box.w),
                 words_for_refusal(entry).text);
    ui_fill(ui, (Box){box.x + PADDING, box.y + box.h - 1, box.w - 2 * PADDING, 1},
            COLOUR_DARK_IRON);
}

/* Returns their height. `heights` keeps each one's from when it was last in the window. */
static int draw_entries(const Ui *ui, const Catalogue *catalogue, Box room, Box window,
                        int *heights) {
    int y = room.y;
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        Box box = {room.x, y, room.w, heights[i]};
        if (box.h == 0 || SDL_HasIntersection(&box, &window)) {
            box.h = heights[i] =
                LINE_HEIGHT + 2 * PADDING +
                ui_paragraph_height(ui, refusal_pen(room.w), words_for_refusal(entry).text);
            draw_entry(ui, entry, box);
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
    while (game_next_menu_frame(game, "Plugins") && !game_wants_back(game)) {
        Box window = ui_panel(ui, game_page(game));
        window.h -= LINE_HEIGHT + PADDING;
        ui_text(ui, window.x + PADDING, window.y + window.h + LINE_HEIGHT - 2,
                (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = window.w - 2 * PADDING},
                help.text);
        if (game->catalogue->entries.count == 0) {
            ui_text(ui, box_middle(window).x, box_middle(window).y, (Pen){.align = ALIGN_CENTRE},
                    "No plugins are installed.");
        }
        ui_scroll_by_keys(ui, &scroll, window.h, true);
        Box room = ui_scroll_begin(ui, &scroll, window);
        scroll.content_height = draw_entries(ui, game->catalogue, room, window, heights);
        ui_unclip(ui);
    }
    free(heights);
    return SCENE_TITLE;
}
