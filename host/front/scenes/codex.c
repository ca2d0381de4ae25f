#include "front/codex/codex.h"
#include "front/scenes/game.h"

#define HEADING tr("Codex")

Scene codex_scene(Game *game) {
    game_rescan(game);
    Codex codex = codex_new(&game->ui, game->catalogue);
    game_set_backdrop(game, "vale");
    int way = 0;
    while (!way && !porter_has_changed_plugins(game->porter) &&
           game_next_bare_frame(game, HEADING)) {
        Box page = game_page(game);
        game_heading(game, (Box){page.x, page.y, codex_list_width(page), page.h}, HEADING);
        codex_draw(&codex, &game->ui, page);
        Foot foot = {0};
        codex_hints(&codex, foot.hints);
        Action taken = game_draw_foot(game, page, &foot);
        codex.hinted = taken;
        way = taken == ACTION_BACK;
    }
    codex_free(&codex);
    return way ? SCENE_TITLE : SCENE_CODEX;
}
