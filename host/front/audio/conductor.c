#include "front/audio/conductor.h"

#include "content/asset.h"
#include "protocol/ids.h"

#define USUAL_MAP_PIECE "forest"
#define USUAL_BOSS_PIECE "boss"

static const char *if_present(const char *folder, const char *name) {
    return asset_exists(folder, "music", name, "mid") ? name : NULL;
}

/* The one named for this form of it, or else for its plugin. */
static Piece boss_piece(Conductor *conductor, const Match *match, uint16_t boss) {
    const DefinitionInfo *definition = &match_description(match)->definitions[boss];
    const char *folder = match_plugin_folder(match, definition->plugin);
    if (conductor->boss != boss) {
        const char *name = if_present(folder, short_id(definition->id));
        if (!name && definition->plugin != GAME_PLUGIN) {
            name = if_present(folder, match_setup(match)->roster[definition->plugin].id);
        }
        conductor->boss = boss;
        conductor->boss_piece = name;
    }
    if (!conductor->boss_piece) {
        return (Piece){.name = USUAL_BOSS_PIECE, .resumes = true};
    }
    return (Piece){.folder = folder,
                   .name = conductor->boss_piece,
                   .stand_in = USUAL_BOSS_PIECE,
                   .resumes = true};
}

static Piece ending_piece(Conductor *conductor, Outcome outcome, const Jukebox *jukebox) {
    Piece ending = {.name = outcome == OUTCOME_VICTORY ? "victory" : "defeat", .once = true};
    conductor->ending_over |= jukebox_has_finished(jukebox, ending);
    return conductor->ending_over ? (Piece){.name = MENU_PIECE} : ending;
}

static Piece absence_piece(Conductor *conductor, const Jukebox *jukebox) {
    Piece death = {.name = "death", .once = true};
    conductor->mourning &= !jukebox_has_finished(jukebox, death);
    return conductor->mourning ? death : (Piece){.name = "waiting", .resumes = true};
}

Piece conductor_choose(Conductor *conductor, const Match *match, const Jukebox *jukebox) {
    const Snapshot *snapshot = match_snapshot(match);
    if (snapshot->outcome == OUTCOME_VICTORY || snapshot->outcome == OUTCOME_DEFEAT) {
        return ending_piece(conductor, snapshot->outcome, jukebox);
    }
    if (snapshot->hero.body.pose == POSE_DEAD) {
        return absence_piece(conductor, jukebox);
    }
    conductor->mourning = conductor->ending_over = false;
    if (cinder_is_unit(snapshot->boss.unit)) {
        return boss_piece(conductor, match, snapshot->boss.definition);
    }
    if (!conductor->knows_map) {
        conductor->knows_map = true;
        conductor->map_folder = map_music_folder(match_map(match));
    }
    const char *name = match_map(match)->music;
    return (Piece){.folder = conductor->map_folder,
                   .name = *name ? name : USUAL_MAP_PIECE,
                   .stand_in = USUAL_MAP_PIECE,
                   .resumes = true};
}
