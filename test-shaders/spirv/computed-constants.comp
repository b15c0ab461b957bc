#version 450
// sheen: -V -H
// deviates: the reference uses instructions that OpSpecConstantOp does not have, and results out of reach
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(constant_id = 0) const int level = 1;
layout(constant_id = 1) const uint count = 3u;
const int sizes[3] = int[](4, 16, 64);
const bool in_range = level > 0 && level * 2 < 5;
const bool is_square = ivec2(level, 2) == ivec2(2);
shared int cache[sizes[level]];
shared int pair[in_range && is_square ? 2 : 1];
layout(binding = 0) buffer Out { uint64_t wide; int result; };

void main()
{
    if (result > 0)
        result = in_range ? 1 : 2;
    result += int(!in_range) + sizes[level];
    wide = uint64_t(count);
}
