#version 450
// sheen: -V -H --lto optimize.vert optimize.frag
layout(location = 0) out vec4 read;
layout(location = 1) flat out vec4 unread;
void main() { read = unread = vec4(1.0); }
