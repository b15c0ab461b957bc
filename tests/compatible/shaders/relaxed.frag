#version 450
uniform vec4 tint;
layout(binding = 2) uniform atomic_uint hits;
layout(location = 0) out vec4 colour;
void main() { colour = tint * atomicCounterIncrement(hits); }
