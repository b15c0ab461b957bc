// The reflection queries of glslang::TProgram.
#include "driver/compatible/glslang/program_class.hpp"

#include <cstdio>

namespace glslang
{

// To a user of the public headers a type is opaque. Here it is the entry itself.
class TType : public sheen_active
{
};

namespace
{

constexpr int GL_UNSIGNED_INT_ATOMIC_COUNTER = 0x92DB;
constexpr unsigned NO_LOCATION = 0xFFF;

TObjectReflection object_of(const sheen_active &active)
{
    TObjectReflection object(active.name, static_cast<const TType &>(active), active.offset, active.gl_type,
                             active.size, active.index);
    object.numMembers = active.member_count;
    object.arrayStride = active.array_stride;
    object.topLevelArraySize = active.top_level_array_size;
    object.topLevelArrayStride = active.top_level_array_stride;
    object.stages = static_cast<EShLanguageMask>(active.stages);
    return object;
}

int count_in(const TReflection *reflection, int kind)
{
    return reflection ? static_cast<int>(reflection->lists[kind].size()) : 0;
}

const TObjectReflection &item_in(const TReflection *reflection, int kind, int index)
{
    static const TObjectReflection none = TObjectReflection::badReflection();
    return index >= 0 && index < count_in(reflection, kind) ? reflection->lists[kind][index] : none;
}

int position_in(const TReflection *reflection, int kind, const char *name)
{
    int position = count_in(reflection, kind) - 1;
    while (position >= 0 && reflection->lists[kind][position].name != name)
        position--;
    return position;
}

} // namespace

TObjectReflection::TObjectReflection(const std::string &pName, const TType &pType, int pOffset,
                                     int pGLDefineType, int pSize, int pIndex)
    : name(pName), offset(pOffset), glDefineType(pGLDefineType), size(pSize), index(pIndex), counterIndex(-1),
      numMembers(-1), arrayStride(0), topLevelArraySize(-1), topLevelArrayStride(0), stages(), type(&pType)
{
}

int TObjectReflection::getBinding() const
{
    return type ? type->binding : -1;
}

unsigned TObjectReflection::layoutLocation() const
{
    return type && type->location >= 0 ? static_cast<unsigned>(type->location) : NO_LOCATION;
}

// The members are public, and may have been changed.
void TObjectReflection::dump() const
{
    printf("%s: offset %d, type %x, size %d, index %d, binding %d, stages %u", name.c_str(), offset,
           static_cast<unsigned>(glDefineType), size, index, getBinding(), static_cast<unsigned>(stages));
    if (numMembers != -1)
        printf(", numMembers %d", numMembers);
    if (arrayStride)
        printf(", arrayStride %d", arrayStride);
    if (topLevelArrayStride)
        printf(", topLevelArrayStride %d", topLevelArrayStride);
    putchar('\n');
}

bool TProgram::buildReflection(int opts)
{
    const sheen_result *result = program_reflect(infoSink->program.get(), static_cast<unsigned>(opts));
    if (!result)
        return false;
    reflection = new TReflection{result};
    for (int kind = 0; kind < TReflection::COUNTERS; kind++) {
        auto &list = reflection->lists[kind];
        while (const sheen_active *active =
                   sheen_result_active(result, static_cast<sheen_active_kind>(kind), list.size())) {
            list.push_back(object_of(*active));
            if (active->gl_type == GL_UNSIGNED_INT_ATOMIC_COUNTER && opts & EShReflectionSeparateBuffers)
                reflection->lists[TReflection::COUNTERS].push_back(list.back());
        }
    }
    return true;
}

#define LIST(count, item, kind)                              \
    int TProgram::count() const                              \
    {                                                        \
        return count_in(reflection, kind);                   \
    }                                                        \
    const TObjectReflection &TProgram::item(int index) const \
    {                                                        \
        return item_in(reflection, kind, index);             \
    }

LIST(getNumUniformVariables, getUniform, SHEEN_ACTIVE_UNIFORMS)
LIST(getNumUniformBlocks, getUniformBlock, SHEEN_ACTIVE_UNIFORM_BLOCKS)
LIST(getNumBufferVariables, getBufferVariable, SHEEN_ACTIVE_BUFFER_VARIABLES)
LIST(getNumBufferBlocks, getBufferBlock, SHEEN_ACTIVE_BUFFER_BLOCKS)
LIST(getNumPipeInputs, getPipeInput, SHEEN_ACTIVE_INPUTS)
LIST(getNumPipeOutputs, getPipeOutput, SHEEN_ACTIVE_OUTPUTS)
LIST(getNumAtomicCounters, getAtomicCounter, TReflection::COUNTERS)

int TProgram::getReflectionIndex(const char *name) const
{
    int position = -1;
    for (int kind = 0; kind < SHEEN_ACTIVE_INPUTS && position < 0; kind++)
        position = position_in(reflection, kind, name);
    return position;
}

int TProgram::getReflectionPipeIOIndex(const char *name, const bool inOrOut) const
{
    return position_in(reflection, inOrOut ? SHEEN_ACTIVE_INPUTS : SHEEN_ACTIVE_OUTPUTS, name);
}

unsigned TProgram::getLocalSize(int dim) const
{
    return static_cast<unsigned>(sheen_result_local_size(reflection ? reflection->result : nullptr, dim));
}

unsigned TProgram::getTileShadingRateQCOM(int dim) const
{
    return static_cast<unsigned>(
        sheen_result_tile_shading_rate(reflection ? reflection->result : nullptr, dim));
}

void TProgram::dumpReflection()
{
    if (reflection)
        (void)fputs(sheen_result_text(reflection->result, SHEEN_TEXT_REFLECTION, 0, nullptr), stdout);
}

} // namespace glslang
