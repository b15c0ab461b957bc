#version 450
layout(location = 0) in vec4 read;
layout(location = 1) flat in vec4 unread;
layout(location = 0) out vec4 colour;
void main() { colour = read; }
