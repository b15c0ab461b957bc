#version 450
// sheen: -G -H
// Execution modes, interface blocks, streams and transform feedback.
layout(triangles, invocations = 2) in;
layout(points, max_vertices = 4) out;
layout(location = 0) in Vertex { flat int id; centroid vec2 uv; } vertices[];
layout(location = 0, stream = 1, xfb_buffer = 1) out Captured { layout(xfb_offset = 8) vec2 uv; } captured;
layout(location = 2, component = 1) invariant out float depth;
layout(location = 0) uniform float bias = 0.25;

void main()
{
    captured.uv = vertices[gl_InvocationID].uv;
    depth = gl_in[0].gl_ClipDistance[0] + bias;
    gl_Layer = vertices[0].id;
    EmitStreamVertex(1);
}
