#version 450
// sheen: --dump-tokens
// deviates: the reference has no such flag
#define COUNT 8
in vec3 points[COUNT];
float scale = 1.5e3;
