#include "front/render/view.h"

#include "protocol/names.h"

static Outfit dress(Art *art, const char *folder, const DefinitionInfo *definition) {
    bool is_seen = definition->kind == CINDER_DEF_UNIT && !(definition->flags & CINDER_HIDDEN);
    Outfit outfit = {.icon = art_icon(art, folder, definition->icon)};
    if (definition->look[0] || is_seen) {
        Guise guise = art_guise(art, folder, definition->look);
        outfit.look = is_seen ? art_look(art, folder, definition->look) : guise.look;
        outfit.plume = guise.plume;
    }
    if (definition->form[0]) {
        outfit.form = art_find(art, folder, definition->form);
    }
    if (definition->impact_look[0]) {
        outfit.impact = art_guise(art, folder, definition->impact_look);
    }
    return outfit;
}

/* One of the game's own units may have a sheet for the map's weather. */
static void weather_outfit(const View *view, const DefinitionInfo *definition, Outfit *outfit) {
    char name[2 * ID_SIZE];
    text_format(name, sizeof name, "%s-%s", definition->look,
                sky_names[match_map(view->match)->battlefield->climate.sky]);
    Look *weathered = art_find(view->art, match_plugin_folder(view->match, GAME_PLUGIN), name);
    outfit->look = weathered ? weathered : outfit->look;
}

static void dress_all(View *view) {
    view->revision = match_revision(view->match);
    view->description = match_description(view->match);
    view->outfits = memory_new(view->description->definition_count, sizeof *view->outfits);
    view->outfits[0].icon = art_icon(view->art, NULL, "");
    for (uint32_t i = 1; i < view->description->definition_count; i++) {
        const DefinitionInfo *definition = &view->description->definitions[i];
        view->outfits[i] =
            dress(view->art, match_plugin_folder(view->match, definition->plugin), definition);
        if (definition->plugin == GAME_PLUGIN && view->outfits[i].look) {
            weather_outfit(view, definition, &view->outfits[i]);
        }
    }
}

static const Look *objective_look(const View *view) {
    return view->outfits[view->snapshot->objective.definition].look;
}

View view_new(SDL_Renderer *renderer, const char *assets_folder, const Match *match) {
    View view = {
        .match = match, .snapshot = match_snapshot(match), .art = art_new(renderer, assets_folder)};
    dress_all(&view);
    view.stage = stage_new(renderer, match_map(match), view.art, objective_look(&view),
                           match_setup(match)->seed);
    return view;
}

void view_revise(View *view) {
    const Map *map = match_map(view->match);
    Stage *old = view->stage;
    art_begin_review(view->art);
    free(view->outfits);
    dress_all(view);
    bool stale = !scenery_is_current(&old->scenery, view->art, objective_look(view));
    if (stale) {
        view->stage = stage_new(old->renderer, map, view->art, objective_look(view),
                                match_setup(view->match)->seed);
        view->stage->settings = old->settings;
        view->stage->camera = old->camera;
        view->stage->seconds = old->seconds;
        stage_free(old);
    }
    art_end_review(view->art);
}

void view_free(View *view) {
    stage_free(view->stage);
    free(view->outfits);
    art_free(view->art);
}
