#version 460
// sheen: --target-env vulkan1.3 -H
// sheen: --target-env vulkan1.3 -C -DWRONG
// deviates: the reference refuses 64 bits, and writes invalid modules for the rest
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_bfloat16 : require
#define MATRIX(type) coopmat<type, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
layout(local_size_x = 32) in;
layout(binding = 0) buffer Values { double values[]; };
struct Small { bfloat16_t value; };

MATRIX(uint) next(MATRIX(uint) counts)
{
#ifdef WRONG
    counts = ~counts;
    counts %= counts;
    Small small;
    small == small;
#endif
    return ++counts;
}

void main()
{
    coopMatStore(MATRIX(double)(next(values[0] > 0.0 ? MATRIX(uint)(1) : MATRIX(uint)(2))), values, 0, 16, 0);
}
