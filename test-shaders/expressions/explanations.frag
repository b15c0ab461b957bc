#version 310 es
// sheen: --diagnostics=gcc
// deviates: the reference has only one format of messages
precision mediump float;
struct Light { vec3 position; float radius; };
uniform Light light;
uniform sampler2D albedo;
in vec2 coordinate;
float falloff(float distance, float radius) { return 1.0; }
void main()
{
    vec3 color; int count; float table[2];
    colour = vec3(1);
    gl_fragCoord;
    light.postion;
    normalise(color);
    fallof(1.0, 2.0);
    falloff(color, 2.0);
    texture(albedo, color);
    mix(color, coordinate, 0.5);
    color * 2;
    color < color;
    color.x % 2.0;
    count = 1.5;
    coordinate.x = 0.0;
    (color + color) = color;
    table[2];
    coordinate.z;
    vec4(color);
    Light(color);
    Light(color, 1);
    vec2(light);
    if (count) {}
}
