/* What the two clients share. Each prints all that its library says, so that `compare` can hold the
 * output with sheen's library against that with the real one. */
#ifndef SHEEN_TESTS_COMPATIBLE_CLIENT_H
#define SHEEN_TESTS_COMPATIBLE_CLIENT_H

#include <stdio.h>
#include <string.h>

static const char COMPUTE[] = "#version 450\n"
                              "layout(local_size_x = 8) in;\n"
                              "layout(binding = 1) buffer Data { float values[]; };\n"
                              "float scaled(float x) { return clamp(x * GAIN, 0.0, gl_MaxDrawBuffers); }\n"
                              "void main() { values[gl_LocalInvocationIndex] = scaled(values[0]); }\n";

static const char INCLUDER[] = "#version 450\n"
                               "#extension GL_GOOGLE_include_directive : enable\n"
                               "#include \"header.h\"\n"
                               "uniform sampler2D scene;\n"
                               "out vec4 colour;\n"
                               "void main() { colour = texture(scene, vec2(HALF)); }\n";

static const char HEADER[] = "#define HALF 0.5\n";
static const char BROKEN[] = "#version 450\n#extension GL_NO_such : warn\nvoid main() { missing = 1; }\n";
static const char WITHOUT_MAIN[] = "#version 450\nvoid other() {}\n";

static inline void print_words(const void *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        printf("%08x%c", ((const unsigned *)words)[i], i % 8 == 7 || i + 1 == count ? '\n' : ' ');
}

#endif
