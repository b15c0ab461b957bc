#version 140
// sheen: -V -H
// deviates: the reference gives gl_FragData no location
void main() { gl_FragData[1] = vec4(0.5); }
