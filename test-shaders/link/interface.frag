#version 450
uniform vec3 shared_by_both;
layout(location = 1) in vec2 moved;
layout(location = 2) in vec2 by_location;
in vec4 retyped;
in Vertex { vec4 colour; } vertex;
in float never_written;
in float never_read;
out vec4 colour;
void main()
{
    colour = vec4(by_location, never_written, 1.0);
    if (false)
        colour.x = never_read;
}
