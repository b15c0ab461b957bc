#version 450
in vec3 points[];
in float short_patch[3];
out vec3 moved[];
layout(vertices = 4) out;
out float mismatched[3];
patch out float level;
patch in float backwards;

void main() { moved[gl_InvocationID] = points[gl_InvocationID]; }
