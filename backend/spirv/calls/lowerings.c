/* The last columns of ir/builtin_operators.def, as a table.
 *
 * A row gives its instruction, as one opcode or as one for each kind of component; then, if it is not
 * lowered plainly, BY(a method of methods.def); then NEEDS(a row of needs.def), and other fields. */
#include "backend/spirv/calls/call.h"

/* clang-format off */
#define CORE4(real, signed_integer, unsigned_integer, boolean) \
    .opcode = {SpvOp##real, SpvOp##signed_integer, SpvOp##unsigned_integer, SpvOp##boolean}
#define CORE3(real, signed_integer, unsigned_integer) CORE4(real, signed_integer, unsigned_integer, Nop)
#define CORE2(first, second) CORE4(first, second, Nop, Nop) /* for the method to choose from */
#define CORE(name) CORE4(name, name, name, name)

#define GLSL3(real, signed_integer, unsigned_integer) \
    .set = SET_GLSL, .opcode = {GLSLstd450##real, GLSLstd450##signed_integer, GLSLstd450##unsigned_integer}
#define GLSL(name) GLSL3(name, name, name)

#define AMD3(from, real, signed_integer, unsigned_integer) .set = SET_AMD_##from, \
    .opcode = {AMD_##from##real##AMD, AMD_##from##signed_integer##AMD, AMD_##from##unsigned_integer##AMD}
#define AMD(from, name) AMD3(from, name, name, name)

#define BY(name) .method = METHOD_##name
#define NEEDS(name) .need = NEED_##name
#define POINTER(position) .pointers = 1 << (position)
#define POINTERS(first, second) .pointers = 1 << (first) | 1 << (second)
#define LOCATED(storage) .located = STORAGE_##storage

#define SAMPLE(words) BY(sampling), .variant = (words)
#define FENCE(reach, memory) CORE(MemoryBarrier), BY(fence), .scope = SpvScope##reach, .variant = (memory)
#define SUBGROUP(name, need) CORE(GroupNonUniform##name), BY(scoped), NEEDS(need), .scope = SpvScopeSubgroup
#define SCAN(operation, need) BY(scan), NEEDS(need), .variant = SpvGroupOperation##operation
#define GROUP_SCAN(operation, need) BY(group_scan), NEEDS(need), .variant = SpvGroupOperation##operation

#define GROUP_ADD CORE3(GroupNonUniformFAdd, GroupNonUniformIAdd, GroupNonUniformIAdd)
#define GROUP_MUL CORE3(GroupNonUniformFMul, GroupNonUniformIMul, GroupNonUniformIMul)
#define GROUP_MIN CORE3(GroupNonUniformFMin, GroupNonUniformSMin, GroupNonUniformUMin)
#define GROUP_MAX CORE3(GroupNonUniformFMax, GroupNonUniformSMax, GroupNonUniformUMax)
#define GROUP_BITS(name) \
    CORE4(Nop, GroupNonUniformBitwise##name, GroupNonUniformBitwise##name, GroupNonUniformLogical##name)
#define GROUP_AND GROUP_BITS(And)
#define GROUP_OR GROUP_BITS(Or)
#define GROUP_XOR GROUP_BITS(Xor)

static const Lowering lowerings[] = {
    {BY(intrinsic)},
#define BUILTIN_OPERATOR(enumerator, name, ...) {__VA_ARGS__},
#include "ir/builtin_operators.def"
#undef BUILTIN_OPERATOR
};
/* clang-format on */

const Lowering *lowering_of(Operator op)
{
    return &lowerings[op == OP_SPIRV_INSTRUCTION ? 0 : op - LANGUAGE_OPERATOR_COUNT];
}
