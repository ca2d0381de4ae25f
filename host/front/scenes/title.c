#include "front/scenes/game.h"

#define MENU_WIDTH 130
#define MENU_FROM_MIDDLE 150 /* to the right, clear of the backdrop's tree */
#define NAME_SIZE 36
#define NAME_Y (-74) /* these three from the middle of the screen */
#define MOTTO_Y (-42)
#define MENU_Y (-14)

Scene title_scene(Game *game) {
    static const char *const labels[] = {"Start", "Plugins", "Quit"};
    static const Scene scenes[] = {SCENE_HEROES, SCENE_PLUGINS, SCENE_QUIT};
    const int count = COUNT_OF(labels);
    Ui *ui = &game->ui;
    int focus = 0;
    while (game_next_menu_frame(game, "")) {
        SDL_Point middle = {ui->size.x / 2 + MENU_FROM_MIDDLE, ui->size.y / 2};
        Pen pen = {FACE_HEADING, NAME_SIZE, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, 0, 0};
        ui_text(ui, middle.x, middle.y + NAME_Y, pen, GAME_TITLE);
        ui_text(ui, middle.x, middle.y + MOTTO_Y, (Pen){.size = TEXT_LARGE, .align = ALIGN_CENTRE},
                "The dead march on the Corona Tree. Hold the road.");

        Box first = {middle.x - MENU_WIDTH / 2, middle.y + MENU_Y, MENU_WIDTH, BUTTON_HEIGHT + 2};
        int chosen = ui_menu(ui, first, labels, count, &focus);
        if (chosen >= 0) {
            return scenes[chosen];
        }
    }
    return SCENE_QUIT;
}
