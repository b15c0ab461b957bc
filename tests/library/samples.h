/* Shaders that between them reach every pass, for the tests of memory and threads. */
#ifndef SHEEN_TESTS_LIBRARY_SAMPLES_H
#define SHEEN_TESTS_LIBRARY_SAMPLES_H

#include "tests/check.h"

static const char SAMPLE_HEADER[] = "#pragma once\n"
                                    "#define SQUARE(x) ((x) * (x))\n"
                                    "struct Light { vec3 position; float power; };\n";

static const char SAMPLE_VERTEX[] =
    "#version 450\n"
    "layout(push_constant) uniform Camera { mat4 view; };\n"
    "in vec3 position;\n"
    "out vec3 place;\n"
    "void main() { place = position; gl_Position = view * vec4(place, 1); }\n";

static const char SAMPLE_FRAGMENT[] =
    "#version 450\n"
    "#extension GL_GOOGLE_include_directive : require\n"
    "#include \"light.h\"\n"
    "layout(constant_id = 0) const int COUNT = LIGHTS;\n"
    "uniform Lights { Light lights[LIGHTS]; };\n"
    "uniform sampler2D albedo;\n"
    "in vec3 place;\n"
    "out vec4 colour;\n"
    "float shade(Light l) { return l.power / SQUARE(distance(place, l.position)); }\n"
    "void main() {\n"
    "    precise float sum = 0.0;\n"
    "    for (int i = 0; i < COUNT; i++) sum += shade(lights[i]);\n"
    "    colour = texture(albedo, place.xy) * sum;\n"
    "}\n";

static const char SAMPLE_BROKEN[] = "#version 450\nvoid main() { vec3 v = vec2(missing); v.q; if }\n";

static inline bool include_sample(void *user, sheen_include *include)
{
    (void)user;
    include->name = include->requested;
    include->text = SAMPLE_HEADER;
    include->length = strlen(SAMPLE_HEADER);
    return true;
}

static inline sheen_options *sample_options(void)
{
    static const sheen_setting switches[] = {SHEEN_AUTO_BINDINGS, SHEEN_AUTO_LOCATIONS,   SHEEN_ALL_ERRORS,
                                             SHEEN_PRINT_TREES,   SHEEN_REFLECT,          SHEEN_REFLECT_JSON,
                                             SHEEN_DEBUG_LINES,   SHEEN_REFLECT_INTERFACE};
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
        sheen_set(options, switches[i], true);
    sheen_define(options, "LIGHTS=4");
    sheen_set_text(options, SHEEN_ENTRY_POINT, "main");
    sheen_set_include_callback(options, include_sample, NULL);
    return options;
}

static inline sheen_result *compile_sample(const sheen_options *options, bool is_broken)
{
    sheen_source sources[] = {
        source_of(SHEEN_STAGE_VERTEX, "lit.vert", SAMPLE_VERTEX),
        source_of(SHEEN_STAGE_FRAGMENT, "lit.frag", is_broken ? SAMPLE_BROKEN : SAMPLE_FRAGMENT),
    };
    return sheen_compile(options, sources, 2);
}

#endif
