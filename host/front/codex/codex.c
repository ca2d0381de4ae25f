#include "front/codex/codex.h"

#include "front/scenes/strangers.h"

#define LIST_SHARE 0.245f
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
} tabs[CODEX_TABS] = {
    {TR_LATER("Heroes"), PLUGIN_HERO, false},   {TR_LATER("Towers"), PLUGIN_TOWERS, false},
    {TR_LATER("Minions"), PLUGIN_HORDE, false}, {TR_LATER("Bosses"), PLUGIN_BOSS, false},
    {TR_LATER("Items"), PLUGIN_ITEMS, false},   {TR_LATER("Omens"), PLUGIN_ITEMS, true}};

/* The topic that a passage leads to: its subject's, or that of the tower which it builds. -1 if
 * there is none. */
static int topic_of(const Volume *volume, const DefinitionInfo *subject) {
    const Topic *open = &volume->topics.items[volume->list.chosen];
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

static void turn_to(Codex *codex, const Ui *ui, int index) {
    Volume *volume = &codex->volumes[codex->open];
    volume->list.chosen = index;
    volume->list.has_moved = true;
    folio_free(&codex->folio);
    if (volume->topics.count > 0) {
        codex->folio = folio_new(ui, &codex->catalogue->places, &volume->topics.items[index]);
    }
    for (uint32_t i = 0; i < codex->folio.article.passages.count; i++) {
        Passage *passage = &codex->folio.article.passages.items[i];
        passage->is_link = topic_of(volume, passage->subject) >= 0;
    }
}

static void open_volume(Codex *codex, const Ui *ui, int index) {
    if (codex->icons) {
        art_free(codex->icons);
    }
    codex->icons = art_new(ui->renderer, codex->catalogue->places.assets.text);
    codex->open = index;
    turn_to(codex, ui, codex->volumes[index].list.chosen);
}

Codex codex_new(const Ui *ui, const Catalogue *catalogue) {
    Codex codex = {.catalogue = catalogue};
    for (int i = 0; i < CODEX_TABS; i++) {
        Volume *volume = &codex.volumes[i];
        volume->topics =
            tabs[i].is_of_omens ? codex_omens(catalogue) : codex_contents(catalogue, tabs[i].kind);
        volume->list = (PickList){
            .count = (int)volume->topics.count, .row_height = ROW_HEIGHT, .leaves_pages = true};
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
    int step = input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT) +
               input_step(&ui->input, ACTION_PREVIOUS_TAB, ACTION_NEXT_TAB);
    int wanted = (codex->open + step + CODEX_TABS) % CODEX_TABS;
    int spare = row.w;
    for (int i = 0; i < CODEX_TABS; i++) {
        spare -= ui_button_width(ui, row.h, 0, tr(tabs[i].name));
    }
    for (int i = 0; i < CODEX_TABS; i++) {
        const char *name = tr(tabs[i].name);
        Box tab = box_take_left(&row, ui_button_width(ui, row.h, 0, name) + spare / CODEX_TABS);
        wanted = ui_button(ui, tab, name, i == codex->open) ? i : wanted;
        if (i == codex->open) {
            SDL_Point under = {box_middle(tab).x, tab.y + tab.h};
            ui_plate(ui, box_round(under, RULE_HEIGHT, RULE_HEIGHT), paint_jewel,
                     COLOUR_LIGHT_GOLD);
        }
    }
    if (wanted != codex->open) {
        audio_play(ui->audio, "page");
        open_volume(codex, ui, wanted);
    }
}

static void paint_row(void *context, const Ui *ui, int index, Box row) {
    const Codex *codex = context;
    const Volume *volume = &codex->volumes[codex->open];
    const Topic *topic = &volume->topics.items[index];
    bool is_chosen = index == volume->list.chosen;
    box_take_left(&row, 1 + (topic_is_lesser(topic) ? INDENT : 0));
    Box frame = box_round(box_middle(box_take_left(&row, ICON_FRAME)), ICON_FRAME, ICON_FRAME);
    Colour rim = topic_is_lesser(topic) ? COLOUR_IRON : COLOUR_DARK_GOLD;
    const char *icon = topic->subject->icon[0] ? topic->subject->icon : topic->subject->look;
    ui_face(ui, art_icon(codex->icons, topic->plugin->folder.text, icon),
            ui_socket(ui, frame, is_chosen ? COLOUR_LIGHT_GOLD : rim));
    box_take_left(&row, GAP);
    int y = box_middle(row).y;
    Ui quoting = ui_quoting(ui, topic->plugin);
    Pen pen = {.size = TEXT_SMALL, .colour = is_chosen ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT};
    if (ui_text_width(ui, pen, topic->subject->name) > row.w) {
        /* A long name has the whole row, and the page gives the role. */
        pen.width = row.w;
        int height = min_int(ui_paragraph_height(ui, pen, topic->subject->name), row.h - 2);
        ui_prose(&quoting, box_round(box_middle(row), row.w, height), pen, topic->subject->name);
        return;
    }
    ui_text(&quoting, row.x, y - NAME_RISE, (Pen){.colour = pen.colour, .width = row.w},
            topic->subject->name);
    ui_text(ui, row.x, y + ROLE_DROP,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = row.w},
            words_for_role(topic).text);
}

int codex_list_width(Box page) {
    return to_nearest_pixel((float)page.w * LIST_SHARE);
}

void codex_draw(Codex *codex, Ui *ui, Box page) {
    Box window = ui_panel(ui, box_take_left(&page, codex_list_width(page)));
    box_take_left(&page, GAP);
    draw_tabs(codex, ui, (Box){page.x, page.y - BUTTON_HEIGHT - GAP, page.w, BUTTON_HEIGHT});
    Volume *volume = &codex->volumes[codex->open];
    if (volume->topics.count == 0) {
        SDL_Point middle = box_middle(ui_panel(ui, page));
        ui_text(ui, middle.x, middle.y, (Pen){.align = ALIGN_CENTRE}, tr("None is installed."));
        return;
    }
    int before = volume->list.chosen;
    volume->list.is_aside = codex->folio.focus;
    pick_list_draw(&volume->list, ui, window, paint_row, codex);
    bool accepts = codex->hinted == ACTION_ACCEPT || input_did(&ui->input, ACTION_ACCEPT);
    int linked = topic_of(volume, folio_draw(&codex->folio, ui, page, accepts));
    int wanted = linked >= 0 ? linked : volume->list.chosen;
    if (linked >= 0) {
        audio_play(ui->audio, "select");
    }
    if (wanted != before) {
        turn_to(codex, ui, wanted);
    }
}

void codex_hints(const Codex *codex, Hint hints[MAX_HINTS]) {
    const Folio *folio = &codex->folio;
    const Passage *focus = folio->focus;
    const char *accept = folio->article.passages.count > 0 ? tr("Look closer") : NULL;
    if (focus) {
        accept = focus->is_link ? tr("Go to its page") : NULL;
    }
    hints[0] = (Hint){tr("Chapter"), ACTION_LEFT, ACTION_RIGHT};
    hints[1] = (Hint){tr("Choose"), ACTION_UP, ACTION_DOWN};
    hints[2] = (Hint){accept, ACTION_ACCEPT, ACTION_NONE};
    hints[3] = (Hint){folio->overflows ? tr("Scroll") : NULL, ACTION_PAGE_UP, ACTION_PAGE_DOWN};
}
