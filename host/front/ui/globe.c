#include "front/ui/globe.h"

#include <cinder/maths.h>

#define GLASS_RADIUS 26
#define GLASS_SIDE (2 * GLASS_RADIUS)
#define GOLD_RING 2.0f /* the width of the ring's inner part */
#define RIVETS 12
#define GEM_SIZE 6.5f
#define MOUNT_TOP (GLOBE_RADIUS + 10) /* from its top edge to the globe's centre */
#define MOUNT_WIDTH (2 * GLOBE_RADIUS + GLOBE_WING + 2)
#define MOUNT_HEIGHT (MOUNT_TOP + GLOBE_RADIUS + 2)
#define FEATHER_HALF_WIDTH 4.4f
#define RAMP_STEPS 5

#define PAINT_SECONDS (1.0f / 30)
#define SETTLE_RATE 9.0f
#define SWIRL_SIZE 9.0f
#define LIQUID_BANDS 7

static const Colour steel[RAMP_STEPS] = {0x2c3048, 0x4a5670, 0x7a8ca3, 0xb4c4cf, 0xf2f7f2};
static const Colour gold[RAMP_STEPS] = {0x5e3217, 0x9a5f1c, 0xd49a2e, 0xf5d060, 0xfff6c0};
static const CinderVec to_light = {-0.66f, -0.75f};

/* From the globe's centre, with x outwards; the last lies on top. */
static const struct {
    CinderVec root, tip;
} feathers[] = {{{22, 8}, {31, -36}}, {{23, 14}, {41, -28}}, {{23, 19}, {49, -15}},
                {{22, 24}, {52, 0}},  {{20, 28}, {51, 14}},  {{16, 31}, {47, 27}}};

static uint32_t metal(const Colour ramp[RAMP_STEPS], float brightness) {
    return PIXEL_OPAQUE | ramp[clamp_int(to_pixel(brightness * RAMP_STEPS), 0, RAMP_STEPS - 1)];
}

static uint32_t wing_pixel(CinderVec at) {
    for (size_t i = COUNT_OF(feathers); i-- > 0;) {
        CinderVec along = cinder_direction(feathers[i].root, feathers[i].tip);
        CinderVec offset = cinder_sub(at, feathers[i].root);
        float share =
            cinder_dot(offset, along) / cinder_distance(feathers[i].root, feathers[i].tip);
        float aside = offset.x * along.y - offset.y * along.x;
        float half_width = FEATHER_HALF_WIDTH * (1 - powf(share, 4));
        if (share >= 0 && fabsf(aside) < half_width) {
            bool edge = aside > half_width - 1;
            return metal(steel, edge ? 0 : 0.15f + 0.4f * share + (aside > 0 ? 0.2f : 0));
        }
    }
    return 0;
}

static uint32_t ring_pixel(CinderVec at) {
    float depth = cinder_length(at) - GLASS_RADIUS;
    float facing = cinder_dot(cinder_direction(cinder_vec(0, 0), at), to_light);
    if (depth < GOLD_RING) {
        return metal(gold, 0.5f - 0.3f * facing);
    }
    float turn = 2 * CINDER_PI / RIVETS;
    float angle = roundf(atan2f(at.y, at.x) / turn) * turn;
    CinderVec rivet = cinder_scale(cinder_vec(cosf(angle), sinf(angle)), GLOBE_RADIUS - 1.5f);
    if (cinder_distance(at, rivet) < 1.5f) {
        return metal(gold, 0.7f + 0.2f * cinder_dot(cinder_sub(at, rivet), to_light));
    }
    return metal(steel, 0.4f + 0.2f * facing * (depth - GOLD_RING));
}

static uint32_t mount_pixel(CinderVec at, int outward) {
    CinderVec on_gem = {at.x, at.y + GLOBE_RADIUS + 1};
    if (fabsf(on_gem.x) * 1.4f + fabsf(on_gem.y) < GEM_SIZE) {
        return metal(gold, 0.3f + (on_gem.x < 0 ? 0.2f : 0) + (on_gem.y < 0 ? 0.3f : 0));
    }
    float distance = cinder_length(at);
    if (distance < GLASS_RADIUS) {
        return 0;
    }
    if (distance < GLOBE_RADIUS + 1) {
        return distance < GLOBE_RADIUS ? ring_pixel(at) : PIXEL_OPAQUE | COLOUR_BLACK;
    }
    return wing_pixel(cinder_vec(at.x * (float)outward, at.y));
}

static uint32_t outlined_mount_pixel(CinderVec at, int outward) {
    static const CinderVec sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    uint32_t pixel = mount_pixel(at, outward);
    for (size_t i = 0; !pixel && i < COUNT_OF(sides); i++) {
        uint32_t beside = mount_pixel(cinder_add(at, sides[i]), outward);
        if (beside && beside != (PIXEL_OPAQUE | COLOUR_BLACK)) {
            return PIXEL_OPAQUE | COLOUR_BLACK;
        }
    }
    return pixel;
}

static int mount_left(int outward) {
    return GLOBE_RADIUS + 1 + (outward < 0 ? GLOBE_WING : 0);
}

/* Once enlarged, it is several times quicker to draw in software. Frees the surface. */
static void replace(SDL_Texture **texture, const Ui *ui, SDL_Surface *small) {
    SDL_Rect size = ui_to_pixels(ui, (Box){0, 0, small->w, small->h});
    SDL_Surface *large = pixels_new(size.w, size.h);
    SDL_SoftStretch(small, NULL, large, NULL);
    SDL_FreeSurface(small);
    texture_free(*texture);
    *texture = pixels_to_texture(ui->renderer, large, SDL_BLENDMODE_BLEND);
}

static void paint_mount(Globe *globe, const Ui *ui) {
    int outward = globe->outward;
    SDL_Surface *mount = pixels_new(MOUNT_WIDTH, MOUNT_HEIGHT);
    for (int y = 0; y < MOUNT_HEIGHT; y++) {
        for (int x = 0; x < MOUNT_WIDTH; x++) {
            CinderVec at = {(float)(x - mount_left(outward)) + 0.5f, (float)(y - MOUNT_TOP) + 0.5f};
            *pixel_at(mount, x, y) = outlined_mount_pixel(at, outward);
        }
    }
    replace(&globe->mount, ui, mount);
    globe->scale = ui->scale;
}

Globe globe_new(int outward) {
    return (Globe){.outward = outward, .drawn_at = -INFINITY};
}

void globe_free(Globe *globe) {
    texture_free(globe->mount);
    texture_free(globe->liquid);
}

static Colour liquid_colour(CinderVec at, float level, float seconds, Colour colour) {
    static const CinderVec glint = {-10, -15};
    if (cinder_distance(at, glint) < 2.4f) {
        return COLOUR_WHITE;
    }
    float rim = cinder_length(at) / GLASS_RADIUS;
    float wave = sinf(at.x / 6 + seconds * 2) * min_float(level * GLASS_RADIUS, 1);
    float depth = at.y - GLASS_RADIUS * (1 - 2 * level) + wave;
    if (depth < 0) {
        return colour_mix(COLOUR_BLACK, COLOUR_IRON, rim > 0.85f ? 0.6f : 0.25f);
    }
    if (depth < 2) {
        return colour_mix(colour_shade(colour, 1.3f), COLOUR_WHITE, 0.3f);
    }
    float warp = noise_smooth(at.x / SWIRL_SIZE - seconds / 3, at.y / SWIRL_SIZE, 1);
    float swirl = noise_smooth(at.x / SWIRL_SIZE + warp, at.y / SWIRL_SIZE + warp + seconds / 2, 2);
    float brightness = 0.8f + 0.45f * swirl - 0.45f * rim * rim - 0.2f * at.y / GLASS_RADIUS;
    return colour_shade(colour, roundf(brightness * LIQUID_BANDS) / LIQUID_BANDS);
}

static void paint_liquid(Globe *globe, const Ui *ui, Colour colour) {
    SDL_Surface *liquid = pixels_new(GLASS_SIDE, GLASS_SIDE);
    for (int y = 0; y < GLASS_SIDE; y++) {
        for (int x = 0; x < GLASS_SIDE; x++) {
            CinderVec at = {(float)(x - GLASS_RADIUS) + 0.5f, (float)(y - GLASS_RADIUS) + 0.5f};
            if (cinder_length(at) < GLASS_RADIUS) {
                *pixel_at(liquid, x, y) =
                    PIXEL_OPAQUE | liquid_colour(at, globe->level, ui->seconds, colour);
            }
        }
    }
    replace(&globe->liquid, ui, liquid);
}

Box globe_draw(Globe *globe, const Ui *ui, SDL_Point centre, float share, Colour colour) {
    if (globe->scale != ui->scale) {
        paint_mount(globe, ui);
    }
    float elapsed = ui->seconds - globe->drawn_at;
    if (elapsed >= PAINT_SECONDS) {
        globe->drawn_at = ui->seconds;
        globe->level +=
            (clamp_float(share, 0, 1) - globe->level) * (1 - expf(-SETTLE_RATE * elapsed));
        paint_liquid(globe, ui, colour);
    }
    Box point = {centre.x, centre.y, 0, 0};
    ui_texture(ui, globe->liquid, box_inset(point, -GLASS_RADIUS));
    ui_texture(ui, globe->mount,
               (Box){centre.x - mount_left(globe->outward), centre.y - MOUNT_TOP, MOUNT_WIDTH,
                     MOUNT_HEIGHT});
    return box_inset(point, -GLOBE_RADIUS);
}
