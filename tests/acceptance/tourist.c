#include "acceptance/tourist.h"

#include <SDL_image.h>

#include "base/hash.h"
#include "match/languages.h"

#define SETTLING_SECONDS 0.6f
#define MOST_PAGES 200
#define NOWHERE ((SDL_Point){-1, -1})

/* The linker sends the game's calls of these here. */
void begin_frame(Ui *ui) __asm__("__wrap_ui_begin");
void begin_really(Ui *ui) __asm__("__real_ui_begin");
bool note_hovered(Ui *ui, Box box) __asm__("__wrap_ui_hovered");
bool is_hovered(Ui *ui, Box box) __asm__("__real_ui_hovered");
bool note_clicked(Ui *ui, Box box) __asm__("__wrap_ui_clicked");
bool is_clicked(Ui *ui, Box box) __asm__("__real_ui_clicked");
void note_text(Audit *audit, const AuditedText *drawn) __asm__("__wrap_audit_text");
void audit_really(Audit *audit, const AuditedText *drawn) __asm__("__real_audit_text");
void close_keeping_audit(Ui *ui) __asm__("__wrap_ui_close");
void close_really(Ui *ui) __asm__("__real_ui_close");

typedef struct Writing {
    uint64_t hash;
    SDL_Point middle; /* in pixels */
} Writing;

Tour tour;

/* What the latest frame had. */
static LIST(Box) spots;
static LIST(Writing) writings;

/* What the next is to have. */
static Scene (*errand)(Game *game);
static bool uses_pad;
static PadKind pad_kind;

static bool is_inside;
static int pictures_taken;

void begin_frame(Ui *ui) {
    Scene (*scene)(Game *) = errand;
    if (scene) {
        Game *game = visit.game;
        errand = NULL;
        is_inside = true;
        begin_really(ui);
        scene(game);
        is_inside = game->quitting = false;
        input_swallow(&ui->input);
    }
    if (!tour.has_real_pads) {
        ui->input.uses_pad = uses_pad;
        ui->input.pad_kind = pad_kind;
    }
    spots.count = writings.count = 0;
    begin_really(ui);
}

static void note_spot(Box box) {
    for (uint32_t i = 0; i < spots.count; i++) {
        if (SDL_RectEquals(&spots.items[i], &box)) {
            return;
        }
    }
    LIST_PUSH(spots, box);
}

bool note_hovered(Ui *ui, Box box) {
    note_spot(box);
    return is_hovered(ui, box);
}

bool note_clicked(Ui *ui, Box box) {
    note_spot(box);
    return is_clicked(ui, box);
}

void note_text(Audit *audit, const AuditedText *drawn) {
    SDL_Point middle = box_middle(drawn->lettering->ink);
    LIST_PUSH(writings, (Writing){hash_text(0, drawn->text),
                                  {drawn->corner.x + middle.x, drawn->corner.y + middle.y}});
    audit_really(audit, drawn);
}

/* It serves the next visit too. */
void close_keeping_audit(Ui *ui) {
    ui->audit = NULL;
    close_really(ui);
}

void tour_begin(Outlook outlook) {
    tour.outlook = outlook;
    visit_paints = tour.pictures;
    visit_begin((MatchOptions){0});
    Game *game = visit.game;
    tour.options = *game->options;
    tour.options.catalogue.folder_count = 0; /* the tests' own plugins are not the game's */
    game->options = &tour.options;
    Error error;
    bool speaks = language_choose(&tour.options.places, outlook.language, &error);
    assert_string_equal(speaks ? "" : error.text, "");
    game->settings.ui_scale = outlook.ui_scale;
    SDL_SetWindowSize(game->screen.window, outlook.window.x, outlook.window.y);
    show_frames(2);
    assert_memory_equal(&game->ui.screen, &outlook.window, sizeof outlook.window);
    game->ui.audit = tour.audit;
    pictures_taken = 0;
}

int tour_end(void **state) {
    if (visit.game) {
        tour_leave();
    }
    visit_end(state);
    free(spots.items);
    free(writings.items);
    SDL_zero(spots);
    SDL_zero(writings);
    return 0;
}

void tour_enter(Scene (*scene)(Game *game)) {
    tour_leave();
    tour_point(NOWHERE);
    errand = scene;
    show_frames(2);
}

void tour_leave(void) {
    while (is_inside) {
        visit.game->quitting = true;
        show_frames(1);
    }
}

bool tour_is_inside(void) {
    return is_inside;
}

void tour_act(Action action) {
    const Input *input = &visit.game->ui.input;
    Control key = bindings_control(input->bindings, input->mode, action, BINDING_FIRST);
    press(SDL_GetKeyFromScancode((SDL_Scancode)key));
}

void tour_point(SDL_Point at) {
    point_at(box_middle(ui_to_pixels(&visit.game->ui, (Box){at.x, at.y, 1, 1})));
}

static const Writing *writing_of(const char *text) {
    for (uint32_t i = writings.count; i-- > 0;) {
        if (writings.items[i].hash == hash_text(0, text)) {
            return &writings.items[i];
        }
    }
    return NULL;
}

bool tour_shows(const char *text) {
    return writing_of(text);
}

SDL_Point tour_spot(uint32_t which) {
    return spots.count > 0
               ? box_middle(ui_to_pixels(&visit.game->ui, spots.items[which % spots.count]))
               : (SDL_Point){0, 0};
}

void tour_click(const char *text) {
    const Writing *writing = writing_of(text);
    assert_string_equal(writing ? text : "nothing to click", text);
    click(SDL_BUTTON_LEFT, writing->middle);
}

void tour_wait(float seconds) {
    show_frames(to_nearest_pixel(seconds / ticks_to_seconds(FRAME_TICKS)));
}

static void take_picture(const char *place) {
    const Outlook *outlook = &tour.outlook;
    Words name = words("%dx%d-%d-%s-%s-%03d.png", outlook->window.x, outlook->window.y,
                       outlook->ui_scale, outlook->language, place, pictures_taken++);
    SDL_Surface *picture = SDL_GetWindowSurface(visit.game->screen.window);
    assert_int_equal(IMG_SavePNG(picture, path_join(tour.pictures, name.text).text), 0);
}

/* What is printed on a pad is not translated. One kind has no words on it, and one the longest. */
static void read_with_pads(void) {
    Ui *ui = &visit.game->ui;
    unsigned excuses = ui->excuses;
    uses_pad = true;
    pad_kind = PAD_KIND_NINTENDO;
    show_frames(1);
    pad_kind = PAD_KIND_PLAYSTATION;
    ui->excuses |= EXCUSE_VERBATIM;
    show_frames(1);
    ui->excuses = excuses;
    uses_pad = false;
    show_frames(1);
}

void tour_look(const char *place) {
    audit_set_place(tour.audit, words("%s in %s", place, tour.outlook.language).text);
    tour_wait(SETTLING_SECONDS);
    assert_true(writings.count > 0);
    if (tour.pictures) {
        take_picture(place);
    }
    read_with_pads();
}

void tour_sweep_within(const char *place, Box part) {
    tour_look(place);
    uint32_t count = spots.count;
    Box *boxes = memory_new(count + 1, sizeof *boxes);
    for (uint32_t i = 0; i < count; i++) {
        boxes[i] = spots.items[i];
    }
    for (uint32_t i = 0; i < count; i++) {
        if (SDL_HasIntersection(&boxes[i], &part)) {
            tour_point(box_middle(boxes[i]));
        }
    }
    free(boxes);
    tour_point(NOWHERE);
}

void tour_sweep(const char *place) {
    SDL_Point size = visit.game->ui.size;
    tour_sweep_within(place, (Box){0, 0, size.x, size.y});
}

static uint64_t hash_of_page(void) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < writings.count; i++) {
        hash = hash_add(hash, writings.items[i].hash);
    }
    return hash;
}

int tour_each(Action action, void (*stop)(const char *place), const char *place) {
    uint64_t seen[MOST_PAGES];
    int count = 0;
    for (; is_inside && count < MOST_PAGES; count++) {
        tour_wait(SETTLING_SECONDS);
        seen[count] = hash_of_page();
        for (int i = 0; i < count; i++) {
            if (seen[i] == seen[count]) {
                return count;
            }
        }
        stop(place);
        tour_act(action);
    }
    return count;
}
