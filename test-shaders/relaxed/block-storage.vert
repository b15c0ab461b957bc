#version 450
// sheen: -V -R --amb --set-block-storage Camera push_constant --set-block-storage gl_DefaultUniformBlock buffer -H
layout(binding = 1) uniform Camera { mat4 view; };
uniform float spread;
void main() { gl_Position = view[gl_VertexID] * spread * gl_InstanceID; }
