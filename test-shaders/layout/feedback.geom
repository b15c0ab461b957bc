#version 450
// Streams, transform feedback and the stage's own layout (4.4.1.2, 4.4.2.1, 4.4.2.3).
layout(lines, invocations = 2) in;
layout(triangles) in;
layout(points, max_vertices = 4) out;
layout(max_vertices = 5) out;
layout(invocations = 2) out;
layout(xfb_buffer = 1, xfb_stride = 64, stream = 1) out;
layout(xfb_offset = 0) out Captured { vec3 a; double b; layout(xfb_offset = 40) float c; float d; };
layout(xfb_offset = 44) out float overlapping;
layout(xfb_offset = 52) out double unaligned;
layout(xfb_buffer = 1, xfb_stride = 32) out float otherStride;
layout(xfb_buffer = 2) out Contradicted { layout(xfb_buffer = 3, stream = 2) float e; };
layout(points) out vec4 notStandalone;
void main() {}
