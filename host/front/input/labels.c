/* What controls are called, for the player. */
#include "base/language.h"
#include "front/input/control.h"

#define KEY(name) SDL_SCANCODE_##name

/* Translators: the names of keys and buttons. Those in the context "cap" have room for 5 letters.
 */
static const struct {
    const char *label, *cap;
} names[CONTROL_COUNT] = {
    [CONTROL_NONE] = {TR_LATER_IN("key", "(none)"), NULL},
    [KEY(ESCAPE)] = {TR_LATER_IN("key", "Esc"), NULL},
    [KEY(RETURN)] = {TR_LATER_IN("key", "Enter"), NULL},
    [KEY(SPACE)] = {TR_LATER_IN("key", "Space"), NULL},
    [KEY(TAB)] = {TR_LATER_IN("key", "Tab"), NULL},
    [KEY(BACKSPACE)] = {TR_LATER_IN("key", "Backspace"), TR_LATER_IN("cap", "Bksp")},
    [KEY(DELETE)] = {TR_LATER_IN("key", "Delete"), TR_LATER_IN("cap", "Del")},
    [KEY(HOME)] = {TR_LATER_IN("key", "Home"), NULL},
    [KEY(END)] = {TR_LATER_IN("key", "End"), NULL},
    [KEY(PAGEUP)] = {TR_LATER_IN("key", "Page Up"), TR_LATER_IN("cap", "PgUp")},
    [KEY(PAGEDOWN)] = {TR_LATER_IN("key", "Page Down"), TR_LATER_IN("cap", "PgDn")},
    [KEY(LSHIFT)] = {TR_LATER_IN("key", "Shift"), NULL},
    [KEY(RSHIFT)] = {TR_LATER_IN("key", "Right Shift"), TR_LATER_IN("cap", "RShift")},
    [KEY(LCTRL)] = {TR_LATER_IN("key", "Ctrl"), NULL},
    [KEY(RCTRL)] = {TR_LATER_IN("key", "Right Ctrl"), TR_LATER_IN("cap", "RCtrl")},
    [MOUSE_LEFT] = {TR_LATER_IN("key", "Left click"), TR_LATER_IN("cap", "LMB")},
    [MOUSE_MIDDLE] = {TR_LATER_IN("key", "Middle click"), TR_LATER_IN("cap", "MMB")},
    [MOUSE_RIGHT] = {TR_LATER_IN("key", "Right click"), TR_LATER_IN("cap", "RMB")},
    [MOUSE_BACK] = {TR_LATER_IN("key", "Mouse 4"), TR_LATER_IN("cap", "M4")},
    [MOUSE_FORWARD] = {TR_LATER_IN("key", "Mouse 5"), TR_LATER_IN("cap", "M5")}};

/* As they are printed on each kind of pad, from PAD_A on. The fonts' hollow shapes are too faint.
 */
static const char *const pad_marks[][CONTROL_COUNT - PAD_A] = {
    [PAD_KIND_XBOX] = {"A", "B", "X", "Y", "View", "Guide", "Menu", "LS", "RS", "LB", "RB",
                       "↑", "↓", "←", "→", "LT",   "RT",    "↑",    "↓",  "←",  "→"},
    [PAD_KIND_PLAYSTATION] = {"X", "O", "■", "▲", "Share", "PS", "Options", "L3", "R3", "L1", "R1",
                              "↑", "↓", "←", "→", "L2",    "R2", "↑",       "↓",  "←",  "→"},
    [PAD_KIND_NINTENDO] = {"A", "B", "X", "Y", "−",  "Home", "+", "LS", "RS", "L", "R",
                           "↑", "↓", "←", "→", "ZL", "ZR",   "↑", "↓",  "←",  "→"}};

/* SDL names a key by its letter, and makes capitals only of A to Z. */
static SDL_Keycode capital_of(SDL_Keycode key) {
    static const struct {
        SDL_Keycode first, last, capital;
    } alphabets[] = {{U'à', U'ö', U'À'}, {U'ø', U'þ', U'Ø'}, {U'α', U'ρ', U'Α'},
                     {U'σ', U'ω', U'Σ'}, {U'а', U'я', U'А'}, {U'ѐ', U'џ', U'Ѐ'}};
    for (size_t i = 0; i < SDL_arraysize(alphabets); i++) {
        if (key >= alphabets[i].first && key <= alphabets[i].last) {
            return key - alphabets[i].first + alphabets[i].capital;
        }
    }
    return key;
}

/* SDL has no name for a key that only accents the next. The layout is known by two other keys. */
static const char *accent_at(SDL_Scancode place) {
    static const SDL_Scancode places[] = {KEY(GRAVE),        KEY(EQUALS),     KEY(LEFTBRACKET),
                                          KEY(RIGHTBRACKET), KEY(APOSTROPHE), KEY(BACKSLASH)};
    static const struct {
        SDL_Keycode after_l, after_0;
        const char *accents[SDL_arraysize(places)];
    } layouts[] = {
        {U'm', U')', {NULL, NULL, "^"}},                   /* French and Belgian */
        {U'ö', U'ß', {"^", "´"}},                          /* German */
        {U'ö', U'\'', {NULL, "^", NULL, "¨"}},             /* Swiss German */
        {U'é', U'\'', {NULL, "^", NULL, "¨"}},             /* Swiss French */
        {U'ö', U'+', {NULL, "´", NULL, "¨"}},              /* Swedish and Finnish */
        {U'æ', U'+', {NULL, "´", NULL, "¨"}},              /* Danish */
        {U'ø', U'+', {NULL, NULL, NULL, "¨"}},             /* Norwegian */
        {U'ñ', U'\'', {NULL, NULL, "`", NULL, "´"}},       /* Spanish */
        {U'ç', U'\'', {NULL, NULL, NULL, "´", NULL, "~"}}, /* Portuguese */
        {U'ç', U'-', {NULL, NULL, "´", NULL, "~"}},        /* Brazilian */
    };
    for (size_t i = 0; i < SDL_arraysize(layouts); i++) {
        bool is_in_use = SDL_GetKeyFromScancode(KEY(SEMICOLON)) == layouts[i].after_l &&
                         SDL_GetKeyFromScancode(KEY(MINUS)) == layouts[i].after_0;
        for (size_t at = 0; is_in_use && at < SDL_arraysize(places); at++) {
            if (places[at] == place) {
                return layouts[i].accents[at];
            }
        }
    }
    return NULL;
}

static Words key_label(SDL_Scancode place) {
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (place >= KEY(RIGHT) && place <= KEY(UP)) {
        return words("%s", arrows[place - KEY(RIGHT)]);
    }
    /* Where the top row needs Shift for its digits, people still know it by them. */
    bool is_digit = place >= KEY(1) && place <= KEY(0);
    bool has_layout = SDL_WasInit(SDL_INIT_VIDEO); /* a picture is drawn with none */
    const char *name = is_digit || !has_layout
                           ? SDL_GetScancodeName(place)
                           : SDL_GetKeyName(capital_of(SDL_GetKeyFromScancode(place)));
    name = name[0] ? name : accent_at(place);
    return name ? words("%s", name) : words(tr("Key %d"), (int)place);
}

Words control_label(Control control, PadKind pad) {
    Control plain = control_unshifted(control);
    if (plain != control) {
        Control shift = control_is_pad(plain) ? PAD_LEFT_TRIGGER : KEY(LSHIFT);
        return words("%s+%s", control_label(shift, pad).text, control_label(plain, pad).text);
    }
    if (control_is_pad(control)) {
        return words("%s", pad_marks[pad][control - PAD_A]);
    }
    return names[control].label ? words("%s", tr_in("key", names[control].label))
                                : key_label((SDL_Scancode)control);
}

Words control_cap(Control control, PadKind pad) {
    bool has_cap = control < CONTROL_COUNT && names[control].cap;
    return has_cap ? words("%s", tr_in("cap", names[control].cap)) : control_label(control, pad);
}
