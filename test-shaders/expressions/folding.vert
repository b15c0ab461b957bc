#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
struct S { int a; vec2 b; };
const S items[2] = S[](S(1, vec2(2, 3)), S(4, vec2(5)));
void main()
{
    items[0].b.yx; items[1] == S(4, vec2(5, 5));
    mat2x3(1, 2, 3, 4, 5, 6) * vec2(1, 2); mat3(mat2(2)); ivec3(mat2(1.5, 2, 3, 4));
    (16777216.0 + 1.0) - 16777216.0;
    1 / 0; 1u / 0u; 5 % 0; -7 % 3; (-2147483647 - 1) / -1; 1 << 33; -8 >> 1; 1.0 / 0.0;
    int8_t(100) + int8_t(100); int(3e10); uint(-1.5); uint64_t(1e19);
    round(2.5); roundEven(2.5); mod(-2.5, 2.0); clamp(7, 1, 5); smoothstep(0.0, 4.0, 1.0);
    cross(vec3(1, 2, 3), vec3(4, 5, 7)); refract(vec2(0.6, -0.8), vec2(0, 1), 0.5);
    outerProduct(vec2(1, 2), vec3(3, 4, 5)); floatBitsToUint(1.0); any(bvec2(0, 1));
    true ? 1 : 2.0;
    bitCount(7); // stays a call
}
