#version 450
// sheen: -V -H -g
// sheen: --target-env vulkan1.1 -H -g0
// sheen: -V -H -gV
// Lines, and descriptions of types, functions, scopes and variables.
struct Light { vec3 color; bool on; };
layout(binding = 0) uniform Lights { Light lights[2]; mat3 frame; };
layout(binding = 1) uniform sampler2D albedo;
layout(location = 0) out vec4 result;
const float gain = 2.0;
float total = 0.0;

vec3 shade(Light light, const float weight)
{
    return light.on ? light.color * weight
                    : vec3(0);
}

void main()
{
    vec3 sum;
    for (int i = 0; i < 2; i++) {
        const float weight = 0.5;
        sum += frame * shade(lights[i], weight);
    }
    if (sum.x > total) {
        vec4 texel = texture(albedo, sum.xy);
        result = texel * gain;
    }
}
