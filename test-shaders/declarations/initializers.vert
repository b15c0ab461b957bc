#version 450
// sheen: -V -i -H
struct Light { vec3 color; float falloff[2]; };
layout(location = 0) in float strength;
const Light sun = {{1, 1, 0.5}, {0.25, 0.75}};
const int primes[] = {2, 3, 5,};
mat2 turn = {{0, 1}, vec2(-1, 0)};

void main()
{
    const float twice = strength * 2.0;
    Light lamp = {vec3(twice), {strength, primes[2]}}, copy = sun;
    gl_Position = vec4(lamp.color + copy.color, turn[0][1]);
}
