#version 450
in vec4 passed, named;
out vec4 second;
layout(location = 0) out vec4 first;
uniform sampler2D picture;
uniform Shared { vec4 tint; };
void main() { first = texture(picture, passed.xy) * tint * named; }
