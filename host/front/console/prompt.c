#include "front/console/prompt.h"

#include <string.h>

#include "base/maths.h"

static char *last_character(char *text) {
    char *last = text + strlen(text);
    while (last > text && text_is_continuation(*--last)) {
    }
    return last;
}

static size_t first_character_size(const char *text) {
    size_t size = *text ? 1 : 0;
    while (text_is_continuation(text[size])) {
        size++;
    }
    return size;
}

static void read_line(const Prompt *prompt, char line[LINE_SIZE]) {
    text_format(line, LINE_SIZE, "%s%s", prompt->before, prompt->after);
}

static void set_line(Prompt *prompt, const char *line, size_t caret) {
    text_format(prompt->before, LINE_SIZE, "%.*s", (int)caret, line);
    text_copy(prompt->after, LINE_SIZE, line + caret);
}

static void move_caret(Prompt *prompt, size_t caret) {
    char line[LINE_SIZE];
    read_line(prompt, line);
    set_line(prompt, line, SDL_min(caret, strlen(line)));
}

static void recall(Prompt *prompt, int step) {
    if (prompt->recalled == 0) {
        read_line(prompt, prompt->history[0]);
    }
    prompt->recalled = clamp_int(prompt->recalled + step, 0, prompt->remembered);
    const char *line = prompt->history[prompt->recalled];
    set_line(prompt, line, strlen(line));
}

void prompt_insert(Prompt *prompt, const char *text) {
    size_t caret = strlen(prompt->before);
    size_t room = LINE_SIZE - SDL_min(caret + strlen(prompt->after), LINE_SIZE - 1);
    text_format(prompt->before + caret, room, "%.*s", (int)strcspn(text, "\r\n"), text);
    text_make_printable(prompt->before, LINE_SIZE);
}

static void edit_with_control(Prompt *prompt, SDL_Keycode key) {
    if (key == SDLK_u) {
        prompt->before[0] = '\0';
    } else if (key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        prompt_insert(prompt, pasted);
        SDL_free(pasted);
    }
}

void prompt_edit(Prompt *prompt, const Input *input) {
    prompt_insert(prompt, input->typed);
    size_t next = first_character_size(prompt->after);
    switch (input->key) {
    case SDLK_BACKSPACE:
        *last_character(prompt->before) = '\0';
        break;
    case SDLK_DELETE:
        memmove(prompt->after, prompt->after + next, strlen(prompt->after + next) + 1);
        break;
    case SDLK_LEFT:
        move_caret(prompt, (size_t)(last_character(prompt->before) - prompt->before));
        break;
    case SDLK_RIGHT:
        move_caret(prompt, strlen(prompt->before) + next);
        break;
    case SDLK_HOME:
    case SDLK_END:
        move_caret(prompt, input->key == SDLK_HOME ? 0 : LINE_SIZE);
        break;
    case SDLK_UP:
    case SDLK_DOWN:
        recall(prompt, input->key == SDLK_UP ? 1 : -1);
        break;
    default:
        edit_with_control(prompt, input->control ? input->key : SDLK_UNKNOWN);
    }
}

bool prompt_enter(Prompt *prompt, char line[LINE_SIZE]) {
    read_line(prompt, line);
    set_line(prompt, "", 0);
    prompt->recalled = 0;
    bool blank = !line[strspn(line, " ")];
    if (!blank && !text_equal(line, prompt->history[1])) {
        text_copy(prompt->history[0], LINE_SIZE, line);
        memmove(prompt->history[1], prompt->history[0], sizeof prompt->history - LINE_SIZE);
        prompt->remembered = min_int(prompt->remembered + 1, REMEMBERED_LINES - 1);
    }
    return !blank;
}
