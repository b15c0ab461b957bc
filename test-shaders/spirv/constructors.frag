#version 310 es
// deviates: a constructor of a highp value keeps its precision
// sheen: -V -H
// Constructors, conversions and matrix operators, with the precision of each step.
precision mediump float;
layout(location = 0) in vec4 color;
layout(location = 1) flat in highp ivec3 counts;
layout(location = 0) out vec4 result;

void main()
{
    mat3 whole = mat3(color.xyz, counts, color.w, bvec2(color));
    mat2 corner = -mat2(whole) / color.x;
    mat4 padded = mat4(corner) + mat4(color.y) - 1.0;
    padded++;
    uvec2 bits = uvec2(counts) << 2 | uint(corner == mat2(color));
    result = padded * vec4(corner) * float(bits.y % 3u);
}
