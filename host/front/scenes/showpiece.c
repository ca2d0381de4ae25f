#include "front/scenes/showpiece.h"

#include "front/render/sprite.h"
#include "front/ui/ramp.h"
#include "protocol/ids.h"
#include "protocol/setup.h"

#define SHOWCASE "showcase"
#define MOST_HEIGHT 186
#define MOST_FILLING 202 /* with its overhang */
#define MOST_WIDTH 190
#define MOST_ZOOM 3
#define SHADOW_TINT 0x3c4068
#define SHADOW_WIDTH 84
#define SHADOW_HEIGHT 20
#define ACT_SLOWNESS 1.3f /* a blow that reads in battle is too quick at this size */

Showpiece showpiece_new(const Ui *ui, const Places *places, const char *folder, const char *look) {
    Art *art = art_new(ui->renderer, places->assets.text);
    const Look *showcase = art_find(art, folder, SHOWCASE);
    const Look *usual = showcase ? showcase : art_look(art, folder, look);
    return (Showpiece){.art = art, .usual = usual, .look = usual};
}

void showpiece_dress(Showpiece *figure, const char *folder, const char *category) {
    char name[sizeof SHOWCASE + FULL_ID_SIZE];
    text_format(name, sizeof name, SHOWCASE "-%s", short_id(category));
    const Look *own = art_find(figure->art, folder, name);
    const Look *look = own ? own : figure->usual;
    if (look != figure->look) {
        figure->look = look;
        figure->act = NULL; /* it was a clip of the other sheet */
    }
}

void showpiece_free(Showpiece *figure) {
    if (figure->art) {
        art_free(figure->art);
    }
    *figure = (Showpiece){0};
}

void showpiece_act(Showpiece *figure, const char *clip, float at) {
    figure->act = look_find_clip(figure->look, clip);
    figure->acted_at = at;
}

const char *skill_animation(const DefinitionInfo *skill, CinderSlot slot) {
    if (skill->targeting == CINDER_TARGET_PASSIVE) {
        return NULL;
    }
    const char *usual = slot == CINDER_SLOT_ATTACK ? "attack" : "cast";
    return skill->animation[0] ? skill->animation : usual;
}

static Sprite pose(const Showpiece *figure, float seconds) {
    if (figure->act) {
        float share = (seconds - figure->acted_at) / clip_seconds(figure->act, DIRECTION_SOUTH) /
                      ACT_SLOWNESS;
        if (share >= 0 && (share < 1 || figure->holds)) {
            return sprite_posed(figure->look, figure->act, DIRECTION_SOUTH, share);
        }
    }
    return sprite_looped(figure->look, &figure->look->idle, DIRECTION_SOUTH, seconds);
}

static uint32_t paint_shadow(const Plate *plate, int x, int y) {
    CinderVec at = plate_offset(plate, x, y);
    float far = cinder_length(cinder_vec(2 * at.x / SHADOW_WIDTH, 2 * at.y / SHADOW_HEIGHT));
    return pixel_of(COLOUR_BLACK, banded((1 - far) * 2, 3, x, y) * 0.55f);
}

/* The screen's pixels to one of its own. */
static float scale_of(const Showpiece *figure, const Ui *ui) {
    const Look *look = figure->look;
    float fit = min_float((float)MOST_HEIGHT / (float)max_int(look->height, 1),
                          (float)MOST_WIDTH / (float)max_int(look->width, 1));
    if (figure->fills_to > 0) {
        fit =
            min_float(fit, (float)MOST_FILLING / (float)max_int(look->height + look->overhang, 1));
    }
    float scale = ui->scale * (fit < 1 ? fit : min_float(floorf(fit), MOST_ZOOM));
    if (figure->fills_to > 0) {
        float filling = max_float(floorf(fit * ui->scale), scale);
        scale = min_float(filling, ui->scale * (float)figure->fills_to);
    }
    return scale;
}

int showpiece_overhang(const Showpiece *figure, const Ui *ui) {
    return to_nearest_pixel((float)figure->look->overhang * scale_of(figure, ui) / ui->scale);
}

void showpiece_draw(const Showpiece *figure, const Ui *ui, SDL_Point foot, float light) {
    Sprite sprite = pose(figure, ui->seconds);
    SDL_Rect at = ui_to_pixels(ui, (Box){foot.x, foot.y, 0, 0});
    sprite.at = (SDL_Point){at.x, at.y};
    sprite.scale = scale_of(figure, ui);
    sprite.stands = true;
    sprite.tint = light < 1 ? colour_mix(SHADOW_TINT, COLOUR_WHITE, light) : COLOUR_WHITE;
    ui_plate(ui, box_round(foot, SHADOW_WIDTH, SHADOW_HEIGHT), paint_shadow, 0);
    sprite_draw(ui->renderer, &sprite);
}
