#include "front/scenes/game.h"

#define PANEL_WIDTH 400
#define PADDING 10
#define CHOICE_WIDTH 100
#define CHOICE_HEIGHT 34

Scene difficulty_scene(Game *game) {
    static const char *const labels[CINDER_DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    static const char *const meanings[CINDER_DIFFICULTY_COUNT] = {
        "For a first siege. The dead are weak, and the Tree pays little when you fall.",
        "The siege as it is meant to be. Spend your gold, and choose where to stand.",
        "The dead are strong and swift, and the Tree can pay for one fall, not for two."};
    const int pitch = CHOICE_HEIGHT + BUTTON_GAP;
    Ui *ui = &game->ui;
    int focus = (int)game->difficulty;
    while (game_next_menu_frame(game, "Choose the difficulty") && !game_wants_back(game)) {
        int height = CINDER_DIFFICULTY_COUNT * pitch - BUTTON_GAP + 2 * (PADDING + FRAME_WIDTH);
        Box inside = box_inset(ui_panel(ui, ui_centred(ui, PANEL_WIDTH, height)), PADDING);
        int chosen = ui_menu(ui, (Box){inside.x, inside.y, CHOICE_WIDTH, CHOICE_HEIGHT}, labels,
                             CINDER_DIFFICULTY_COUNT, &focus);
        for (int i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
            Pen pen = {.colour = i == focus ? COLOUR_PARCHMENT : COLOUR_FADED,
                       .width = inside.w - CHOICE_WIDTH - PADDING};
            int above = (CHOICE_HEIGHT - ui_paragraph_height(ui, pen, meanings[i])) / 2;
            ui_paragraph(ui, inside.x + CHOICE_WIDTH + PADDING, inside.y + i * pitch + above, pen,
                         meanings[i]);
        }
        if (chosen >= 0) {
            game->difficulty = (CinderDifficulty)chosen;
            return SCENE_SIEGE;
        }
    }
    return SCENE_HEROES;
}
