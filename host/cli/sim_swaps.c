#include "cli/sim_swaps.h"

#include <ctype.h>

#include "base/maths.h"
#include "cli/members.h"

#define MILLISECONDS_PER_SECOND 1000

static bool parse_swap(const char *text, Swap *swap) {
    char *end = NULL;
    long long tick = strtoll(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || tick > (long long)CINDER_MAX_TICKS || end[0] != ':' ||
        end[1] == '\0') {
        return false;
    }
    *swap = (Swap){(int32_t)tick, end + 1};
    return true;
}

Swaps swaps_take(Arguments *arguments) {
    Swaps swaps = {0};
    for (const char *text = NULL; (text = arguments_next_text(arguments, "--swap"));) {
        Swap swap;
        if (!parse_swap(text, &swap)) {
            arguments_reject(arguments,
                             "--swap: \"%.100s\" is not TICK:DIR, with a tick from 0 to %d", text,
                             CINDER_MAX_TICKS);
            continue;
        }
        LIST_PUSH(swaps, swap);
        uint32_t place = swaps.count - 1;
        for (; place > 0 && swaps.items[place - 1].tick > swap.tick; place--) {
            swaps.items[place] = swaps.items[place - 1];
        }
        swaps.items[place] = swap;
    }
    return swaps;
}

/* The latest notice of a swap says what migrated. */
static void take_swap_notice(Match *match, Error *words) {
    for (Notice notice; match_next_notice(match, &notice);) {
        if (notice.kind == NOTICE_SWAP) {
            *words = notice.text;
        }
    }
}

static bool make(const Swap *swap, Match *match, int32_t last_tick, double *seconds, Error *words) {
    match_run_to(match, min_int(swap->tick, last_tick));
    int32_t reached = match_snapshot(match)->tick;
    if (reached < swap->tick) {
        return fail(words, "the match stopped at tick %d", reached);
    }
    if (!match_swap(match, swap->folder, seconds, words)) {
        return false;
    }
    take_swap_notice(match, words);
    return true;
}

json_t *swaps_make(const Swaps *swaps, Match *match, int32_t last_tick) {
    json_t *results = json_array();
    for (uint32_t i = 0; i < swaps->count; i++) {
        const Swap *swap = &swaps->items[i];
        Manifest manifest = {0};
        Error ignored;
        manifest_read(path_join(swap->folder, MANIFEST_FILE).text, &manifest, &ignored);

        double seconds = 0;
        Error words = {""};
        bool made = make(swap, match, last_tick, &seconds, &words);
        error_prefix(&words, "%s at tick %d", made ? "Swap" : "No swap", swap->tick);

        json_t *result = json_object();
        set_text(result, "plugin", manifest.id);
        json_object_set_new(result, "ok", json_boolean(made));
        json_object_set_new(result, "ms", json_real(seconds * MILLISECONDS_PER_SECOND));
        set_number(result, "tick", swap->tick);
        set_text(result, "summary", words.text);
        json_array_append_new(results, result);
    }
    return results;
}
