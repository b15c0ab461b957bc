#version 450
uniform float own, common_to_both;
layout(location = 1) uniform float named;
void main() { gl_FragDepth = own + common_to_both + named; }
