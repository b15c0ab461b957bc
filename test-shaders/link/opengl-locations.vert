#version 450
// sheen: -G -H --aml --amb --uniform-base 4 -uchosen:20
uniform float weights[3];
uniform vec4 chosen;
uniform sampler2D layers[2];
uniform sampler2D last;
void main() { gl_Position = weights[1] * chosen + texture(layers[1], vec2(0.0)) + texture(last, vec2(0.0)); }
