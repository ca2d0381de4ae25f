#include "front/render/view.h"

static Outfit dress(Art *art, const char *folder, const DefinitionInfo *definition) {
    bool is_seen = definition->kind == CINDER_DEF_UNIT && !(definition->flags & CINDER_HIDDEN);
    Outfit outfit = {.icon = art_icon(art, folder, definition->icon)};
    if (definition->look[0] || is_seen) {
        outfit.look = art_look(art, folder, definition->look);
    }
    if (definition->impact_look[0]) {
        outfit.impact = art_look(art, folder, definition->impact_look);
    }
    return outfit;
}

View view_new(SDL_Renderer *renderer, const char *assets_folder, const Match *match) {
    View view = {.match = match,
                 .snapshot = match_snapshot(match),
                 .description = match_description(match),
                 .art = art_new(renderer, assets_folder)};
    view.outfits = memory_new(view.description->definition_count, sizeof *view.outfits);
    view.outfits[0].icon = art_icon(view.art, NULL, "");
    for (uint32_t i = 1; i < view.description->definition_count; i++) {
        const DefinitionInfo *definition = &view.description->definitions[i];
        view.outfits[i] =
            dress(view.art, match_plugin_folder(match, definition->plugin), definition);
    }
    view.stage = stage_new(renderer, match_map(match), view.art,
                           view.outfits[view.snapshot->objective.definition].look);
    return view;
}

void view_free(View *view) {
    stage_free(view->stage);
    free(view->outfits);
    art_free(view->art);
}
