#version 310 es
// sheen: -i -C small.conf
// A limits file changes both the constants and the checks.
layout(local_size_x = 129) in;
layout(binding = 48) uniform sampler2D beyond;
shared int slots[gl_MaxComputeWorkGroupSize.y + gl_MaxDrawBuffers];
void main() {}
