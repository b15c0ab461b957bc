#version 460
// sheen: -V -C
// deviates: the reference adds to a copy
#extension GL_NV_shader_atomic_fp16_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Sums { f16vec4 sum; };

void main() { atomicAdd(sum.zx, f16vec2(1.0)); }
