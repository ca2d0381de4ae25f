/* A real battle as it looks with no colour, and with flashes reduced. */
#include "front/hands.h"

#include "front/render/hazards.h"
#include "front/render/health_bars.h"
#include "front/render/marks.h"

#define PLAIN_STEP 40 /* of 255, between greys that anyone can tell apart */
#define FIGHT_FRAMES (3 * CINDER_TICKS_PER_SECOND)
#define TILES 4        /* each way: a flash need not fill the screen to hurt */
#define FLASH 0.05f    /* of white's luminance; WCAG 2 allows 0.1 */
#define MOST_FLASHES 3 /* in a second */

static const Colour grounds[] = {0x181820, 0x707070,
                                 0xd8e0e8}; /* night, grass and snow, as greys */

static Settings settings;

static View *view(void) {
    return &hands.battle->view;
}

static void start(const char *map, const char *hero) {
    hands_leave(NULL);
    hands_start_on(map, hero, 640, 360);
    settings = *settings_defaults();
    hands.ui.settings = &settings;
    run_ticks(1);
}

static void spawn(const char *unit, int count, CinderVec offset) {
    Command command = {.kind = COMMAND_SPAWN,
                       .amount = count,
                       .aim.point = cinder_add(hands.snapshot->hero.body.at, offset)};
    text_copy(command.name, sizeof command.name, unit);
    match_command(hands.battle->match, command);
}

static int grey_at(const SDL_Surface *picture, int x, int y) {
    return to_pixel(255 * rgb_brightness(colour_to_rgb(*pixel_at(picture, x, y))));
}

/* Where the mark plainly stands out from the ground in one picture, and is absent in the other. */
static int shape_difference(void (*draw)(bool is_hostile), Colour ground) {
    SDL_Surface *canvas = view()->stage->canvas;
    SDL_Surface *pictures[2];
    for (int hostile = 0; hostile < 2; hostile++) {
        pictures[hostile] = view()->stage->canvas = pixels_new(canvas->w, canvas->h);
        SDL_FillRect(pictures[hostile], NULL, PIXEL_OPAQUE | ground);
        draw(hostile);
    }
    view()->stage->canvas = canvas;
    int bare = to_pixel(255 * rgb_brightness(colour_to_rgb(ground)));
    int count = 0;
    for (int y = 0; y < canvas->h; y++) {
        for (int x = 0; x < canvas->w; x++) {
            int one = abs(grey_at(pictures[0], x, y) - bare);
            int other = abs(grey_at(pictures[1], x, y) - bare);
            count += max_int(one, other) >= PLAIN_STEP && min_int(one, other) == 0;
        }
    }
    SDL_FreeSurface(pictures[0]);
    SDL_FreeSurface(pictures[1]);
    return count;
}

static Actor stranger(bool is_hostile) {
    Actor actor = *actors_find(&hands.battle->actors, hands.snapshot->hero.body.unit);
    actor.unit.generation++;
    actor.team = is_hostile ? CINDER_ATTACKERS : CINDER_DEFENDERS;
    actor.health_share = actor.fading_share = 0.5f;
    return actor;
}

static void draw_bar(bool is_hostile) {
    Actor actor = stranger(is_hostile);
    Actors *actors = memory_new(1, sizeof *actors);
    LIST_PUSH(actors->shown, actor);
    health_bars_draw(actors, view());
    actors_free(actors);
    free(actors);
}

static void draw_ring(bool is_hostile) {
    Actor actor = stranger(is_hostile);
    mark_actor(view()->stage, &actor, COLOUR_LIGHT_GOLD);
}

static void draw_ghost(bool is_refused) {
    Snapshot *snapshot = memory_new(1, sizeof *snapshot);
    *snapshot = *hands.snapshot;
    snapshot->aim_refusal[0] = is_refused ? '!' : 0;
    View refusing = *view();
    refusing.snapshot = snapshot;
    mark_refusal(&refusing, &(Watch){.slot = CINDER_SLOT_R, .aim.point = snapshot->hero.body.at});
    free(snapshot);
}

static void draw_area(bool is_hostile) {
    Description *description = memory_new(1, description_size(2));
    description->definitions[1] = (DefinitionInfo){.delivery = CINDER_AREA, .look = "pool"};
    Snapshot *snapshot = memory_new(1, sizeof *snapshot);
    snapshot->effect_count = 1;
    snapshot->effects[0] =
        (EffectView){.definition = 1,
                     .team = is_hostile ? CINDER_ATTACKERS : CINDER_DEFENDERS,
                     .at = cinder_add(hands.snapshot->hero.body.at, cinder_vec(180, 0)),
                     .radius = 40,
                     .warmup = 1};
    hazards_draw(&(View){.snapshot = snapshot, .description = description, .stage = view()->stage});
    free(snapshot);
    free(description);
}

static void friend_and_foe_differ_in_shape_on_any_ground(void **state) {
    (void)state;
    void (*const marks[])(bool) = {draw_bar, draw_ring, draw_ghost, draw_area};
    start("moor.tmj", "surveyor");
    for (size_t mark = 0; mark < COUNT_OF(marks); mark++) {
        for (size_t ground = 0; ground < COUNT_OF(grounds); ground++) {
            assert_in_range(shape_difference(marks[mark], grounds[ground]), 12, INT32_MAX);
        }
    }
}

static float luminance_of_tile(const SDL_Surface *picture, int tile) {
    SDL_Point size = {picture->w / TILES, picture->h / TILES};
    float sum = 0;
    for (int y = 0; y < size.y; y += 2) {
        for (int x = 0; x < size.x; x += 2) {
            float grey =
                (float)grey_at(picture, tile % TILES * size.x + x, tile / TILES * size.y + y) / 255;
            sum += grey * grey;
        }
    }
    return 4 * sum / (float)(size.x * size.y);
}

/* A flash is a rise and a fall, each of FLASH or more. */
static int flashes_in_a_second(const float *luminances) {
    int turns = 0;
    float low = luminances[0];
    float high = low;
    int heading = 0;
    for (int i = 1; i < CINDER_TICKS_PER_SECOND; i++) {
        low = min_float(low, luminances[i]);
        high = max_float(high, luminances[i]);
        int now = luminances[i] - low >= FLASH ? 1 : -(high - luminances[i] >= FLASH);
        if (now) {
            turns += now != heading;
            heading = now;
            low = high = luminances[i];
        }
    }
    return turns / 2;
}

/* Lightning, at three times the speed, into a crowd that hits back. */
static int most_flashes_in_a_fight(bool reduced) {
    start("omens.tmj", "archmage");
    settings.reduced_flashes = reduced;
    settings.shake = 0;
    hands.battle->speed = 3;
    cheat(COMMAND_LEVEL, 20);
    match_command(hands.battle->match,
                  (Command){.kind = COMMAND_EQUIP, .name = "archmage/lightning"});
    static float luminances[TILES * TILES][FIGHT_FRAMES];
    for (int frame = 0; frame < FIGHT_FRAMES; frame++) {
        if (frame % 20 == 0) {
            spawn("undead/zombie", 6, cinder_vec(90, 0));
        }
        Command cast = {.kind = COMMAND_CAST,
                        .slot = CINDER_SLOT_Q,
                        .aim.point = cinder_add(hands.snapshot->hero.body.at, cinder_vec(90, 0))};
        match_command(hands.battle->match, cast);
        battle_run(hands.battle, &hands.ui, ticks_to_seconds(1));
        match_run_to(hands.battle->match, 0);
        run_ticks(0);
        for (int tile = 0; tile < TILES * TILES; tile++) {
            luminances[tile][frame] = luminance_of_tile(view()->stage->canvas, tile);
        }
    }
    int most = 0;
    for (int tile = 0; tile < TILES * TILES; tile++) {
        for (int first = 0; first + CINDER_TICKS_PER_SECOND <= FIGHT_FRAMES; first++) {
            most = max_int(most, flashes_in_a_second(&luminances[tile][first]));
        }
    }
    return most;
}

static void reduced_flashes_are_no_more_than_three_a_second(void **state) {
    (void)state;
    int usual = most_flashes_in_a_fight(false);
    int reduced = most_flashes_in_a_fight(true);
    assert_in_range(usual, MOST_FLASHES + 1, INT32_MAX);
    assert_in_range(reduced, 0, MOST_FLASHES);
}

int main(void) {
    const struct CMUnitTest tests[] = {hands_test(friend_and_foe_differ_in_shape_on_any_ground),
                                       hands_test(reduced_flashes_are_no_more_than_three_a_second)};
    return cmocka_run_group_tests(tests, hands_setup, hands_teardown);
}
