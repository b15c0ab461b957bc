#version 450
// sheen: -i -V
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_control_flow_attributes : require
layout(constant_id = 3) const int count = 2;
struct Light { f16vec3 colour; mat2x3 frames[count]; };
layout(set = 1, binding = 2, row_major) restrict readonly buffer Lights { uint total; dvec2 rest[]; };
layout(binding = 0, rgba8) writeonly uniform image2DArray picture;
layout(location = 1, component = 2) flat in ivec2 unused_pair[2];
void take(Light light, float list[3], usampler2DMSArray samples, dmat3x2 matrix) {}
void main()
{
    vec4 numbers = vec4(1e-6, 1e13, -1.0 / 0.0, 0.25);
    [[unroll]] for (int i = 0; i < count; i++)
        numbers.zx += vec2(rest[i]);
    [[dont_flatten]] switch (total) {
    case 1u: discard;
    default: break;
    }
}
