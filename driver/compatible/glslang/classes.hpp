// What the files of glslang's C++ classes share. They are compiled against glslang's own public headers,
// which leave a few classes incomplete: those are defined here, to hold sheen's state.
#ifndef SHEEN_DRIVER_COMPATIBLE_GLSLANG_CLASSES_HPP
#define SHEEN_DRIVER_COMPATIBLE_GLSLANG_CLASSES_HPP

// The headers then export what they declare, and declare all that any build of glslang has.
#define GLSLANG_IS_SHARED_LIBRARY 1
#define GLSLANG_EXPORTING 1
#define ENABLE_HLSL 1

#include <glslang/Public/ShaderLang.h>
#include <glslang/build_info.h>

#include "driver/compatible/glslang/compiler.h"
#include "driver/targets.h"

#include <new>

static_assert(GLSLANG_VERSION_MAJOR == REFERENCE_MAJOR && GLSLANG_VERSION_MINOR == REFERENCE_MINOR,
              "the layout of the classes is that of the release of glslang that sheen matches");

// A stage of a program, or with no program a shader on its own.
class glslang::TIntermediate
{
  public:
    sheen_stage stage;
    Shader *shader;
    Program *program;
};

template <typename Object> Object *allocated(Object *object)
{
    if (!object)
        throw std::bad_alloc();
    return object;
}

#endif
