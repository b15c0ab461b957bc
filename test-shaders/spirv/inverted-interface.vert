#version 460
// sheen: -V -H --invert-y
// deviates: the reference gives its copies a Location and Invariant
layout(location = 0) in vec4 position;
layout(location = 0) invariant flat out vec4 kept;

void main()
{
    gl_Position = position;
    gl_Position = kept;
}
