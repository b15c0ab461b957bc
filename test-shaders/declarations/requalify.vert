#version 450
out float early, late, plain;
uniform float scale;
invariant early, gl_Position;
precise plain;
flat plain;
invariant scale;
invariant unknown;

void main() { early = late = scale; }

invariant late;
