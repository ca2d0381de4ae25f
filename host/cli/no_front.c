/* What stands in for the front end in a build without SDL. */
#include "cli/bench.h"
#include "front/front.h"

#ifndef CINDER_FRONT

bool front_run(const FrontOptions *options, Error *error) {
    (void)options;
    return fail(error, "this build has no window; `cinder sim` plays a match without one");
}

bool front_replay(const FrontOptions *options, const char *path, Error *error) {
    (void)options;
    return fail(error, "%s: this build has no window; --verify runs a replay without one", path);
}

bool front_screenshot(const Places *places, Match *match, const char *path, Error *error) {
    (void)places;
    (void)match;
    return fail(error, "%s: this build cannot draw: it was made with -DCINDER_FRONT=OFF", path);
}

/* With no decoder, a picture is judged by its header alone. */
bool front_decodes(const Picture *picture, Error *error) {
    (void)picture;
    (void)error;
    return true;
}

bool bench_frame(const Places *places, const BenchOptions *options, Error *error) {
    (void)places;
    (void)options;
    return fail(error, "this build cannot draw: it was made with -DCINDER_FRONT=OFF");
}

#endif
