#include "front/codex/codex.h"

#define GAP 4
#define ICON_FRAME (ICON_SIDE + 2 * SOCKET_WIDTH)
#define ROW_HEIGHT (ICON_FRAME + 2)
#define INDENT 9
#define NAME_RISE 5
#define ROLE_DROP 7

static const struct {
    const char *name;
    PluginKind kind;
    bool is_of_omens;
} tabs[CODEX_TABS] = {{"Heroes", PLUGIN_HERO, false},   {"Towers", PLUGIN_TOWERS, false},
                      {"Minions", PLUGIN_HORDE, false}, {"Bosses", PLUGIN_BOSS, false},
                      {"Items", PLUGIN_ITEMS, false},   {"Omens", PLUGIN_ITEMS, true}};

static void turn_to(Codex *codex, const Ui *ui, int index) {
    Volume *volume = &codex->volumes[codex->open];
    volume->chosen = index;
    folio_free(&codex->folio);
    if (volume->topics.count > 0) {
        codex->folio = folio_new(ui, &codex->catalogue->places, &volume->topics.items[index]);
    }
}

static void open_volume(Codex *codex, const Ui *ui, int index) {
    if (codex->icons) {
        art_free(codex->icons);
    }
    codex->icons = art_new(ui->renderer, codex->catalogue->places.assets.text);
    codex->open = index;
    turn_to(codex, ui, codex->volumes[index].chosen);
}

Codex codex_new(const Ui *ui, const Catalogue *catalogue) {
    Codex codex = {.catalogue = catalogue};
    for (int i = 0; i < CODEX_TABS; i++) {
        Volume *volume = &codex.volumes[i];
        volume->topics =
            tabs[i].is_of_omens ? codex_omens(catalogue) : codex_contents(catalogue, tabs[i].kind);
        volume->scroll.content_height = (int)volume->topics.count * ROW_HEIGHT;
    }
    open_volume(&codex, ui, 0);
    return codex;
}

void codex_free(Codex *codex) {
    for (int i = 0; i < CODEX_TABS; i++) {
        free(codex->volumes[i].topics.items);
    }
    folio_free(&codex->folio);
    art_free(codex->icons);
}

static void draw_tabs(Codex *codex, Ui *ui, Box row) {
    int step = ui_step(ui, SDLK_LEFT, SDLK_RIGHT) + input_pressed(&ui->input, SDLK_TAB);
    int wanted = (codex->open + step + CODEX_TABS) % CODEX_TABS;
    int width = row.w / CODEX_TABS;
    for (int i = 0; i < CODEX_TABS; i++) {
        wanted =
            ui_button(ui, box_take_left(&row, width), tabs[i].name, i == codex->open) ? i : wanted;
    }
    if (wanted != codex->open) {
        audio_play(ui->audio, "page");
        open_volume(codex, ui, wanted);
    }
}

static void draw_row(const Codex *codex, const Ui *ui, const Topic *topic, Box row,
                     bool is_chosen) {
    box_take_left(&row, 1 + (topic_is_lesser(topic) ? INDENT : 0));
    Box frame = box_round(box_middle(box_take_left(&row, ICON_FRAME)), ICON_FRAME, ICON_FRAME);
    Colour rim = topic_is_lesser(topic) ? COLOUR_IRON : COLOUR_DARK_GOLD;
    const char *icon = topic->subject->icon[0] ? topic->subject->icon : topic->subject->look;
    ui_face(ui, art_icon(codex->icons, topic->plugin->folder.text, icon),
            ui_socket(ui, frame, is_chosen ? COLOUR_LIGHT_GOLD : rim));
    box_take_left(&row, GAP);
    int y = box_middle(row).y;
    bool is_long = ui_text_width(ui, (Pen){0}, topic->subject->name) > row.w;
    ui_text(ui, row.x, y - NAME_RISE,
            (Pen){.size = is_long ? TEXT_SMALL : TEXT_NORMAL,
                  .colour = is_chosen ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
                  .width = row.w},
            topic->subject->name);
    ui_text(ui, row.x, y + ROLE_DROP,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = row.w},
            words_for_role(topic).text);
}

/* Only the rows that show are drawn, and so only their icons are loaded. Returns the one that the
 * player wants now. */
static int draw_list(Codex *codex, Ui *ui, Box window) {
    Volume *volume = &codex->volumes[codex->open];
    int count = (int)volume->topics.count;
    int wanted =
        volume->chosen + ui_step(ui, SDLK_UP, SDLK_DOWN) + ui_step(ui, SDLK_HOME, SDLK_END) * count;
    Box room = ui_scroll_begin(ui, &volume->scroll, window);
    for (int i = volume->scroll.offset / ROW_HEIGHT; i < count; i++) {
        Box row = {room.x, room.y + i * ROW_HEIGHT, room.w, ROW_HEIGHT};
        Box seen;
        if (!SDL_IntersectRect(&row, &window, &seen)) {
            break;
        }
        if (i == volume->chosen || ui_hovered(ui, seen)) {
            ui_fill(ui, row, i == volume->chosen ? COLOUR_EMBER : COLOUR_DARK_IRON);
        }
        draw_row(codex, ui, &volume->topics.items[i], row, i == volume->chosen);
        wanted = ui_clicked(ui, seen) ? i : wanted;
    }
    ui_unclip(ui);
    return clamp_int(wanted, 0, count - 1);
}

/* The topic that a passage leads to: its subject's, or that of the tower which it builds. -1 if
 * there is none. */
static int topic_of(const Volume *volume, const DefinitionInfo *subject) {
    const Topic *open = &volume->topics.items[volume->chosen];
    if (subject && open->role == ROLE_TOWER_SET) {
        subject = topic_definition(open, subject->summons);
    }
    for (uint32_t i = 0; subject && i < volume->topics.count; i++) {
        if (volume->topics.items[i].subject == subject) {
            return (int)i;
        }
    }
    return -1;
}

void codex_draw(Codex *codex, Ui *ui, Box page) {
    Box window = ui_panel(ui, box_take_left(&page, CODEX_LIST_WIDTH));
    box_take_left(&page, GAP);
    draw_tabs(codex, ui, (Box){page.x, page.y - BUTTON_HEIGHT - GAP, page.w, BUTTON_HEIGHT});
    Volume *volume = &codex->volumes[codex->open];
    if (volume->topics.count == 0) {
        SDL_Point middle = box_middle(ui_panel(ui, page));
        ui_text(ui, middle.x, middle.y, (Pen){.align = ALIGN_CENTRE}, "None is installed.");
        return;
    }
    int wanted = draw_list(codex, ui, window);
    int linked = topic_of(volume, folio_draw(&codex->folio, ui, page));
    wanted = linked >= 0 ? linked : wanted;
    if (wanted != volume->chosen) {
        audio_play(ui->audio, "select");
        turn_to(codex, ui, wanted);
        volume->scroll.offset = clamp_int(
            volume->scroll.offset, (wanted + 1) * ROW_HEIGHT - window.h, wanted * ROW_HEIGHT);
    }
}
