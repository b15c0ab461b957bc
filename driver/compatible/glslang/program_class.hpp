// The state of a glslang::TProgram, in the classes to which it has pointers.
#ifndef SHEEN_DRIVER_COMPATIBLE_GLSLANG_PROGRAM_CLASS_HPP
#define SHEEN_DRIVER_COMPATIBLE_GLSLANG_PROGRAM_CLASS_HPP

#include "driver/compatible/glslang/classes.hpp"

#include <memory>

class TInfoSink
{
  public:
    std::unique_ptr<Program, void (*)(Program *)> program{allocated(program_create()), program_destroy};
    glslang::TIntermediate stages[EShLangCount];
    std::vector<glslang::TIoMapResolver *> resolvers; // handed out, and the caller's to delete
};

class glslang::TReflection
{
  public:
    enum { COUNTERS = SHEEN_ACTIVE_OUTPUTS + 1 };

    const sheen_result *result;
    std::vector<TObjectReflection> lists[COUNTERS + 1];
};

#endif
