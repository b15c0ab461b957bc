// sheen: -V -H
#version 450
#extension GL_EXT_scalar_block_layout : require
// The same members under each packing (4.4.5).
struct Inner { vec2 a; float b; };
#define MEMBERS float x; vec3 v; float y[2]; mat3 m; layout(row_major) mat2x3 r; Inner s[2]; dvec3 d;
layout(std140, binding = 0) buffer Wide { MEMBERS } wide;
layout(std430, binding = 1) buffer Tight { MEMBERS } tight;
layout(scalar, binding = 2) buffer Dense { MEMBERS } dense;
layout(std430, binding = 3, align = 32) buffer Placed { float a; layout(offset = 36) float b; vec2 c; } placed;
layout(local_size_x = 8, local_size_y_id = 3) in;
void main() { wide.x = tight.x + dense.x + placed.b + gl_WorkGroupSize.y; }
