#version 320 es
// sheen: -C
precision mediump float;
struct Surface { vec3 normal; };
in vec4 colours[2];
in Surface surface;
in Block { vec2 at; } block;

void main()
{
    vec4 copy = colours[0];
    interpolateAtCentroid(colours[1]);
    interpolateAtSample(block.at, 1);
    interpolateAtCentroid(copy);
    interpolateAtOffset(colours[0].xy, vec2(0.25));
    interpolateAtCentroid(surface.normal);
}
