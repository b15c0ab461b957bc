#version 450
// sheen: -V -C
#extension GL_EXT_shader_explicit_arithmetic_types : enable
layout(binding = 0) buffer Totals { int whole; int64_t wide; float real; f16vec2 pair; };
layout(binding = 1, rgba8i) uniform iimage2D narrow;
layout(binding = 2, r32f) uniform image2D heights;
shared ivec2 common_pair;

void main()
{
    int local = 0;
    atomicAdd(whole, 1);
    atomicOr(common_pair.y, 1);
    atomicAdd(local, 1);
    atomicMax(wide, 1l);
    atomicAdd(real, 1.0);
    atomicMin(real, 1.0);
    atomicExchange(pair, pair);
    atomicLoad(whole, 1, 0, 0);
    imageAtomicAdd(narrow, ivec2(0), 1);
    imageAtomicExchange(heights, ivec2(0), 1.0);
    imageAtomicMax(heights, ivec2(0), 1.0);
}
