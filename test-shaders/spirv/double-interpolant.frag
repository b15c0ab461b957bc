#version 450
// sheen: -V
// deviates: the reference writes an invalid module
layout(location = 0) flat in dvec2 position;
layout(location = 0) out vec2 colour;

void main()
{
    colour = vec2(interpolateAtCentroid(position));
}
