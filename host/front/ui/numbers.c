#include "front/ui/numbers.h"

#include "front/ui/wording.h"

#define COLOUR_OF_WOOD 0xe0b070
#define NUMBER_SECONDS 0.8f /* after its latest blow */
#define MERGE_SECONDS 0.4f
#define LONGEST_TALLY 1.5f /* seconds, after which it is left behind by a unit that walks */
#define FADE_SECONDS 0.25f
#define FADE_STEPS 4
#define POP_SECONDS 0.1f
#define POP_SIZE 4
#define RISE 13.0f
#define RISE_RATE 5.0f
#define HIGHEST_START 110
#define OVER_HEAD 15
#define ROOM_WIDE 22.0f /* that each keeps to itself */
#define ROOM_TALL 14.0f
#define FIGURE_GAP 4 /* any closer, and two would read as one */
#define OUTWEIGHS 1.5f
#define SOLID_BLOW 20.0f
#define HEAVY_BLOW 60.0f
#define MIGHTY_BLOW 120.0f

static const Colour damage_colours[CINDER_DAMAGE_TYPE_COUNT] = {
    [CINDER_PHYSICAL] = COLOUR_PARCHMENT, [CINDER_FIRE] = 0xffa23c,   [CINDER_ICE] = 0xa8f0ff,
    [CINDER_LIGHTNING] = 0xfff29a,        [CINDER_POISON] = 0xc0ff78, [CINDER_ARCANE] = 0xd9a8f5};

static bool is_over(const Number *number, float now) {
    return number->amount <= 0 || now - number->fed >= NUMBER_SECONDS;
}

static float rise_of(const Number *number, float now) {
    return RISE * (1 - expf(-RISE_RATE * max_float(now - number->born, 0)));
}

static float weight_of(const Number *number, float now) {
    float freshness = 1 - (now - number->fed) / NUMBER_SECONDS;
    return is_over(number, now) ? 0 : (number->is_ours ? INFINITY : number->amount * freshness);
}

static bool adds_to(const Number *old, const Number *number) {
    return old->amount > 0 && old->kind == number->kind &&
           cinder_same_unit(old->unit, number->unit) &&
           (old->type == number->type || old->is_ours) && number->born - old->fed < MERGE_SECONDS &&
           number->born - old->born < LONGEST_TALLY;
}

/* The greatest that would be overlapped by a number that starts there, or NULL. */
static Number *in_the_way(Numbers *numbers, CinderVec at, float now) {
    Number *greatest = NULL;
    for (int i = 0; i < MAX_NUMBERS; i++) {
        Number *other = &numbers->items[i];
        if (!is_over(other, now) && fabsf(other->at.x - at.x) < ROOM_WIDE &&
            fabsf(other->at.y - at.y) < ROOM_TALL &&
            (!greatest || weight_of(other, now) > weight_of(greatest, now))) {
            greatest = other;
        }
    }
    return greatest;
}

static Number *least_of(Numbers *numbers, float now) {
    Number *least = &numbers->items[0];
    for (int i = 1; i < MAX_NUMBERS; i++) {
        if (weight_of(&numbers->items[i], now) < weight_of(least, now)) {
            least = &numbers->items[i];
        }
    }
    return least;
}

void numbers_add(Numbers *numbers, Number number) {
    float now = number.fed = number.born;
    for (int i = 0; i < MAX_NUMBERS; i++) {
        Number *old = &numbers->items[i];
        if (adds_to(old, &number)) {
            old->amount += number.amount;
            old->fed = now;
            return;
        }
    }
    Number *rival = in_the_way(numbers, number.at, now);
    if (rival) {
        /* Not above it, since the older one has already risen there. */
        float side = number.at.x < rival->at.x ? -1 : 1;
        CinderVec beside = {rival->at.x + side * (ROOM_WIDE + 1), number.at.y};
        if (!in_the_way(numbers, beside, now)) {
            number.at = beside;
            rival = NULL;
        }
    }
    rival = rival ? rival : least_of(numbers, now);
    if (number.is_ours || weight_of(&number, now) > OUTWEIGHS * weight_of(rival, now)) {
        for (Number *other; (other = in_the_way(numbers, number.at, now));) {
            other->amount = 0;
        }
        *rival = number;
    }
}

void numbers_hear(Numbers *numbers, const View *view, const Cue *cue, float at) {
    bool is_income = cue->kind == CUE_GOLD || cue->kind == CUE_WOOD; /* shown over the hero */
    if (cue->kind != CUE_DAMAGE && cue->kind != CUE_HEAL && cue->kind != CUE_REPAIR && !is_income) {
        return;
    }
    const UnitView *hero = &view->snapshot->hero.body;
    const Look *look = view->outfits[is_income ? hero->definition : cue->definition].look;
    SDL_Point point = map_pixel(is_income ? hero->at : cue->at);
    point.y -= look ? min_int(look->height + OVER_HEAD, HIGHEST_START) : 0;
    SDL_Rect seen = camera_view(&view->stage->camera);
    if (SDL_PointInRect(&point, &seen)) {
        numbers_add(numbers,
                    (Number){.kind = cue->kind,
                             .unit = is_income ? hero->unit : cue->unit,
                             .type = (CinderDamageType)(cue->detail % CINDER_DAMAGE_TYPE_COUNT),
                             .is_ours = cue->kind == CUE_WOOD ||
                                        cinder_same_unit(cue->unit, hero->unit) ||
                                        cinder_same_unit(cue->unit, view->snapshot->objective.unit),
                             .at = {(float)point.x, (float)point.y},
                             .amount = cue->amount,
                             .born = at});
    }
}

static Pen pen_of(const Number *number, const Ui *ui, float now) {
    float left = (NUMBER_SECONDS - (now - number->fed)) / FADE_SECONDS;
    Pen pen = {.size = TEXT_NORMAL,
               .colour = number->kind == CUE_GOLD ? COLOUR_LIGHT_GOLD : ui_colour(ui, MEANING_GOOD),
               .align = ALIGN_CENTRE,
               .fade = max_float(1 - ceilf(left * FADE_STEPS) / FADE_STEPS, 0)};
    if (number->kind == CUE_WOOD) {
        pen.colour = COLOUR_OF_WOOD;
    }
    if (number->kind != CUE_DAMAGE) {
        return pen;
    }
    pen.colour = number->is_ours ? ui_colour(ui, MEANING_HARM) : damage_colours[number->type];
    pen.size = number->amount >= SOLID_BLOW ? TEXT_NORMAL + 1 : TEXT_SMALL;
    if (number->amount >= HEAVY_BLOW) {
        pen.size = number->amount >= MIGHTY_BLOW ? TEXT_HEADING + 1 : TEXT_LARGE + 2;
    }
    if (now - number->born < POP_SECONDS && number->amount >= SOLID_BLOW &&
        !ui->settings->reduced_flashes) {
        pen.size += POP_SIZE;
        pen.colour = COLOUR_WHITE;
    }
    return pen;
}

static const char *sign_of(const Number *number) {
    if (number->kind != CUE_DAMAGE) {
        return "+";
    }
    return number->is_ours ? "-" : "";
}

typedef struct Label {
    const Number *number;
    Pen pen;
    Words words;
    Box box;
} Label;

static Label label_of(const Number *number, const Ui *ui, const Stage *stage) {
    float units_per_pixel = (float)stage->camera.zoom / ui->scale;
    float now = stage->seconds;
    float bump = now - number->fed < POP_SECONDS / 2 ? 1 : 0;
    float x = number->at.x - (float)stage->camera.corner.x;
    float y = number->at.y - (float)stage->camera.corner.y - rise_of(number, now) - bump;
    Pen pen = pen_of(number, ui, now);
    Words figure = words("%s%s", sign_of(number), words_for_number(roundf(number->amount)).text);
    if (number->kind == CUE_WOOD) {
        figure = words(tr("%s wood"), figure.text);
    }
    SDL_Point at = {to_pixel(x * units_per_pixel), to_pixel(y * units_per_pixel)};
    return (Label){
        number, pen, figure,
        box_round(at, ui_text_width(ui, pen, figure.text) + FIGURE_GAP, pen.size * 2 / 3)};
}

/* Numbers start apart, but they grow, and a wider view draws them together. */
static bool gives_way(const Label *label, const Label *labels, int count, float now) {
    float weight = weight_of(label->number, now);
    for (const Label *other = labels; other < labels + count; other++) {
        float rival = weight_of(other->number, now);
        if ((rival > weight || (rival >= weight && other < label)) &&
            SDL_HasIntersection(&label->box, &other->box)) {
            return true;
        }
    }
    return false;
}

void numbers_draw(const Numbers *numbers, const Ui *ui, const Stage *stage) {
    Ui loose = ui_excusing(ui, EXCUSE_MOVING);
    Label labels[MAX_NUMBERS];
    int count = 0;
    for (int i = 0; i < MAX_NUMBERS; i++) {
        const Number *number = &numbers->items[i];
        if (!is_over(number, stage->seconds) && roundf(number->amount) >= 1) {
            labels[count++] = label_of(number, ui, stage);
        }
    }
    for (const Label *label = labels; label < labels + count; label++) {
        if (!gives_way(label, labels, count, stage->seconds)) {
            SDL_Point at = box_middle(label->box);
            ui_text(&loose, at.x, at.y, label->pen, label->words.text);
        }
    }
}
