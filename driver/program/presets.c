#include "driver/program/presets.h"

#include "driver/text.h"

/* A channel that holds a cube or a volume is named so with -DiChannel0Type=samplerCube. */
#define CHANNEL(number)                                                                    \
    "#ifndef iChannel" #number "Type\n#define iChannel" #number "Type sampler2D\n#endif\n" \
    "uniform highp iChannel" #number "Type iChannel" #number ";\n"

static const char SHADERTOY_PREAMBLE[] =
    "#define HW_PERFORMANCE 1\n"
    "precision highp float; precision highp int; precision mediump sampler3D;\n"
    "uniform vec3 iResolution, iChannelResolution[4];\n"
    "uniform vec4 iMouse, iDate;\n"
    "uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];\n"
    "uniform int iFrame;\n" CHANNEL(0) CHANNEL(1) CHANNEL(2) CHANNEL(3);

/* WebGL 1.0, section 4.3: only what appendix A of ESSL 1.00 demands. That has any index of a uniform in a
 * vertex shader, which these limits allow by themselves. */
static void keep_to_appendix(sheen_options *options)
{
    static const char limits[][40] = {"nonInductiveForLoops",
                                      "whileLoops",
                                      "doWhileLoops",
                                      "generalUniformIndexing",
                                      "generalAttributeMatrixVectorIndexing",
                                      "generalVaryingIndexing",
                                      "generalSamplerIndexing",
                                      "generalVariableIndexing",
                                      "generalConstantMatrixVectorIndexing"};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        sheen_set_limit(options, limits[i], 0);
}

static void force_version(sheen_options *options, int version)
{
    sheen_set(options, SHEEN_DEFAULT_VERSION, version);
    sheen_set(options, SHEEN_DEFAULT_PROFILE, version > 100 ? SHEEN_PROFILE_ES : SHEEN_PROFILE_NONE);
    sheen_set(options, SHEEN_FORCE_VERSION, true);
}

bool apply_preset(sheen_options *options, const char *name)
{
    if (text_is(name, "shadertoy")) {
        force_version(options, 300);
        sheen_add_preamble(options, SHADERTOY_PREAMBLE);
    } else if (text_is(name, "webgl")) {
        force_version(options, 100);
        keep_to_appendix(options);
    } else if (text_is(name, "webgl2")) {
        /* Libraries write its #version line for their users. */
        force_version(options, 300);
    } else {
        return false;
    }
    return true;
}
