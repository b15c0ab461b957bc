#version 120
attribute vec4 position;
attribute vec2 pair[2];
varying vec3 normal;
invariant varying float depth;
varying int count;
in float too_early;
uniform float scale = 2.0;

void main() { normal = position.xyz * scale; }
