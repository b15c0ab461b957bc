#version 130
// sheen: -l
out vec4 colour;
void main() { gl_FragColor = gl_FragData[0] = colour = vec4(1.0); }
