// sheen: --diagnostics=gcc
// deviates: it has no such format
#version 450
layout(binding = 0) uniform Scene { Light light; float gain; };
Material shade(vec3 at) { return at; }
void main()
{
    vec5 wide = vec5(gain);
    wide.x = light.power;
    uint64_t big = 1;
    float fine = gain * vec2(1.0);
}
