#version 450
// sheen: -V -R -C
uniform float level;
uniform int level;
uniform atomic_uint unbound;
layout(binding = 3) uniform atomic_uint unbound;
void main() { level = 1.0; }
