#version 300 es
// sheen: --diagnostics=gcc
// deviates: the reference has no such format
precision mediump float;
varying vec2 uv;
uniform sampler2D picture;
void main() { gl_FragColor = texture2D(picture, uv); }
