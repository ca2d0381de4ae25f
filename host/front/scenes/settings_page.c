#include "front/scenes/settings_page.h"

#include "front/settings/sheet.h"

void settings_page(Game *game) {
    SettingsSheet sheet = {.settings = &game->settings,
                           .languages = languages_on_offer(&game->options->places),
                           .path = game->options->places.settings.text,
                           .blemishes = &game->steward.blemishes,
                           .unsaved = &game->steward.unsaved};
    Painting *backdrop = game->backdrop;
    game_fade(game);
    game_set_backdrop(game, "vale");
    game->shows_settings = true;
    bool stays = true;
    while (stays && game_next_bare_frame(game, tr("Settings"))) {
        sheet.frame_rate = game->pacer.frame_rate;
        stays = sheet_draw(&sheet, &game->ui);
        game->captures = sheet.rebinding.stage == REBINDING_WAITS;
        if (game->captures) {
            game_stir(game); /* it counts down */
        }
    }
    game->shows_settings = game->captures = false;
    game->backdrop = backdrop ? backdrop : game->backdrop;
    free(sheet.languages.items);
}

Scene settings_scene(Game *game) {
    settings_page(game);
    return SCENE_TITLE;
}
