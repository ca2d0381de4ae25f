#include "front/ui/numbers.h"

#include "front/ui/wording.h"

#define NUMBER_SECONDS 0.95f
#define MERGE_SECONDS 0.4f
#define FADE_SHARE 0.3f
#define RISE 16.0f
#define SCATTER 18.0f
#define HIGHEST_START 70
#define OVER_HEAD 10
#define HEAVY_BLOW 60.0f

static const Colour damage_colours[CINDER_DAMAGE_TYPE_COUNT] = {
    [CINDER_PHYSICAL] = COLOUR_PARCHMENT, [CINDER_FIRE] = 0xffa23c,   [CINDER_ICE] = 0xa8f0ff,
    [CINDER_LIGHTNING] = 0xfff29a,        [CINDER_POISON] = 0xc0ff78, [CINDER_ARCANE] = 0xd9a8f5};

static Colour colour_of(const Snapshot *snapshot, const Cue *cue) {
    if (cue->kind != CUE_DAMAGE) {
        return cue->kind == CUE_GOLD ? COLOUR_LIGHT_GOLD : COLOUR_GOOD;
    }
    bool ours = cinder_same_unit(cue->unit, snapshot->hero.body.unit) ||
                cinder_same_unit(cue->unit, snapshot->objective.unit);
    return ours ? COLOUR_DANGER : damage_colours[cue->detail % CINDER_DAMAGE_TYPE_COUNT];
}

void numbers_hear(Numbers *numbers, const View *view, const Cue *cue, float at) {
    if (cue->kind != CUE_DAMAGE && cue->kind != CUE_HEAL && cue->kind != CUE_GOLD) {
        return;
    }
    for (int i = 0; cinder_is_unit(cue->unit) && i < MAX_NUMBERS; i++) {
        Number *number = &numbers->items[i];
        if (number->kind == cue->kind && cinder_same_unit(number->unit, cue->unit) &&
            at - number->born < MERGE_SECONDS) {
            number->amount += cue->amount;
            return;
        }
    }
    const Look *look = cue->kind == CUE_GOLD ? NULL : view->outfits[cue->definition].look;
    float aside = (noise_white((int)numbers->added, 0, 0) - 0.5f) * SCATTER;
    numbers->items[numbers->added++ % MAX_NUMBERS] =
        (Number){.kind = cue->kind,
                 .unit = cue->unit,
                 .at = cinder_add(cue->at, cinder_vec(aside, 0)),
                 .height = look ? min_int(look->height + OVER_HEAD, HIGHEST_START) : 0,
                 .amount = cue->amount,
                 .born = at,
                 .colour = colour_of(view->snapshot, cue)};
}

void numbers_draw(const Numbers *numbers, const Ui *ui, const Stage *stage) {
    float units_per_pixel = (float)stage->camera.zoom / ui->scale;
    for (int i = 0; i < MAX_NUMBERS; i++) {
        const Number *number = &numbers->items[i];
        float share = max_float(stage->seconds - number->born, 0) / NUMBER_SECONDS;
        float amount = roundf(number->amount);
        if (share >= 1 || amount < 1) {
            continue;
        }
        SDL_Point at = camera_to_stage(&stage->camera, number->at);
        float y = (float)(at.y - number->height) - RISE * sqrtf(share);
        bool heavy = number->kind == CUE_DAMAGE && amount >= HEAVY_BLOW;
        Pen pen = {.size = heavy ? TEXT_HEADING : TEXT_LARGE - 1,
                   .colour = number->colour,
                   .align = ALIGN_CENTRE,
                   .fade = max_float(1 - (1 - share) / FADE_SHARE, 0)};
        Words figure =
            words("%s%s", number->kind == CUE_DAMAGE ? "" : "+", words_for_number(amount).text);
        ui_text(ui, to_pixel((float)at.x * units_per_pixel), to_pixel(y * units_per_pixel), pen,
                figure.text);
    }
}
