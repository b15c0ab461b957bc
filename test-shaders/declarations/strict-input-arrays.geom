#version 150
// sheen: -C --strict
// deviates: the reference has no --strict
in vec4 open[];
in vec4 two[2];
in vec4 three[3];

vec4 last() { return open[2]; }

layout(lines) in;
