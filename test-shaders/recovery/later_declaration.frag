#version 450
// sheen: -V --diagnostics=gcc
// deviates: the reference has no such format
float shade(float x) { return x; }
void main()
{
    float a = light(1.0);
    vec2 b = shade(vec2(a));
    vec3 c = shade(vec3(gain));
    a = max(a, true);
    a = subgroupAdd(b, b);
}
const float gain = 2.0;
float light(float x) { return x; }
vec2 shade(vec2 x) { return x; }
