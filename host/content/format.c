#include "content/format.h"

#include <string.h>

/* In `start`, a question mark stands for any byte. */
typedef struct Signature {
    const char *start;
    Format format;
} Signature;

typedef struct ForeignSignature {
    const char *start, *name, *remedy;
} ForeignSignature;

static const Signature signatures[] = {
    {"\x89PNG", FORMAT_PNG},
    {"RIFF????WEBP", FORMAT_WEBP},
    {"MThd", FORMAT_MIDI},
    {"RIFF????RMID", FORMAT_MIDI},
};

static const char save_picture[] = "save it as PNG or WebP";
static const char make_sound[] = "music is a MIDI file, and a sound is a JSON patch";
static const char save_text[] = "save the file as UTF-8";
static const char unpack[] = "unpack it first";

static const ForeignSignature foreign_signatures[] = {
    {"????\xe0\xa5", "Aseprite's own file",
     "in Aseprite, choose File > Export > Export Sprite Sheet, with Output File and JSON Data"},
    {"\xff\xd8\xff", "a JPEG picture", save_picture},
    {"GIF8", "a GIF picture", save_picture},
    {"BM", "a BMP picture", save_picture},
    {"II*", "a TIFF picture", save_picture},
    {"MM?*", "a TIFF picture", save_picture},
    {"qoif", "a QOI picture", save_picture},
    {"????ftypavif", "an AVIF picture", save_picture},
    {"8BPS", "a Photoshop file", save_picture},
    {"gimp xcf", "a GIMP file", save_picture},
    {"RIFF????WAVE", "a WAV recording", make_sound},
    {"OggS", "an Ogg recording", make_sound},
    {"fLaC", "a FLAC recording", make_sound},
    {"ID3", "an MP3 recording", make_sound},
    {"\xff\xfb", "an MP3 recording", make_sound},
    {"\xff\xfe", "UTF-16 text", save_text},
    {"\xfe\xff", "UTF-16 text", save_text},
    {"PK\3\4", "a ZIP archive", unpack},
    {"\x1f\x8b", "a gzip archive", unpack},
    {"version https://git-lfs", "a Git LFS pointer", "fetch the file itself with `git lfs pull`"},
    {"(function(name,data)", "Tiled's JavaScript export", "save the map as JSON (.tmj)"},
};

/* The element that holds each of Tiled's XML files. */
static const ForeignSignature xml_elements[] = {
    {"<map", "an XML map", "open it in Tiled and save it as JSON (.tmj)"},
    {"<template", "an XML template",
     "in Tiled, save the template as JSON (.tj), or right-click its objects and choose Detach"},
    {"<tileset", "an XML tileset",
     "in Tiled, save it as JSON (.tsj) and choose Replace Tileset in the map, or choose Embed "
     "Tileset"},
    {"<svg", "an SVG picture", save_picture},
};

static bool starts_as(const Bytes *bytes, const char *start) {
    for (size_t i = 0; start[i]; i++) {
        if (i == bytes->size || (start[i] != '?' && start[i] != bytes->data[i])) {
            return false;
        }
    }
    return true;
}

static Format advise(const ForeignSignature *foreign, Error *advice) {
    error_set(advice, "it is %s, which the game does not read; %s", foreign->name, foreign->remedy);
    return FORMAT_FOREIGN;
}

static Format xml_format(const char *text, Error *advice) {
    for (size_t i = 0; i < COUNT_OF(xml_elements); i++) {
        if (strstr(text, xml_elements[i].start)) {
            return advise(&xml_elements[i], advice);
        }
    }
    return advise(&(ForeignSignature){"", "XML or HTML", "export it as JSON"}, advice);
}

size_t byte_order_mark_size(const Bytes *bytes) {
    static const char mark[] = "\xef\xbb\xbf";
    return starts_as(bytes, mark) ? strlen(mark) : 0;
}

Format format_of(const Bytes *bytes, Error *advice) {
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (starts_as(bytes, signatures[i].start)) {
            return signatures[i].format;
        }
    }
    for (size_t i = 0; i < COUNT_OF(foreign_signatures); i++) {
        if (starts_as(bytes, foreign_signatures[i].start)) {
            return advise(&foreign_signatures[i], advice);
        }
    }
    const char *text = bytes->data + byte_order_mark_size(bytes);
    text += strspn(text, " \t\r\n");
    if (text == bytes->data + bytes->size) {
        error_set(advice, "the file is empty");
        return FORMAT_FOREIGN;
    }
    if (*text == '<') {
        return xml_format(text, advice);
    }
    return *text == '{' ? FORMAT_JSON : FORMAT_UNKNOWN;
}
