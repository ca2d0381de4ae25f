#include "front/render/joins.h"

#define MAX_PIECES 256   /* in view; any more stand alone */
#define JOIN_DEPTH 12.0f /* how far from its piece a join is sorted */
#define BEHIND 0.5f      /* so that one which runs east or west goes behind what it joins */

typedef struct Pieces {
    const Actor *items[MAX_PIECES];
    int count;
} Pieces;

/* Which of the cells round a piece hold one of its team: by row and column, with it at [1][1]. */
typedef struct Neighbours {
    bool at[3][3];
} Neighbours;

static Neighbours neighbours_of(const Pieces *pieces, const Actor *piece) {
    Neighbours neighbours = {0};
    for (int i = 0; i < pieces->count; i++) {
        const Actor *other = pieces->items[i];
        int x = to_nearest_pixel((other->at.x - piece->at.x) / CINDER_CELL_SIZE);
        int y = to_nearest_pixel((other->at.y - piece->at.y) / CINDER_CELL_SIZE);
        if (abs(x) <= 1 && abs(y) <= 1 && other->team == piece->team) {
            neighbours.at[y + 1][x + 1] = true;
        }
    }
    return neighbours;
}

/* Corner to corner only where the wall does not go round that corner anyway. */
static bool is_joined(const Neighbours *neighbours, int x, int y) {
    if (x != 0 && y != 0 && (neighbours->at[1][x + 1] || neighbours->at[y + 1][1])) {
        return false;
    }
    return (x != 0 || y != 0) && neighbours->at[y + 1][x + 1];
}

static void stage_joins_of(Stage *stage, const Pieces *pieces, const Actor *piece) {
    const Clip *clip = look_find_clip(piece->sprite.look, "join");
    if (!clip) {
        return;
    }
    Neighbours neighbours = neighbours_of(pieces, piece);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            if (is_joined(&neighbours, x, y)) {
                int direction = direction_of(cinder_vec((float)x, (float)y));
                Sprite join = piece->sprite;
                join.frame = sprite_looped(join.look, clip, direction, stage->seconds).frame;
                join.depth += JOIN_DEPTH * (float)y - BEHIND;
                join.blooms = false;
                stage_queue(stage, &join);
            }
        }
    }
}

void joins_stage(const Actors *actors, Stage *stage) {
    Pieces pieces;
    pieces.count = 0;
    for (uint32_t i = 0; i < actors->shown.count && pieces.count < MAX_PIECES; i++) {
        if (actors->shown.items[i].flags & CINDER_ON_GRID) {
            pieces.items[pieces.count++] = &actors->shown.items[i];
        }
    }
    for (int i = 0; i < pieces.count; i++) {
        stage_joins_of(stage, &pieces, pieces.items[i]);
    }
}
