/* Each kind of picture, from its file to its pixels. */
#include <sodium.h>

#include "front/pictures.h"
#include "front/render/pixels.h"

#define RUST 0xffc04020U

/* From cwebp: 32 by 8 pixels of RUST. In the last two, the right half is transparent. */
static const char lossy[] =
    "UklGRkQAAABXRUJQVlA4IDgAAAAQAwCdASogAAgAPpE6l0eloyIhMAgAsBIJQBdl0AAQNgAA"
    "/ujXH8b4gvavH/5Z/5/fF3ozuoAAAA==";
static const char lossless[] = "UklGRiYAAABXRUJQVlA4TBoAAAAvH8ABEA8wQAM8IPMf8BALJvOX7s4gov9RPA==";
static const char extended[] =
    "UklGRnIAAABXRUJQVlA4WAoAAAAQAAAAHwAABwAAQUxQSBMAAAABDzD/ERFCLJjMX7o7g4j+R/EAAFZQOCA4AAAAEAMAnQ"
    "EqIAAIAD6ROpdHpaMiITAIALASCUAXZdAAEDYAAP7o1x/G+IL2rx/+Wf+f3xd6M7qAAAA=";

static Picture from_base64(const char *text) {
    size_t length = strlen(text);
    Picture picture = {.encoded.data = memory_new(length, 1)};
    assert_int_equal(sodium_base642bin((unsigned char *)picture.encoded.data, length, text, length,
                                       NULL, &picture.encoded.size, NULL,
                                       sodium_base64_VARIANT_ORIGINAL),
                     0);
    return picture;
}

static void every_kind_of_webp_reaches_its_pixels(void **state) {
    (void)state;
    const char *const files[] = {lossy, lossless, extended};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Picture picture = from_base64(files[i]);
        Error error;
        assert_true(picture_measure(&picture, &error));
        assert_int_equal(picture.width, 32);
        assert_int_equal(picture.height, 8);
        SDL_Surface *pixels = pixels_decode(&picture, &error);
        assert_non_null(pixels);
        for (int shift = 0; shift < 32; shift += 8) {
            int wanted = RUST >> shift & 0xff;
            assert_in_range(*pixel_at(pixels, 4, 4) >> shift & 0xff, wanted - 4, wanted + 4);
        }
        assert_int_equal(*pixel_at(pixels, 28, 4) >> 24, files[i] == lossy ? 0xff : 0);
        SDL_FreeSurface(pixels);
        free(picture.encoded.data);
    }
}

static void a_webp_that_is_cut_short_or_animated_is_refused(void **state) {
    (void)state;
    Picture picture = from_base64(extended);
    Error error;
    for (Picture cut = picture; cut.encoded.size-- > 0;) {
        assert_false(picture_measure(&cut, &error) && pixels_decode(&cut, &error));
    }
    const size_t flags_at = 20;
    picture.encoded.data[flags_at] |= 2;
    assert_false(picture_measure(&picture, &error));
    assert_contains(error.text, "animated WebP");
    free(picture.encoded.data);
}

static uint32_t rust_on_magenta(int x, int y) {
    return x == y ? RUST : 0xffff00ffU;
}

static void a_tilesets_transparent_colour_is_not_drawn(void **state) {
    (void)state;
    Picture picture;
    Error error;
    assert_true(
        picture_read(scratch_picture("a.png", 2, 2, rust_on_magenta).text, &picture, &error));
    picture.unseen = 0xffff00ffU;
    SDL_Surface *pixels = pixels_decode(&picture, &error);
    assert_int_equal(*pixel_at(pixels, 1, 1), RUST);
    assert_int_equal(*pixel_at(pixels, 0, 1), 0);
    SDL_FreeSurface(pixels);
    free(picture.encoded.data);
}

static void a_png_that_is_cut_short_anywhere_is_refused(void **state) {
    (void)state;
    Picture picture;
    Error error;
    assert_true(
        picture_read(scratch_picture("a.png", 2, 2, rust_on_magenta).text, &picture, &error));
    for (Picture cut = picture; cut.encoded.size-- > 0;) {
        assert_false(picture_measure(&cut, &error) && pixels_decode(&cut, &error));
    }
    picture.encoded.size--;
    assert_null(pixels_decode(&picture, &error));
    assert_contains(error.text, "cut short");
    free(picture.encoded.data);
}

static uint32_t snow(int x, int y) {
    return (uint32_t)(noise_white(x, y, 1) * 0xffffff) | PIXEL_OPAQUE;
}

static void a_png_with_more_pixels_than_its_size_is_refused(void **state) {
    (void)state;
    Picture picture;
    Error error;
    assert_true(picture_read(scratch_picture("a.png", 256, 256, snow).text, &picture, &error));
    SDL_Surface *pixels = pixels_decode(&picture, &error);
    assert_non_null(pixels);
    SDL_FreeSurface(pixels);
    picture.height = 1;
    assert_null(pixels_decode(&picture, &error));
    assert_contains(error.text, "more pixels than its size");
    free(picture.encoded.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_webp_reaches_its_pixels),
        cmocka_unit_test(a_webp_that_is_cut_short_or_animated_is_refused),
        scratch_test(a_tilesets_transparent_colour_is_not_drawn),
        scratch_test(a_png_that_is_cut_short_anywhere_is_refused),
        scratch_test(a_png_with_more_pixels_than_its_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
