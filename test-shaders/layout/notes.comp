// sheen: --diagnostics=gcc
// deviates: --diagnostics is sheen's own
#version 450
layout(local_size_z = 128) in;
layout(local_size_x_id = 1) in;
layout(binding) uniform sampler2D noValue;
layout(std430 = 1) buffer Valued { int count; };
layout(triangles) in;
layout(locaton = 1) uniform float misspelled;
layout(location = 2) uniform vec4 first[2];
layout(location = 3) uniform vec4 second;
void main() {}
