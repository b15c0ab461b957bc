#version 450
// sheen: -V -H
// Storing a narrow type needs less than computing with it. Constants are cut towards zero.
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) uniform Stored { uint8_t level; i16vec2 offset; };
layout(location = 0) out f16vec4 result;

void main()
{
    result = f16vec4(1.0009, 65535.0, 1e-5, float(level) + float(offset.x));
    result.x += float16_t(int64_t(level) > 3l);
}
