#version 450
// sheen: -V --diagnostics=gcc
// deviates: the reference has no such format
layout(binding = 0) uniform sampler2D sampler;
layout(location = 0) sample in vec2 uv;
struct Hit { float patch; };
float smooth(float buffer) { return buffer * buffer; }
void main()
{
    vec4 sample = texture(sampler, uv);
    Hit flat;
    float first, shared = 1.0;
    flat.patch = smooth(sample.x + shared);
    float const late = 1.0;
}
